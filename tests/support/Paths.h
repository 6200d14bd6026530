#pragma once

#include <QString>

namespace runegrid::test {

/// Resolves `relativePath` against the root of the source tree.
QString getSourcePath(const QString& relativePath);

/// Path of this build's `runegrid` executable.
QString getCommandLinePath();

/// Resolves `relativePath` against RUNEGRID_REFERENCE_DIR, the optional reference data; empty if that is
/// unset.
QString getReferencePath(const QString& relativePath);

} // namespace runegrid::test
