#pragma once

#include "generator/pipeline/LevelGenerator.h"
#include "generator/statistics/Measure.h"
#include "model/project/Immutable.h"
#include "ui/document/Job.h"
#include "ui/widgets/board/BoardGallery.h"

#include <QTimer>

#include <map>
#include <set>

namespace runegrid::inline ui {

class Document;

/// Gallery of the boards for a list of seeds of one recipe. A sweep stores no boards, so each is regenerated
/// on a worker thread when it becomes visible.
class SeedGallery : public BoardGallery {
    Q_OBJECT

public:
    /// Boards are drawn with the runes that the project of `document` would give them.
    explicit SeedGallery(const Document& document, QWidget* parent = nullptr);

    void setSeeds(const Recipe& recipe, const Immutable<Library>& library, std::vector<std::uint64_t> seeds);
    /// Returns nullopt while the level at `index` is being generated.
    std::optional<Level> getLevel(int index) const;

signals:
    void levelsGenerated();

private:
    struct SeedOutcome : GenerationResult {
        Sample sample;
    };

    GalleryItem makeItem(int index);
    void generateRequestedLevels();

    const Document& m_document;
    Recipe m_recipe;
    Immutable<Library> m_library;
    std::vector<std::uint64_t> m_seeds;
    std::map<std::uint64_t, SeedOutcome> m_outcomes;
    std::set<std::uint64_t> m_requestedSeeds;
    /// Batches the seeds requested during one repaint into one job.
    QTimer m_batchTimer;
    Job m_job;
};

} // namespace runegrid::inline ui
