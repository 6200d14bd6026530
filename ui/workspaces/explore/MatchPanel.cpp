#include "ui/workspaces/explore/MatchPanel.h"

#include "generator/statistics/SweepText.h"
#include "model/base/Limits.h"
#include "model/project/ProjectEdits.h"
#include "ui/actions/ActionRegistry.h"
#include "ui/document/Navigator.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/render/SweepPlots.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/workspaces/explore/SeedGallery.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

/// Limit on the gallery's length. The remaining matches can be reached with a narrower brush.
constexpr int maxDisplayedMatches = 2000;

} // namespace

MatchPanel::MatchPanel(Document& document, Navigator& navigator, QMenu& menu, QWidget* parent)
    : Card({}, parent),
      m_document(document),
      m_navigator(navigator),
      m_sweepSelector(new SegmentedControl),
      m_countLabel(makeLabel({}, TextRole::Heading)),
      m_summary(makeParagraph({}, TextRole::Caption)),
      m_gallery(new SeedGallery(document)),
      m_levelNumber(new QSpinBox)
{
    m_openAction = registerAction(&menu,
                                  {"openMatchInLevel", tr("&Open the board"), tr("Ctrl+L"), Icon::Level,
                                   tr("Open the selected board in the Level workspace"), tr("Open")},
                                  [this] { openSelectedLevel(); });
    m_addAction =
        registerAction(&menu, {"addMatch", tr("&Put it in the campaign"), tr("Ctrl+Return"), Icon::Add},
                       [this] { addToCampaign(); });
    m_clearAction =
        registerAction(&menu, {"clearMatches", tr("&Clear the brush"), tr("Ctrl+Shift+A"), Icon::Close},
                       [this] { emit clearRequested(); });
    m_clearButton = makeToolButton(m_clearAction);
    m_clearButton->setObjectName("clearBrush");
    QToolButton* openButton = makeToolButton(m_openAction, true);
    openButton->setObjectName("openMatch");
    QPushButton* addButton = makePrimaryButton(tr("Put in campaign"));
    setAccessibleInfo(addButton, "putInCampaign", addButton->text(),
                      tr("Make the selected board the level with this number."));
    setAccessibleInfo(m_levelNumber, "matchNumber", tr("Level number"),
                      tr("The number that the board gets in the campaign."));
    m_levelNumber->setRange(1, maxLevelNumber);
    m_levelNumber->setPrefix(tr("Level "));
    m_levelNumber->setFixedWidth(fontMetrics().horizontalAdvance(m_levelNumber->prefix() + "0000") + 36);
    m_sweepSelector->setObjectName("matchSide");
    m_sweepSelector->addSegment(getSweepLetter(0), tr("Show the boards of recipe A"));
    m_sweepSelector->addSegment(getSweepLetter(1), tr("Show the boards of recipe B"));
    m_sweepSelector->hide();
    m_countLabel->setObjectName("matchCount");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_gallery->setObjectName("matches");
    m_gallery->setAccessibleName(tr("Boards under the brush"));
    m_gallery->setThumbnailSide(100);
    m_gallery->setMinimumHeight(computeGalleryCardSize(100).height());
    m_gallery->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_gallery->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_gallery->addActions({m_openAction, m_addAction});

    body()->addLayout(makeRow({m_sweepSelector,
                               m_countLabel,
                               m_clearButton,
                               {m_summary, 1},
                               openButton,
                               m_levelNumber,
                               addButton}));
    body()->addWidget(m_gallery, 1);

    connect(addButton, &QPushButton::clicked, m_addAction, &QAction::trigger);
    connect(m_addAction, &QAction::enabledChanged, addButton, &QPushButton::setEnabled);
    connect(m_sweepSelector, &SegmentedControl::activated, this, &MatchPanel::findMatches);
    connect(m_gallery, &SeedGallery::itemOpened, this, &MatchPanel::openSelectedLevel);
    connect(m_gallery, &SeedGallery::currentItemChanged, this, &MatchPanel::updateActions);
    connect(m_gallery, &SeedGallery::levelsGenerated, this, &MatchPanel::updateActions);
    const auto suggestNumber = [this] { m_levelNumber->setValue(getNextLevelNumber(m_document.project())); };
    connect(&document, &Document::projectChanged, this, suggestNumber);
    suggestNumber();
    setFilter({}, {});
}

void MatchPanel::setSweeps(const std::vector<SeedSweep>& sweeps, const Immutable<Library>& library)
{
    m_sweeps = sweeps;
    m_library = library;
    m_sweepSelector->setVisible(sweeps.size() > 1);
    if (sweeps.size() < 2)
        m_sweepSelector->setCurrentIndex(0);
    findMatches();
}

