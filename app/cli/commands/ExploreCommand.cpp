#include "app/cli/commands/OffscreenGuiScope.h"
#include "app/cli/options/Command.h"
#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/RecipeOptions.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/statistics/Diagnosis.h"
#include "generator/statistics/Survey.h"
#include "generator/statistics/SweepReport.h"
#include "generator/statistics/SweepText.h"
#include "model/formats/Defaults.h"
#include "model/io/JsonWriter.h"
#include "ui/graphics/render/PlotPainter.h"
#include "ui/graphics/render/SweepPlots.h"

namespace runegrid::cli {

enum class ExploreFormat : std::uint8_t { Text, Json, Csv, Seeds, Png, Svg };

constexpr auto getEnumNames(ExploreFormat)
{
    return makeEnumNames("format", "text", "json", "csv", "seeds", "png", "svg");
}

namespace {

/// Formats `rows` as columns: the first left-aligned, the others right-aligned.
std::string formatAlignedTable(const std::vector<QStringList>& rows)
{
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList& row : rows) {
        text += row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column < row.size(); ++column)
            text += row[column].rightJustified(widths[column] + 2);
        text += '\n';
    }
    return text.toStdString();
}

std::string formatSweepText(const SeedSweep& sweep)
{
    std::string text = formatSweepCaption({&sweep, 1}).toStdString() + "\n\n";
    if (sweep.levelCount() > 0) {
        std::vector<QStringList> rows{{{},
                                       translate("min").c_str(),
                                       translate("median").c_str(),
                                       translate("mean").c_str(),
                                       translate("max").c_str()}};
        for (const Measure measure : enumValues<Measure>()) {
            const Histogram& values = sweep.measures[measure];
            rows.push_back({getMeasureName(measure).c_str(), formatMeasureValue(measure, values.minimum()),
                            formatMeasureValue(measure, values.percentile(50)),
                            measure == Measure::Tier ? QString() : formatMean(sweep, measure),
                            formatMeasureValue(measure, values.maximum())});
        }
        text += formatAlignedTable(rows) + '\n';
    }
    text += translate("Distinct boards: %1, or %2 up to relabelling. %3\n", sweep.exact.distinctCount,
                      sweep.upToRelabeling.distinctCount, formatVariety(sweep));
    text += translate("Fallbacks: %1. Refusals: %2.\n", sweep.fallbackCount, sweep.refusalCount);
    if (const std::string reasons = formatRejections(sweep); !reasons.empty())
        text += translate("Rejected attempts: %1.\n", reasons);
    return text;
}

/// Reports a recipe's statistics over many seeds, or the group and template pairs for which generation often
/// fails.
class ExploreCommand : public Command {
public:
    ExploreCommand()
    {
        options.addValue("count", "K",
                         translate("How many seeds, from --seed on (default 1000, or 200 with --matrix)"),
                         m_seedCount, makeIntegerParser(1, maxSweepSeeds));
        options.addValue("versus", "T", translate("Compare with this built-in template, on the same seeds"),
                         m_comparedTemplateName, parseText);
        options.addFlag("matrix",
                        translate("Sweep every template with --group, --order or else the campaign groups"),
                        m_matrix);
        options.addChoice<SurveyStatistic>("figure", "F", translate("What the matrix shows (default work)"),
                                           m_statistic);
        options.addChoice<ExploreFormat>(
            "format", "F", translate("csv has a row for each recipe, seeds for each seed"), m_format);
        options.addFlag("json", translate("The same as --format json"), m_json);
        addThreadsOption(options, m_threadCount);
    }

    Result<CommandStatus> run() override
    {
        if (m_json && options.isGiven("format") && m_format != ExploreFormat::Json)
            return Error{
                translate("--json and --format %1 cannot be given together", enumToString(m_format))};
        m_format = m_json ? ExploreFormat::Json : m_format;
        return m_matrix ? runMatrix() : runSweeps();
    }

private:
    Result<CommandStatus> runSweeps()
    {
        if (options.isGiven("figure"))
            return Error{translate("--figure needs --matrix")};
        const Result<RecipeSelection> selection = m_recipe.resolve();
        if (!selection)
            return selection.error();
        std::vector<Recipe> recipes{selection->recipe};
        Library library = selection->library;
        if (m_comparedTemplateName) {
            const Result<const Template*> found = getDefaultLibrary().findTemplate(*m_comparedTemplateName);
            if (!found)
                return Error{translate("--versus: %1", found.error().message)};
            // A template file may have taken the name of the template that it is compared with.
            Template comparedTemplate = **found;
            if (**library.findTemplate(comparedTemplate.name) != comparedTemplate) {
                comparedTemplate.name = translate("%1 (built in)", comparedTemplate.name);
                library.templates.push_back(comparedTemplate);
            }
            recipes.emplace_back(selection->recipe).templateName = comparedTemplate.name;
        }

        ProgressIndicator progress(translate("Sweeping seeds"));
        const TaskContext work{m_threadCount, {}, progress.makeCallback()};
        Result<std::vector<SeedSweep>> sweeps = sweepRecipes(
            recipes, library,
            {.seedCount = m_seedCount.value_or(1000), .work = work, .groups = selection->groups});
        if (!sweeps)
            return sweeps.error();
        m_hasSeveralGroups = selection->groups.size() > 1;
        if (m_hasSeveralGroups) {
            for (SeedSweep& sweep : *sweeps)
                sweep.recipe.group = "order " + std::to_string(sweep.order);
        }
        ProgressIndicator::clearLine();
        if (const Result<> written = m_output.finish(formatSweepReport(*sweeps, library, work)); !written)
            return written.error();
        const SeedSweep& first = sweeps->front();
        return first.levelCount() > 0 ? CommandStatus::Success
                                      : reportNegativeResult(first.firstFailure->reason);
    }

