#include "ui/widgets/controls/EnumCombo.h"

#include <QCoreApplication>

namespace runegrid::inline ui {

QString formatEnumLabel(std::string_view name)
{
    QString label;
    for (const QChar letter : QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size()))) {
        if (label.isEmpty())
            label += letter.toUpper();
        else if (letter.isUpper())
            label += ' ' + QString(letter.toLower());
        else
            label += letter == '-' ? QChar(' ') : letter;
    }
    return QCoreApplication::translate("Keyword", label.toUtf8().constData());
}

} // namespace runegrid::inline ui
