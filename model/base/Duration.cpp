#include "model/base/Duration.h"

#include "model/base/Text.h"

namespace runegrid::inline model {

std::string formatDuration(std::int64_t seconds)
{
    if (seconds < 60)
        return translate("%1 s", seconds);
    if (seconds < 3600)
        return seconds % 60 == 0 ? translate("%1 min", seconds / 60)
                                 : translate("%1 min %2 s", seconds / 60, seconds % 60);
    const std::int64_t minutes = (seconds + 30) / 60;
    return minutes % 60 == 0 ? translate("%1 h", minutes / 60)
                             : translate("%1 h %2 min", minutes / 60, minutes % 60);
}

} // namespace runegrid::inline model
