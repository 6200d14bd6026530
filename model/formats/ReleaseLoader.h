#pragma once

#include "model/base/Result.h"
#include "model/project/Release.h"

#include <QString>

namespace runegrid::inline model {

/// Returns the levels of the pack or project at `path`, as a release that is named after the file.
Result<Release> loadRelease(const QString& path);

} // namespace runegrid::inline model
