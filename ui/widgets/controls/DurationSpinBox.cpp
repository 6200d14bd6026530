#include "ui/widgets/controls/DurationSpinBox.h"

#include "model/project/Chapter.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace runegrid::inline ui {
namespace {

std::optional<double> parseDurationSeconds(QString text)
{
    static const QRegularExpression clock(R"(^\s*(\d+):([0-5]?\d)\s*$)");
    static const QRegularExpression units(
        R"(^\s*(?:([\d.]+)\s*h)?\s*(?:([\d.]+)\s*(?:min|m|$))?\s*(?:([\d.]+)\s*s?)?\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = clock.match(text); match.hasMatch())
        return 60 * match.captured(1).toDouble() + match.captured(2).toDouble();
    const QRegularExpressionMatch match = units.match(text.replace(',', '.'));
    if (!match.hasMatch() || match.lastCapturedIndex() == 0)
        return std::nullopt;
    return 3600 * match.captured(1).toDouble() + 60 * match.captured(2).toDouble() +
           match.captured(3).toDouble();
}

} // namespace

DurationSpinBox::DurationSpinBox(QWidget* parent) : QSpinBox(parent)
{
    setRange(1, maxTargetEffort);
    setSingleStep(5);
    setKeyboardTracking(false);
}

/// The units are not translated, so that the text always parses.
QString DurationSpinBox::textFromValue(int seconds) const
{
    QStringList parts;
    if (seconds >= 60)
        parts << QString::number(seconds / 60) + " min";
    if (seconds < 60 || seconds % 60 != 0)
        parts << QString::number(seconds % 60) + " s";
    return parts.join(' ');
}

int DurationSpinBox::valueFromText(const QString& text) const
{
    return qRound(std::min<double>(parseDurationSeconds(text).value_or(minimum()), maximum()));
}

QValidator::State DurationSpinBox::validate(QString& text, int&) const
{
    const std::optional<double> seconds = parseDurationSeconds(text);
    const bool isSpecialValue = !specialValueText().isEmpty() && text == specialValueText();
    return isSpecialValue || (seconds && *seconds >= minimum() && *seconds <= maximum())
               ? QValidator::Acceptable
               : QValidator::Intermediate;
}

} // namespace runegrid::inline ui
