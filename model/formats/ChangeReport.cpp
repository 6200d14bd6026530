#include "model/formats/ChangeReport.h"

#include "model/io/JsonWriter.h"

#include <algorithm>

namespace runegrid::inline model {
namespace {

std::string replaceControlCharacters(std::string text)
{
    std::ranges::replace_if(
        text, [](char character) { return static_cast<unsigned char>(character) < ' '; }, ' ');
    return text;
}

std::string escapeMarkdown(const std::string& text)
{
    constexpr std::string_view specialCharacters = "\\`*_[]<>|~&#$@!";
    std::string escaped;
    for (const char character : replaceControlCharacters(text)) {
        if (specialCharacters.find(character) != std::string_view::npos)
            escaped += '\\';
        escaped += character;
    }
    return escaped;
}

std::string formatChangeCount(ChangeKind kind, std::int64_t count)
{
    switch (kind) {
    case ChangeKind::BoardChanged:
        return translatePlural("%n changed board", "%n changed boards", count);
    case ChangeKind::Removed:
        return translatePlural("%n removed level", "%n removed levels", count);
    case ChangeKind::Added:
        return translatePlural("%n new level", "%n new levels", count);
    case ChangeKind::Moved:
        return translatePlural("%n moved level", "%n moved levels", count);
    case ChangeKind::TextChanged:
        break;
    }
    return translatePlural("%n level with changed text", "%n levels with changed text", count);
}

std::string formatChangeLabel(const SnapshotChange& change)
{
    return translate("Level %1, %2", change.latest().number, change.latest().title);
}

std::string formatChangeLine(ChangeKind kind, const SnapshotChange& change)
{
    std::string line = formatChangeLabel(change);
    const char* separator = ": ";
    for (const std::string& detail : formatChangeDetails(kind, change)) {
        line.append(separator).append(detail);
        separator = "; ";
    }
    return line;
}

/// Returns an indented code block with both boards. Each rune is a number, and a legend names them.
std::string formatBoardPair(const LevelSnapshot& before, const LevelSnapshot& after)
{
    // Sorted by name, because the order of the values reveals the first row of the solution.
    std::vector<std::string> symbols = before.symbols;
    symbols.insert(symbols.end(), after.symbols.begin(), after.symbols.end());
    std::ranges::sort(symbols);
    symbols.erase(std::unique(symbols.begin(), symbols.end()), symbols.end());
    const std::size_t cellWidth = symbols.size() < 10 ? 2 : 3;
    const auto formatRow = [&](const LevelSnapshot& level, std::size_t row) {
        const std::size_t order = level.symbols.size();
        std::string text;
        for (std::size_t column = 0; row < order && column < order; ++column) {
            const std::size_t value = snapshotDigits.find(level.clues[row * order + column]);
            text += value < order ? std::to_string(std::ranges::lower_bound(symbols, level.symbols[value]) -
                                                   symbols.begin() + 1)
                                  : ".";
            text.resize((column + 1) * cellWidth, ' ');
        }
        return text;
    };
    const std::string beforeHeading = translate("Before");
    const std::size_t leftWidth = std::max(before.symbols.size() * cellWidth, beforeHeading.size()) + 4;
    std::string block;
    const auto appendLine = [&](std::string left, const std::string& right) {
        left.resize(leftWidth, ' ');
        block.append("    ").append(left).append(right);
        block.erase(block.find_last_not_of(' ') + 1).append("\n");
    };
    appendLine(beforeHeading, translate("After"));
    for (std::size_t row = 0; row < std::max(before.symbols.size(), after.symbols.size()); ++row)
        appendLine(formatRow(before, row), formatRow(after, row));
    block += '\n';
    for (std::size_t index = 0; index < symbols.size(); ++index)
        block.append(index == 0 ? "" : ", ")
            .append(std::to_string(index + 1))
            .append(" = ")
            .append(escapeMarkdown(symbols[index]));
    return block + '\n';
}

} // namespace

std::string getChangeHeading(ChangeKind kind)
{
    constexpr EnumArray<ChangeKind, const char*> headings{
        {markForTranslation("Changed boards"), markForTranslation("Removed levels"),
         markForTranslation("New levels"), markForTranslation("Moved levels"),
         markForTranslation("Changed text")}};
    return translate(headings[kind]);
}

std::string formatDiffSummary(const ReleaseDiff& diff)
{
    std::vector<std::string> counts;
    for (const ChangeKind kind : enumValues<ChangeKind>()) {
        if (!diff.changes[kind].empty())
            counts.push_back(formatChangeCount(kind, std::ssize(diff.changes[kind])));
    }
    return counts.empty() ? translate("no changes") : formatList(counts);
}

std::vector<std::string> formatChangeDetails(ChangeKind kind, const SnapshotChange& change)
{
    std::vector<std::string> details;
    if (!change.before || !change.after)
        return details;
    const LevelSnapshot& before = *change.before;
    const LevelSnapshot& after = *change.after;
    if (kind == ChangeKind::Moved)
        details.push_back(translate("was level %1", before.number));
    if (kind == ChangeKind::BoardChanged && before.rules != after.rules)
        details.push_back(
            translate("the rules are %1 and were %2", enumToString(after.rules), enumToString(before.rules)));
    if (kind == ChangeKind::BoardChanged && before.rules == after.rules && before.clues == after.clues &&
        before.symbols != after.symbols)
        details.push_back(translate("only the runes differ"));
    if (kind == ChangeKind::TextChanged && before.title != after.title)
        details.push_back(translate("the title was \"%1\"", before.title));
    if (kind == ChangeKind::TextChanged && before.subtitle != after.subtitle)
        details.push_back(
            translate("the subtitle is \"%1\" and was \"%2\"", after.subtitle, before.subtitle));
    if (kind == ChangeKind::TextChanged && before.extraTextHash != after.extraTextHash)
        details.push_back(translate("the tutorial or a translation changed"));
    return details;
}

std::string formatDiffAsJson(const ReleaseDiff& diff)
{
    JsonWriter json;
    json.beginObject();
    for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Removed, ChangeKind::Moved,
                                  ChangeKind::BoardChanged, ChangeKind::TextChanged}) {
        json.key(enumToString(kind)).beginList(JsonWriter::Inline);
        for (const SnapshotChange& change : diff.changes[kind])
            json.value(change.latest().id);
        json.end();
    }
    return json.end().finish();
}