    std::string formatSweepReport(std::span<const SeedSweep> sweeps, const Library& library,
                                  const TaskContext& work)
    {
        switch (m_format) {
        case ExploreFormat::Text: {
            std::string text;
            for (const SeedSweep& sweep : sweeps) {
                text += (text.empty() ? "" : "\n") + formatSweepText(sweep);
                if (isUnreliable(sweep) && !m_hasSeveralGroups)
                    text += diagnoseSweep(sweep, library, work).text + '\n';
            }
            return text;
        }
        case ExploreFormat::Json: {
            JsonWriter json;
            writeSweepMembers(json.beginObject(), sweeps.front());
            if (sweeps.size() > 1) {
                writeSweepMembers(json.key("versus").beginObject(), sweeps.back());
                json.end();
            }
            return json.end().finish();
        }
        case ExploreFormat::Csv:
            return formatStatisticsCsv(sweeps);
        case ExploreFormat::Seeds:
            writeSeedsCsv(sweeps, [this](std::string_view rows) { return m_output.write(rows); });
            return {};
        case ExploreFormat::Png:
        case ExploreFormat::Svg:
            break;
        }
        std::vector<Plot> plots;
        for (const Measure measure : enumValues<Measure>())
            plots.push_back(makeHistogramPlot(sweeps, measure).plot);
        for (int sweepIndex = 0; sweepIndex < std::ssize(sweeps); ++sweepIndex)
            plots.push_back(makeDensityPlot(sweeps, sweepIndex, Measure::Effort, Measure::Fidelity).plot);
        plots.push_back(makeDiscoveryPlot(sweeps).plot);
        return renderImage(plots, formatSweepCaption(sweeps));
    }

    Result<CommandStatus> runMatrix()
    {
        for (const char* option : {"versus", "pin", "ban"}) {
            if (options.isGiven(option))
                return Error{translate("--matrix and --%1 cannot be given together", option)};
        }
        if (m_format == ExploreFormat::Seeds ||
            m_recipe.unresolvedRecipe().clues.kind == ClueRequest::Kind::Exactly)
            return Error{translate("--matrix takes neither --format seeds nor an exact clue count")};
        const Result<RecipeSelection> selection =
            m_recipe.hasGroupOrOrder() || options.isGiven("template")
                ? m_recipe.resolve()
                : RecipeSelection{m_recipe.unresolvedRecipe(), getDefaultLibrary(), getCampaignGroups()};
        if (!selection)
            return selection.error();
        if (const auto shape = selection->library.findShape(selection->recipe.shape); !shape)
            return Error{translate("--shape: %1", shape.error().message)};

        ProgressIndicator progress(translate("Sweeping groups and templates"));
        const std::vector<SeedSweep> cells = surveyTemplates(
            selection->recipe, selection->library, selection->groups, m_seedCount.value_or(surveySeedCount),
            {m_threadCount, {}, progress.makeCallback()});
        return m_output.finish(formatMatrixReport(cells, *selection), CommandStatus::Success);
    }

    std::string formatMatrixReport(std::span<const SeedSweep> cells, const RecipeSelection& selection) const
    {
        if (m_format == ExploreFormat::Csv)
            return formatStatisticsCsv(cells);
        if (m_format == ExploreFormat::Json) {
            JsonWriter json;
            json.beginList();
            for (const SeedSweep& cell : cells) {
                writeSweepMembers(json.beginObject(), cell);
                json.end();
            }
            return json.end().finish();
        }
        const Plot plot = makeSurveyPlot(cells, selection.groups, selection.library, m_statistic).plot;
        if (m_format != ExploreFormat::Text)
            return renderImage({&plot, 1}, {});

        const qsizetype columnCount = plot.x.labels.size();
        std::vector<QStringList> rows{QStringList(QString()) + plot.x.labels};
        for (qsizetype row = 0; row < std::ssize(selection.groups); ++row)
            rows.push_back(QStringList(selection.groups[row]->name.c_str()) +
                           plot.series.front().texts.mid(row * columnCount, columnCount));
        std::string text = plot.title.toStdString() + "\n\n" + formatAlignedTable(rows);
        for (const SeedSweep& cell : cells) {
            if (isUnreliable(cell))
                text += translate("%1 struggles. %2\n", formatRecipeLabel(cell.recipe),
                                  cell.levelCount() > 0 ? formatRejections(cell) : cell.firstFailure->reason);
        }
        return text;
    }

    std::string renderImage(std::span<const Plot> plots, const QString& caption) const
    {
        const OffscreenGuiScope guiScope;
        const auto format = m_format == ExploreFormat::Png ? PlotImageFormat::Png : PlotImageFormat::Svg;
        return renderPlotImage(plots, format, caption).toStdString();
    }

    RecipeOptions m_recipe{options};
    Output m_output{options};
    std::optional<int> m_seedCount;
    std::optional<std::string> m_comparedTemplateName;
    bool m_matrix = false;
    /// If true, the sweeps have no single group whose template or clue shares could be diagnosed.
    bool m_hasSeveralGroups = false;
    SurveyStatistic m_statistic = SurveyStatistic::Work;
    ExploreFormat m_format = ExploreFormat::Text;
    bool m_json = false;
    int m_threadCount = 0;
};

} // namespace

RUNEGRID_COMMAND(ExploreCommand, "explore", "Measure what a recipe gives over many seeds");

} // namespace runegrid::cli
