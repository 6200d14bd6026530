#include "ui/workspaces/explore/SeedGallery.h"

#include "generator/statistics/SweepText.h"
#include "model/groups/GroupCatalog.h"
#include "model/project/ArtworkEdits.h"
#include "ui/document/Document.h"
#include "ui/document/EffortFormat.h"
#include "ui/graphics/render/SweepPlots.h"

namespace runegrid::inline ui {

SeedGallery::SeedGallery(const Document& document, QWidget* parent)
    : BoardGallery(parent), m_document(document)
{
    m_batchTimer.setSingleShot(true);
    connect(&m_batchTimer, &QTimer::timeout, this, &SeedGallery::generateRequestedLevels);
}

void SeedGallery::setSeeds(const Recipe& recipe, const Immutable<Library>& library,
                           std::vector<std::uint64_t> seeds)
{
    // If seeds were only appended, as during a sweep, preserve the scroll position and the selection.
    bool isAppendOnly =
        seeds.size() >= m_seeds.size() && std::equal(m_seeds.begin(), m_seeds.end(), seeds.begin());
    if (recipe != m_recipe || library != m_library) {
        isAppendOnly = false;
        m_job.cancel();
        m_outcomes.clear();
        m_requestedSeeds.clear();
    }
    m_recipe = recipe;
    m_library = library;
    m_seeds = std::move(seeds);
    setItems(static_cast<int>(m_seeds.size()), [this](int index) { return makeItem(index); });
    if (!m_seeds.empty() && (!isAppendOnly || currentItem() < 0))
        setCurrentItem(0);
}

std::optional<Level> SeedGallery::getLevel(int index) const
{
    const auto found =
        index >= 0 && index < std::ssize(m_seeds) ? m_outcomes.find(m_seeds[index]) : m_outcomes.end();
    return found == m_outcomes.end() ? std::nullopt : found->second.level;
}

GalleryItem SeedGallery::makeItem(int index)
{
    GalleryItem item;
    if (index >= std::ssize(m_seeds))
        return item;
    item.title = tr("Seed %1").arg(m_seeds[index]);
    const auto found = m_outcomes.find(m_seeds[index]);
    if (found == m_outcomes.end()) {
        m_requestedSeeds.insert(m_seeds[index]);
        m_batchTimer.start();
    }
    if (found == m_outcomes.end() || !found->second.level) {
        item.scene = BoardScene((*findGroup(m_recipe.group))->order());
        return item;
    }

    const Level& level = *found->second.level;
    item.scene = BoardScene::fromLevel(previewRuneChoices(m_document.project(), 0, level));
    item.caption = formatEffort(level.effort);
    item.badge = level.isFallback() ? tr("Fallback") : QString();
    item.badgeTone = Tone::Bad;
    QStringList lines{item.title};
    const Sample& sample = found->second.sample;
    for (const Measure measure : enumValues<Measure>())
        lines << tr("%1: %2").arg(QString::fromStdString(getMeasureName(measure)),
                                  formatMeasureValue(measure, sample.measures[measure]));
    item.toolTip = lines.join('\n');
    return item;
}

void SeedGallery::generateRequestedLevels()
{
    if (m_job.isRunning() || m_requestedSeeds.empty())
        return;
    m_job.start(
        [recipe = m_recipe, library = m_library,
         requestedSeeds = std::exchange(m_requestedSeeds, {})](const JobContext& context) {
            std::map<std::uint64_t, SeedOutcome> outcomes;
            const LevelGenerator generator = *LevelGenerator::create(recipe, *library);
            for (const std::uint64_t seed : requestedSeeds) {
                const GenerationResult result = generator.generate(seed, {.stop = context.stop});
                outcomes[seed] = {result, makeSample(result, generator.profile(), context.stop)};
            }
            return outcomes;
        },
        [this](std::map<std::uint64_t, SeedOutcome> outcomes) {
            constexpr std::size_t maxCacheSize = 4000;
            if (m_outcomes.size() > maxCacheSize)
                m_outcomes.clear();
            m_outcomes.merge(outcomes);
            // The repaint requests any visible levels that are still missing.
            m_requestedSeeds.clear();
            viewport()->update();
            emit levelsGenerated();
        });
}

} // namespace runegrid::inline ui
