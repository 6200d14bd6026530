#pragma once

#include "generator/validation/LevelValidation.h"
#include "model/puzzle/Lettering.h"

#include <QImage>
#include <QString>

// All exports, shared by the GUI and the command line. Graphical formats require a QGuiApplication.
namespace runegrid::inline graphics {

enum class ExportFormat : std::uint8_t { Pack, Overrides, Ids, Csv, Xcstrings, Html, Pdf, Svg, Png, Runes };

constexpr auto getEnumNames(ExportFormat)
{
    return makeEnumNames("format", "pack", "overrides", "ids", "csv", "xcstrings", "html", "pdf", "svg",
                         "png", "runes");
}

/// Selects the cells that are tinted in an exported image.
enum class ExportTint : std::uint8_t { None, FirstStep, IdentityLine, Inverses, NonCommuting, Pins };

constexpr auto getEnumNames(ExportTint)
{
    return makeEnumNames("tint", "none", "first-step", "identity-line", "inverses", "non-commuting", "pins");
}

enum class Paper : std::uint8_t { A4, Letter };

constexpr auto getEnumNames(Paper)
{
    return makeEnumNames("paper", "a4", "letter");
}

constexpr int maxSheetColumns = 200;
constexpr std::string_view defaultExportHeading = "RuneGrid";

struct ExportOptions {
    ExportFormat format = ExportFormat::Pack;

    // For pdf, svg and png. A single level is drawn alone; several levels are drawn as a contact sheet.
    Lettering lettering = Lettering::Runes;
    /// The title of a booklet, a contact sheet or an HTML page.
    std::string heading = {};

    // For svg and png.
    ExportTint tint = ExportTint::None;
    bool showSolutions = false;
    /// Number of columns in a contact sheet; 0 derives it from the level count.
    int columnCount = 0;

    // For pdf.
    Paper paper = Paper::A4;

    /// A language code. If empty, a format that can hold all languages does, and any other has the source
    /// text.
    std::string language = {};

    // exportProject() sets these from the project.
    /// The top-level keys of a pack.
    CustomKeys customKeys = {};
    std::vector<Chapter> chapters = {};
    Immutable<Localization> localization = {};
    Immutable<Artwork> artwork = {};

    /// For html: the level that the page opens at. If empty, it opens at the level list.
    std::string startLevelId = {};
};

struct ExportOutcome {
    enum class Status : std::uint8_t { Written, Unfair, Failed, Cancelled };

    /// Unless the status is Written, an existing file at the output path is unchanged.
    Status status = Status::Written;
    /// Number of levels written.
    int levelCount = 0;
    std::vector<LevelValidationError> problems = {};
    /// For Unfair and Failed: the error message, with one line for each of the first few unfair levels.
    std::string message = {};
    /// For Written: the characters that no font has, or the game IDs that Group rejects. Usually empty.
    std::string warning = {};
};

/// Includes the leading dot.
QString getFileSuffix(ExportFormat format);
/// Whether `format` is rendered with QPainter, and so requires a QGuiApplication.
bool isGraphicalFormat(ExportFormat format);

/// Returns the locked levels for Overrides, none for Runes, and all `levels` for other formats.
std::vector<NumberedLevel> selectLevelsForExport(ExportFormat format, std::span<const NumberedLevel> levels);
/// False for Runes and Overrides. An empty overrides file is useful: it revokes earlier overrides.
bool needsLevels(ExportFormat format);

/// Revalidates `levels` and writes them to `path`. `library` is used for ExportTint::FirstStep. May be called
/// on a worker thread.
ExportOutcome exportLevels(std::span<const NumberedLevel> levels, const Library& library,
                           const ExportOptions& options, const QString& path, const TaskContext& work = {});

/// The beginning of an export, as an image or lines of text. Both are empty if there is nothing to export.
struct ExportPreview {
    QImage image;
    QString text;
};

/// Does not validate `levels`. The image is scaled to fit `availableSize`, in pixels. May be called on a
/// worker thread.
ExportPreview previewExport(std::span<const NumberedLevel> levels, const Library& library,
                            const ExportOptions& options, const QSize& availableSize);

} // namespace runegrid::inline graphics
