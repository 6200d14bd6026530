#pragma once

#include "model/project/Project.h"

#include <QString>

#include <span>

// Helpers shared by the commands that change or export a project.
namespace runegrid::cli {

/// A project that is read, changed and written back.
class ProjectFile {
public:
    static Result<ProjectFile> open(const QString& path);

    /// Writes nothing when nothing changed. Changes that were saved since open() are merged in; if they
    /// conflict with those in `project`, nothing is written. A project from standard input goes to standard
    /// output.
    Result<> save() const;

    Project project;

private:
    QString m_path;
    std::string m_bytes;
    Project m_original;
};

Error makeChangedOnDiskError(const QString& path);

/// Returns the levels with `numbers`, which are in increasing order, or all levels if `numbers` is empty.
/// Fails on a number that is not in `project`.
Result<std::vector<NumberedLevel>> findLevelsByNumber(const Project& project, std::span<const int> numbers);

/// For example, "1 level" or "12 levels".
std::string formatLevelCount(std::size_t count);

} // namespace runegrid::cli