void MatchPanel::setFilter(const SampleFilter& filter, std::optional<int> sweepIndex)
{
    m_filter = filter;
    m_sweepSelector->setCurrentIndex(sweepIndex.value_or(m_sweepSelector->currentIndex()));
    QStringList parts;
    for (const auto& [measure, range] : filter)
        parts << tr("%1 %2").arg(QString::fromStdString(getMeasureName(measure)),
                                 formatMeasureRange(measure, range));
    m_summary->setText(parts.isEmpty() ? tr("Drag over a plot to narrow them down.") : parts.join(" · "));
    m_summary->setToolTip(makePlainToolTip(m_summary->text()));
    m_clearAction->setEnabled(!filter.empty());
    m_clearButton->setVisible(!filter.empty());
    findMatches();
}

void MatchPanel::findMatches()
{
    m_job.start(
        [sweeps = m_sweeps, filter = m_filter,
         selectedSweep = m_sweepSelector->currentIndex()](const JobContext&) {
            Matches matches;
            for (int sweepIndex = 0; sweepIndex < std::ssize(sweeps); ++sweepIndex) {
                const std::vector<int> indices = findMatchingSamples(sweeps[sweepIndex], filter);
                matches.counts[sweepIndex] = static_cast<int>(indices.size());
                for (int index = 0; sweepIndex == selectedSweep &&
                                    index < std::min(matches.counts[sweepIndex], maxDisplayedMatches);
                     ++index)
                    matches.seeds.push_back(sweeps[sweepIndex].recipe.seed + indices[index]);
            }
            return matches;
        },
        [this](Matches matches) { showMatches(std::move(matches)); });
}

void MatchPanel::showMatches(Matches matches)
{
    const int selectedSweep = m_sweepSelector->currentIndex();
    const int count = matches.counts[selectedSweep];
    for (int sweepIndex = 0; sweepIndex < 2; ++sweepIndex)
        m_sweepSelector->segment(sweepIndex)
            ->setText(tr("%1: %L2").arg(getSweepLetter(sweepIndex)).arg(matches.counts[sweepIndex]));
    m_countLabel->setText(
        count > maxDisplayedMatches
            ? trPlural("First %L1 of %n board", "First %L1 of %n boards", count).arg(maxDisplayedMatches)
            : trPlural("%n board", "%n boards", count));
    m_gallery->setPlaceholder(m_filter.empty() ? tr("No levels.")
                                               : tr("No board of this sweep lies under the brush."));
    m_gallery->setSeeds(m_sweeps.empty() ? Recipe() : m_sweeps[selectedSweep].recipe, m_library,
                        std::move(matches.seeds));
    updateActions();
}

void MatchPanel::updateActions()
{
    const bool isLevelAvailable = m_gallery->getLevel(m_gallery->currentItem()).has_value();
    m_openAction->setEnabled(isLevelAvailable);
    m_addAction->setEnabled(isLevelAvailable);
}

void MatchPanel::openSelectedLevel()
{
    if (const std::optional<Level> level = m_gallery->getLevel(m_gallery->currentItem()))
        m_navigator.openRecipe(level->recipe);
}

void MatchPanel::addToCampaign()
{
    const std::optional<Level> level = m_gallery->getLevel(m_gallery->currentItem());
    if (!level)
        return;
    m_levelNumber->interpretText();
    const int number = m_levelNumber->value();
    bool shouldInsert = false;
    if (const NumberedLevel* existingLevel = findLevel(m_document.project(), number)) {
        Question question{tr("Put in campaign"),
                          tr("Level %1 is \"%2\".")
                              .arg(number)
                              .arg(QString::fromStdString(existingLevel->entry->level.title)),
                          {tr("&Insert before it")}};
        if (!existingLevel->entry->locked)
            question.choices << tr("&Replace it");
        const std::optional<int> answer = m_navigator.prompts().askQuestion(question);
        if (!answer)
            return;
        shouldInsert = *answer == 0;
    }
    const auto id = m_document.tryEditProject(
        tr("Put seed %1 in the campaign").arg(level->recipe.seed), [&](Project& project) {
            return (shouldInsert ? insertLevel : putLevel)(project, number, *level, Origin::Chosen);
        });
    if (!id)
        return m_navigator.prompts().showError(tr("Cannot put it in the campaign"),
                                               QString::fromStdString(id.error().message));
    m_navigator.showStatus(tr("Seed %1 is now level %2.").arg(level->recipe.seed).arg(number));
}

} // namespace runegrid::inline ui
