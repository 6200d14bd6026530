#include "generator/statistics/SweepReport.h"

#include "generator/statistics/SweepText.h"
#include "model/io/CsvWriter.h"
#include "model/io/JsonWriter.h"

namespace runegrid::inline generator {
namespace {

/// Converts "identity-row" to "identityRow", the style of the other JSON keys.
std::string toCamelCase(std::string_view hyphenatedName)
{
    std::string key(hyphenatedName);
    for (std::size_t dashIndex = key.find('-'); dashIndex != std::string::npos; dashIndex = key.find('-'))
        key.replace(dashIndex, 2, 1, static_cast<char>(key[dashIndex + 1] - 'a' + 'A'));
    return key;
}

void writeMeasure(JsonWriter& json, Measure measure, const Histogram& values)
{
    json.key(toCamelCase(enumToString(measure)));
    if (values.total() == 0) {
        json.null();
        return;
    }
    json.beginObject(JsonWriter::Inline);
    json.field("min", values.minimum()).field("mean", values.mean()).field("max", values.maximum());
    json.field("median", values.percentile(50)).field("deviation", values.standardDeviation());
    json.key("histogram").beginObject();
    for (int value = values.minimum(), maximum = values.maximum(); value <= maximum; ++value) {
        const std::string name = measure == Measure::Tier
                                     ? std::string(enumToString(static_cast<Tier>(value)))
                                     : std::to_string(value);
        json.fieldUnlessDefault(name, values.getCount(value));
    }
    json.end().end();
}

void writeHeatMap(JsonWriter& json, const char* name, const std::vector<int>& counts, int order)
{
    json.key(name).beginList();
    for (auto row = counts.begin(); row != counts.end(); row += order)
        json.value(std::vector(row, row + order));
    json.end();
}

} // namespace

void writeSweepMembers(JsonWriter& json, const SeedSweep& sweep)
{
    const Recipe& recipe = sweep.recipe;
    json.field("group", recipe.group).field("template", recipe.templateName).field("phase", recipe.phase);
    json.field("shape", recipe.shape).field("rules", recipe.rules).key("seed").writeSeed(recipe.seed);
    json.field("count", sweep.seedCount).field("distinct", sweep.exact.distinctCount);
    json.field("distinctUpToRelabelling", sweep.upToRelabeling.distinctCount);
    json.field("chanceOfNew", sweep.estimateNewBoardProbability(sweep.exact));
    json.field("fallbacks", sweep.fallbackCount).field("refusals", sweep.refusalCount);
    json.field("workPerSeed", sweep.workPerSeed());
    if (sweep.firstFailure) {
        json.key("firstFailure")
            .beginObject(JsonWriter::Inline)
            .key("seed")
            .writeSeed(sweep.firstFailure->seed);
        json.field("reason", sweep.firstFailure->reason).end();
    }
    for (const Measure measure : enumValues<Measure>())
        writeMeasure(json, measure, sweep.measures[measure]);
    json.key("rejections").beginObject(JsonWriter::Inline);
    for (const Rejection rejection : enumValues<Rejection>())
        json.field(toCamelCase(enumToString(rejection)), sweep.rejections[rejection]);
    json.end();
    writeHeatMap(json, "placed", sweep.placedCounts, sweep.order);
    writeHeatMap(json, "kept", sweep.keptCounts, sweep.order);
}

std::string formatStatisticsCsv(std::span<const SeedSweep> sweeps)
{
    CsvWriter csv;
    for (const char* heading : {"recipe", "group", "template", "phase", "seed", "count", "distinct",
                                "distinct-up-to-relabelling", "fallbacks", "refusals", "work-per-seed"})
        csv.writeText(heading);
    for (const Measure measure : enumValues<Measure>()) {
        for (const char* statistic : {"-min", "-mean", "-max", "-deviation"})
            csv.writeText(std::string(enumToString(measure)) + statistic);
    }
    for (const Rejection rejection : enumValues<Rejection>())
        csv.writeText("rejected-" + std::string(enumToString(rejection)));
    csv.endRow();

    for (const SeedSweep& sweep : sweeps) {
        const Recipe& recipe = sweep.recipe;
        csv.writeText(formatRecipeLabel(recipe))
            .writeText(recipe.group)
            .writeText(recipe.templateName)
            .writeText(enumToString(recipe.phase));
        csv.writeNumber(recipe.seed).writeNumber(sweep.seedCount).writeNumber(sweep.exact.distinctCount);
        csv.writeNumber(sweep.upToRelabeling.distinctCount)
            .writeNumber(sweep.fallbackCount)
            .writeNumber(sweep.refusalCount);
        csv.writeNumber(sweep.workPerSeed());
        for (const Histogram& values : sweep.measures.values) {
            if (values.total() > 0)
                csv.writeNumber(values.minimum())
                    .writeNumber(values.mean())
                    .writeNumber(values.maximum())
                    .writeNumber(values.standardDeviation());
            else
                csv.writeText("").writeText("").writeText("").writeText("");
        }
        for (const int rejected : sweep.rejections.values)
            csv.writeNumber(rejected);
        csv.endRow();
    }
    return csv.takeOutput();
}

void writeSeedsCsv(std::span<const SeedSweep> sweeps, const std::function<bool(std::string_view)>& write)
{
    CsvWriter csv;
    csv.writeText("recipe").writeText("seed").writeText("result");
    for (const Measure measure : enumValues<Measure>())
        csv.writeText(enumToString(measure));
    bool shouldContinue = write(csv.endRow().takeOutput());

    constexpr std::array results{"level", "fallback", "refused"};
    for (const SeedSweep& sweep : sweeps) {
        const std::string label = formatRecipeLabel(sweep.recipe);
        sweep.forEachSample([&](int index, const Sample& sample) {
            if (!shouldContinue)
                return;
            csv.writeText(label)
                .writeNumber(sweep.recipe.seed + index)
                .writeText(results[static_cast<int>(sample.kind)]);
            for (const Measure measure : enumValues<Measure>()) {
                if (sample.kind == Sample::Kind::Refused)
                    csv.writeText("");
                else if (measure == Measure::Tier)
                    csv.writeText(enumToString(static_cast<Tier>(sample.measures[measure])));
                else
                    csv.writeNumber(sample.measures[measure]);
            }
            csv.endRow();
            if (index % 1024 == 1023 || index + 1 == sweep.seedCount)
                shouldContinue = write(csv.takeOutput());
        });
    }
}

} // namespace runegrid::inline generator
