#include "model/io/Decimal.h"

#include <QByteArray>

namespace runegrid::inline model {

std::string formatDecimal(double number)
{
    std::string text = QByteArray::number(number, 'f', 6).toStdString();
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text == "-0" ? "0" : text;
}

} // namespace runegrid::inline model
