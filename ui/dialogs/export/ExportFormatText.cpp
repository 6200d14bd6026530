#include "ui/dialogs/export/ExportFormatText.h"

#include "ui/document/SentenceFormat.h"

#include <QCoreApplication>

namespace runegrid::inline ui {
namespace {

struct ExportWords {
    Q_DECLARE_TR_FUNCTIONS(ExportWords)
};

} // namespace

ExportFormatText getFormatText(ExportFormat format)
{
    switch (format) {
    case ExportFormat::Pack:
        return {ExportWords::tr("Level pack"),
                ExportWords::tr("Whole boards as JSON, for the game to load. It needs no generator.")};
    case ExportFormat::Overrides:
        return {ExportWords::tr("Overrides"),
                ExportWords::tr(
                    "A pack of the locked levels only. Each replaces the generated level of its number.")};
    case ExportFormat::Ids:
        return {ExportWords::tr("Game IDs"),
                ExportWords::tr("A line for each level, to play in Simon Tatham's Group puzzle.")};
    case ExportFormat::Csv:
        return {ExportWords::tr("CSV summary"),
                ExportWords::tr("A row for each level. Edit titles, status or translations in a spreadsheet, "
                                "then import it again.")};
    case ExportFormat::Xcstrings:
        return {
            ExportWords::tr("String catalog"),
            ExportWords::tr("Titles, subtitles, tutorials and chapter names in every language, for Xcode.")};
    case ExportFormat::Html:
        return {ExportWords::tr("Playable page"),
                ExportWords::tr("One HTML file for testers. It plays offline on a phone or a desktop, and "
                                "records a log for the Playtests workspace.")};
    case ExportFormat::Pdf:
        return {
            ExportWords::tr("PDF booklet"),
            ExportWords::tr("Puzzles to print, with the rules on the cover and the solutions at the back.")};
    case ExportFormat::Svg:
        return {ExportWords::tr("SVG drawing"),
                ExportWords::tr("One level, or a contact sheet of several, sharp at any size.")};
    case ExportFormat::Png:
        return {ExportWords::tr("PNG image"),
                ExportWords::tr("One level, or a contact sheet of several, to paste anywhere.")};
    case ExportFormat::Runes:
        break;
    }
    return {ExportWords::tr("Runes"),
            ExportWords::tr("The artwork of all the runes as SVG, each under the name that packs give it.")};
}

QString formatExportSummary(ExportFormat format, std::size_t levelCount)
{
    if (format == ExportFormat::Runes)
        return ExportWords::tr("The built-in runes, and those that the project has imported.");
    if (levelCount == 0) {
        return format == ExportFormat::Overrides
                   ? ExportWords::tr("No level is locked, so the file will be empty.")
                   : ExportWords::tr("There are no levels to export yet.");
    }
    return trPlural("%n level. It must be fair, and its notes stay private.",
                    "%n levels. All must be fair, and their notes stay private.", levelCount);
}

QString getFileFilter(ExportFormat format)
{
    return getFormatText(format).name + " (*" + getFileSuffix(format) + ')';
}

} // namespace runegrid::inline ui
