#pragma once

#include "ui/graphics/render/Theme.h"

#include <QLabel>

namespace runegrid::inline ui {

/// A short status label, such as a verdict, on a tinted background. Good, Warn and Bad also show an icon.
class Badge : public QLabel {
    Q_OBJECT

public:
    explicit Badge(const QString& text = {}, Tone tone = Tone::Neutral, QWidget* parent = nullptr);

    /// If `text` is empty, the size hint is zero.
    void setStatus(const QString& text, Tone tone);
    Tone tone() const { return m_tone; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

} // namespace runegrid::inline ui
