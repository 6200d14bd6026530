#pragma once

#include "model/base/Duration.h"

#include <QString>

#include <cmath>

namespace runegrid::inline ui {

constexpr double secondsPerMinute = 60;

/// Returns `seconds`, rounded, as a time such as "2 min 40 s".
inline QString formatEffort(double seconds)
{
    return QString::fromStdString(formatDuration(std::llround(seconds)));
}

} // namespace runegrid::inline ui
