#pragma once

#include "generator/statistics/Measure.h"
#include "ui/graphics/render/Theme.h"

#include <QWidget>

namespace runegrid::inline ui {

/// Shows a summary statistic: its name, one value or two for comparison, and a note below.
class StatisticTile : public QWidget {
    Q_OBJECT

public:
    StatisticTile(const QString& objectName, const QString& name, const QString& explanation,
                  QWidget* parent = nullptr);

    static StatisticTile* createForMeasure(Measure measure);
    static StatisticTile* createForFallbacks();

    /// If there are two `values`, they are drawn in the colors of recipes A and B.
    void setValues(const QStringList& values, const QString& note = {}, Tone tone = Tone::Neutral);
    const QStringList& values() const { return m_values; }
    const QString& note() const { return m_note; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {84, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_values{"–"};
    QString m_note;
    Tone m_tone = Tone::Neutral;
};

} // namespace runegrid::inline ui
