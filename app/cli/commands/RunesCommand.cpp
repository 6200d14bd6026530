#include "app/cli/commands/OffscreenGuiScope.h"
#include "app/cli/options/Command.h"
#include "app/cli/options/ProjectFile.h"
#include "app/cli/options/ValueParsers.h"
#include "model/groups/GroupCatalog.h"
#include "model/io/Files.h"
#include "model/project/ArtworkEdits.h"
#include "model/project/ChapterEdits.h"
#include "model/puzzle/RuneNames.h"
#include "ui/graphics/render/RuneImport.h"
#include "ui/graphics/render/RuneSimilarity.h"

#include <QColor>

#include <algorithm>

namespace runegrid::cli {
namespace {

Result<std::optional<BoardColors>> parseBoardColors(std::string_view text)
{
    if (text == "none")
        return std::optional<BoardColors>();
    const QStringList names = QString::fromUtf8(text).split(u',');
    BoardColors colors;
    for (std::size_t index = 0; index < colors.values.size(); ++index) {
        const QColor color(names.value(static_cast<qsizetype>(index)).trimmed());
        if (!color.isValid() || names.size() != std::ssize(colors.values))
            return Error{translate("expected four colours such as #1a2b3c, or none, not \"%1\"", text)};
        colors.values[index] = color.rgb() & RGB_MASK;
    }
    return std::optional(colors);
}

/// Expands a list of set names and rune names. "none" is the empty list.
Result<std::vector<std::string>> parseRuneList(const Artwork& artwork, const std::string& text)
{
    std::vector<std::string> symbols;
    for (const QString& item : text == "none" ? QStringList() : QString::fromStdString(text).split(u',')) {
        const std::string name = item.trimmed().toStdString();
        std::vector<std::string> expanded;
        if (findRuneImage(artwork, name) != nullptr)
            expanded = {name};
        else if (const auto runeSet = std::ranges::find(artwork.runeSets, name, &RuneSet::name);
                 runeSet != artwork.runeSets.end())
            expanded = getRuneSetSymbols(*runeSet);
        else if (const std::optional<int> rune = findRune(name))
            expanded = {std::string(runeNames[*rune])};
        else
            return Error{translate("--use: there is no rune or rune set named \"%1\"", name)};
        for (std::string& symbol : expanded) {
            if (std::ranges::count(symbols, symbol) == 0)
                symbols.push_back(std::move(symbol));
        }
    }
    return symbols;
}

std::string formatArtworkListing(const Project& project)
{
    std::string text;
    for (const RuneSet& runeSet : project.artwork->runeSets)
        text.append(translate("set %1: %2", runeSet.name,
                              formatList(getRuneSetSymbols(runeSet), maxRuneImageCount)))
            .append("\n");
    for (const RuneChoice& choice : project.artwork->runeChoices) {
        const Result<const Chapter*> chapter = findChapterByName(project.campaign, choice.target);
        const std::string scope = choice.scope == RuneScope::Project ? translate("all levels")
                                  : choice.scope == RuneScope::Group
                                      ? translate("group %1", choice.target)
                                      : translate("chapter %1", chapter ? (*chapter)->name : choice.target);
        text.append(translate("%1: %2", scope, formatList(choice.symbols, maxRuneImageCount))).append("\n");
    }
    return text;
}

class RunesCommand : public Command {
public:
    RunesCommand()
    {
        options.addOperand("PROJECT", translate("The .runegrid file to change"), m_path);
        options.addRepeated(
            "add", "PATH",
            translate(
                "Import an SVG or PNG file, or all those in a directory, as runes named after the files"),
            [this](std::string_view path) {
                m_imagePaths << QString::fromUtf8(path);
                return Result<>();
            });
        options.addValue("set", "NAME",
                         translate("The set that --add adds to (default: the name of the directory)"),
                         m_setName, parseText);
        options.addValue("use", "LIST", translate("Choose these runes or sets, in order, or none"),
                         m_runeList, parseText);
        options.addValue("chapter", "NAME", translate("With --use: only for this chapter"), m_chapterName,
                         parseText);
        options.addValue("group", "G", translate("With --use: only for this group"), m_groupName, parseText);
        options.addValue(
            "colors", "LIST",
            translate("The colours of a blank cell, a clue cell, a clue rune and the player's rune, or none"),
            m_colors, parseBoardColors);
    }

    Result<CommandStatus> run() override
    {
        if (m_path == "-")
            return Error{
                translate("PROJECT must be a file, because its runes are listed on standard output")};
        if ((options.isGiven("chapter") || options.isGiven("group")) &&
            (!options.isGiven("use") || options.isGiven("chapter") == options.isGiven("group")))
            return Error{translate("give --use with at most one of --chapter and --group")};
        Result<ProjectFile> file = ProjectFile::open(m_path);
        if (!file)
            return file.error();
        const OffscreenGuiScope guiScope;
        Project& project = file->project;
        if (const Result<> added = addImages(project); !added)
            return added.error();
        if (const Result<> chosen = chooseRunes(project); !chosen)
            return chosen.error();
        if (options.isGiven("colors"))
            project.artwork =
                project.artwork.withEdit([&](Artwork& artwork) { artwork.boardColors = m_colors; });
        if (const Result<> saved = file->save(); !saved)
            return saved.error();
        for (const std::string& warning : findArtworkWarnings(*project.artwork))
            printMessage(warning);
        return printReport(formatArtworkListing(project));
    }

private:
    Result<> addImages(Project& project) const
    {
        if (m_imagePaths.isEmpty())
            return {};
        const Result<RuneSet> runeSet = loadRuneSet(m_imagePaths, m_setName);
        return runeSet ? addRuneSet(project, *runeSet) : runeSet.error();
    }

    Result<> chooseRunes(Project& project) const
    {
        if (!options.isGiven("use"))
            return {};
        const Result<std::vector<std::string>> symbols = parseRuneList(*project.artwork, m_runeList);
        if (!symbols)
            return symbols.error();
        RuneChoice choice{RuneScope::Project, {}, *symbols};
        if (options.isGiven("chapter")) {
            const Result<const Chapter*> chapter = findChapterByName(project.campaign, m_chapterName);
            if (!chapter)
                return chapter.error();
            choice = {RuneScope::Chapter, (*chapter)->id, *symbols};
        } else if (options.isGiven("group")) {
            const Result<const Group*> group = findGroup(m_groupName);
            if (!group)
                return group.error();
            choice = {RuneScope::Group, (*group)->name, *symbols};
        }
        setRuneChoice(project, choice);
        return {};
    }

    QString m_path;
    QStringList m_imagePaths;
    std::string m_setName;
    std::string m_runeList;
    std::string m_chapterName;
    std::string m_groupName;
    std::optional<BoardColors> m_colors;
};

} // namespace

RUNEGRID_COMMAND(RunesCommand, "runes",
                 "Import a game's own runes, choose who uses them, and set board colours");

} // namespace runegrid::cli
