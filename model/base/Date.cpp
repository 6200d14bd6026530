#include "model/base/Date.h"

#include <QDate>

namespace runegrid::inline model {
namespace {

QDate parseIsoDate(std::string_view date)
{
    return QDate::fromString(QString::fromUtf8(date.data(), static_cast<qsizetype>(date.size())),
                             Qt::ISODate);
}

} // namespace

bool isValidDate(std::string_view date)
{
    return !date.empty() && addDays(date, 0) == date;
}

std::string addDays(std::string_view date, int dayCount)
{
    return parseIsoDate(date).addDays(dayCount).toString(Qt::ISODate).toStdString();
}

int getWeekdayIndex(std::string_view date)
{
    return parseIsoDate(date).dayOfWeek() - 1;
}

} // namespace runegrid::inline model