std::string formatDiffAsText(const ReleaseDiff& diff)
{
    std::string text;
    for (const ChangeKind kind : enumValues<ChangeKind>()) {
        if (!diff.changes[kind].empty())
            text.append(getChangeHeading(kind)).append("\n");
        for (const SnapshotChange& change : diff.changes[kind])
            text.append("  ")
                .append(replaceControlCharacters(
                    formatPattern("%1  %2", {change.latest().id, formatChangeLine(kind, change)})))
                .append("\n");
    }
    return text.append(formatDiffSummary(diff)).append("\n");
}

std::string formatDiffAsMarkdown(const ReleaseDiff& diff, const std::string& oldName)
{
    std::string text = "# " + translate("Changes since %1", escapeMarkdown(oldName)) + "\n\n" +
                       translate("In all: %1.", formatDiffSummary(diff)) + '\n';
    for (const ChangeKind kind : enumValues<ChangeKind>()) {
        if (diff.changes[kind].empty())
            continue;
        text.append("\n## ").append(getChangeHeading(kind)).append("\n\n");
        if (kind == ChangeKind::BoardChanged)
            text.append(translate("Saved progress on these levels no longer applies.")).append("\n");
        for (const SnapshotChange& change : diff.changes[kind]) {
            const std::string line = escapeMarkdown(formatChangeLine(kind, change));
            if (kind == ChangeKind::BoardChanged)
                text.append("\n### ").append(line).append("\n\n").append(
                    formatBoardPair(*change.before, *change.after));
            else
                text.append("- ").append(line).append("\n");
        }
    }
    return text;
}

} // namespace runegrid::inline model
