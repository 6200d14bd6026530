#pragma once

#include "model/base/Result.h"
#include "model/project/Project.h"

#include <QTemporaryDir>

namespace runegrid::test {

/// Generates levels 1 to `levelCount` of the default campaign.
Project makeCampaignProject(int levelCount);

/// Returns fair levels that together cover every project field, every rule set and the boundary seed values.
Project makeFullFeaturedProject();

/// Leaves one clue, so that the level is ambiguous.
void makeAmbiguous(NumberedLevel& level);

/// Returns the contents of tests/fixtures/`name`.
std::string readFixture(const QString& name);

/// Replaces the first occurrence of `from` in `text` with `to`. `text` must contain `from`.
std::string replaceFirst(std::string text, std::string_view from, std::string_view to);

/// Returns the error message of `result`, or an empty string on success.
template <typename T>
QString getErrorText(const Result<T>& result)
{
    return result ? QString() : QString::fromStdString(result.error().message);
}

/// A temporary directory whose files are read and written by name.
class TemporaryDirectory : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString writeEntry(const QString& name, std::string_view bytes) const;
    /// Empty when there is no such file.
    std::string readEntry(const QString& name) const;
    QStringList listEntries() const;
};

} // namespace runegrid::test

/// Fails and prints `text` unless it contains `part`.
#define RUNEGRID_VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
