#pragma once

#include "model/project/Artwork.h"

#include <QStringList>

namespace runegrid::inline graphics {

/// Reads SVG and PNG files, and those in directories, as the runes of a set. Each is named after its file.
/// The set is monochrome if all its visible pixels have one color. Fails on the first invalid file, and names
/// it. An empty `name` selects the name of the first file's directory.
Result<RuneSet> loadRuneSet(const QStringList& paths, const std::string& name = {});

} // namespace runegrid::inline graphics
