#pragma once

#include <QLabel>
#include <QTextLayout>

#include <optional>

namespace runegrid::inline ui {

/// A word-wrapped plain-text label that shapes its text once. QLabel shapes it again for every size query, of
/// which nested layouts make dozens. The size hints follow QLabel's rules.
class Paragraph : public QLabel {
public:
    using QLabel::QLabel;

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    /// Returns the size of the text when it wraps at `textWidth`.
    QSize measureText(int textWidth) const;
    QSize getMarginSize() const;

    mutable QTextLayout m_layout;
    /// The text that m_layout was made from.
    mutable std::optional<QString> m_measuredText;
};

} // namespace runegrid::inline ui
