#include "ui/workspaces/design/DesignResultsCard.h"

#include "model/project/ProjectEdits.h"
#include "model/project/RequirementParts.h"
#include "ui/dialogs/repair/ChangeScene.h"
#include "ui/dialogs/repair/RepairDialog.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardGallery.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/ProgressStrip.h"

#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace runegrid::inline ui {

DesignResultsCard::DesignResultsCard(Document& document, Navigator& navigator, QWidget* parent)
    : Card(tr("Answers"), parent),
      m_document(document),
      m_navigator(navigator),
      m_search(makePrimaryButton({})),
      m_repair(new QPushButton(makeIcon(Icon::Wand), tr("Repair…"))),
      m_progress(new ProgressStrip(m_job, ProgressStrip::StopMode::KeepBest)),
      m_outcome(new Banner),
      m_gallery(new BoardGallery),
      m_detail(makeParagraph()),
      m_open(new QPushButton(tr("Open in Level"))),
      m_accept(new QPushButton)
{
    setAccessibleInfo(m_search, "findAnswers", tr("Search"),
                      tr("Search for levels that meet the requirements"));
    setAccessibleInfo(m_repair, "repairLevel", tr("Repair"),
                      tr("Meet the requirements with the fewest clues added and removed"));
    setAccessibleInfo(m_open, "openAnswer", tr("Open in Level"),
                      tr("Look at this board on the workbench, without changing the campaign"));
    setAccessibleInfo(m_accept, "acceptAnswer", tr("Accept"),
                      tr("Put it in the campaign. Regenerating leaves such a level alone."));
    m_outcome->setObjectName("answersOutcome");
    m_gallery->setObjectName("answers");
    m_gallery->setAccessibleName(tr("Answers"));
    m_gallery->setThumbnailSide(128);
    addHeaderWidget(m_repair);
    addHeaderWidget(m_search);
    auto* footer = makeRow({stretchItem, m_open, m_accept});
    body()->addWidget(m_progress);
    body()->addWidget(m_outcome);
    body()->addWidget(m_gallery, 1);
    body()->addWidget(m_detail);
    body()->addLayout(footer);

    const auto openCurrentResult = [this] {
        if (const std::optional<Level> level = getResultLevel(m_gallery->currentItem()))
            m_navigator.openLevel(*level);
    };
    connect(m_search, &QPushButton::clicked, this, [this] { startSearch(); });
    connect(m_repair, &QPushButton::clicked, this, &DesignResultsCard::openRepairDialog);
    connect(m_open, &QPushButton::clicked, this, openCurrentResult);
    connect(m_gallery, &BoardGallery::itemOpened, this, openCurrentResult);
    connect(m_accept, &QPushButton::clicked, this, &DesignResultsCard::acceptResult);
    connect(m_gallery, &BoardGallery::currentItemChanged, this, &DesignResultsCard::showCurrent);
    connect(&document, &Document::replaced, this, &DesignResultsCard::clearResults);
}

void DesignResultsCard::setSearchScope(const std::vector<int>& numbers, bool isRange)
{
    SearchInput input{numbers, isRange, m_document.project().rangeRequirements, {}, {}, {}};
    if (!isRange) {
        const ProjectLevel& entry = *findLevel(m_document.project(), numbers.front())->entry;
        input.levelRequirements = entry.requirements;
        input.recipe = entry.level.recipe;
        input.table = entry.level.board.solution;
    }
    if (input != m_input) {
        m_input = std::move(input);
        clearResults();
    }
    m_search->setText(isRange ? tr("Find changes") : tr("Find answers"));
    m_search->setEnabled(!numbers.empty());
    m_repair->setVisible(!isRange);
    m_accept->setText(isRange ? tr("Accept all") : tr("Use as level %1").arg(numbers.front()));
    m_gallery->viewport()->update();
    showCurrent();
}

void DesignResultsCard::startSearch(int budgetMultiplier)
{
    clearResults();
    m_gallery->setPlaceholder({});
    if (m_input.isRange)
        searchRange();
    else
        searchLevel(budgetMultiplier);
}

void DesignResultsCard::searchLevel(int budgetMultiplier)
{
    m_progress->setText(tr("Searching"));
    m_job.start(
        [this, project = m_document.state().project, number = m_input.numbers.front(), budgetMultiplier,
         seed = ++m_searchCount](const JobContext& context) {
            DesignOptions options{.seed = seed, .stop = context.stop};
            options.workBudget *= budgetMultiplier;
            options.onPartialResult = [&, lastPostedStep =
                                              Permille(-1)](const DesignResult& partialResult) mutable {
                context.reportProgress(partialResult.progress, 1000);
                if (std::exchange(lastPostedStep, partialResult.progress / 40) != partialResult.progress / 40)
                    context.post([this, partialResult] { showDesign(partialResult); });
            };
            return designLevel(makeDesignRequest(*project, number), options);
        },
        [this, budgetMultiplier](const DesignResult& design) {
            showDesign(design);
            const Tone failureTone = design.status == SearchStatus::Impossible ? Tone::Bad : Tone::Warn;
            m_outcome->showMessage(QString::fromStdString(toDisplayString(design)),
                                   design.answers.empty() ? failureTone : Tone::Good);
            if (design.status == SearchStatus::NotFound)
                m_outcome->addButton(tr("Search longer"), [this, budgetMultiplier] {
                    startSearch(std::min(budgetMultiplier * 8, 512));
                });
        });
}

void DesignResultsCard::searchRange()
{
    m_progress->setText(tr("Searching"));
    m_job.start(
        [project = m_document.state().project, numbers = m_input.numbers](const JobContext& context) {
            std::vector<LevelRedesign> refits = redesignLevels(*project, numbers, context);
            return std::pair(std::move(refits), context.stop.stop_requested());
        },
        [this](std::pair<std::vector<LevelRedesign>, bool> result) {
            showRefits(std::move(result.first), result.second);
        });
}

void DesignResultsCard::clearResults()
{
    m_job.cancel();
    m_gallery->setItems({});
    m_proposals.clear();
    m_refits.clear();
    m_outcome->hide();
    m_gallery->setPlaceholder(
        m_input.isRange
            ? tr("Find changes to see what each level needs to meet the requirements.")
            : tr("Find answers for several new boards, or repair to change as little as possible."));
    showCurrent();
}

void DesignResultsCard::showDesign(const DesignResult& design)
{
    m_proposals = design.nearest ? std::vector{*design.nearest} : design.answers;
    m_gallery->setItems(static_cast<int>(m_proposals.size()),
                        [this](int index) { return makeGalleryItem(m_proposals[index]); });
    if (m_gallery->currentItem() < 0 && !m_proposals.empty())
        m_gallery->setCurrentItem(0);
    showCurrent();
}

GalleryItem DesignResultsCard::makeGalleryItem(const Proposal& proposal) const
{
    const Level& level = proposal.level;
    GalleryItem item;
    item.scene = BoardScene::fromLevel(level);
    item.scene.markCellConstraints(m_input.levelRequirements.pins, m_input.levelRequirements.bans);
    item.title = formatClueCount(level.board.clues.size());
    item.caption =
        tr("%1 · %2").arg(QString::fromUtf8(enumToString(level.tier))).arg(formatEffort(level.effort));
    item.toolTip = tr("%1 · fidelity %2% · %3% like a neighbour")
                       .arg(formatLevelStatistics(level))
                       .arg(proposal.fidelity / 10)
                       .arg(proposal.similarity / 10);
    const NumberedLevel* currentLevel = findLevel(m_document.project(), m_input.numbers.front());
    if (!proposal.unmetRequirements.empty()) {
        item.badge = tr("Nearest");
        item.badgeTone = Tone::Warn;
    } else if (currentLevel != nullptr && currentLevel->entry->level.board == level.board) {
        item.badge = tr("In use");
        item.badgeTone = Tone::Accent;
    }
    return item;
}

void DesignResultsCard::showRefits(std::vector<LevelRedesign> refits, bool wasStopped)
{
    m_refits = std::move(refits);
    m_gallery->setItems(static_cast<int>(m_refits.size()), [this](int index) {
        const LevelRedesign& refit = m_refits[index];
        const Level& before = refit.before->level;
        const CellSet clues = refit.after.value_or(before).board.clues;
        GalleryItem item;
        item.scene = makeChangeScene(before.board.clues, refit.after.value_or(before));
        item.title = tr("Level %1").arg(refit.number);
        item.toolTip = QString::fromStdString(refit.note);
        if (refit.after)
            item.caption = tr("%1 added · %2 removed")
                               .arg((clues - before.board.clues).size())
                               .arg((before.board.clues - clues).size());
        else
            item.badge = refit.before->locked ? tr("Locked") : tr("Unmet");
        item.badgeTone = Tone::Warn;
        return item;
    });
    m_gallery->setCurrentItem(m_refits.empty() ? -1 : 0);

    const auto unmetCount =
        std::ranges::count_if(m_refits, [](const LevelRedesign& refit) { return !refit.after; });
    QString summary = m_refits.empty() ? tr("No level has to change.")
                                       : tr("Levels to change: %1.").arg(std::ssize(m_refits) - unmetCount);
    if (unmetCount > 0)
        summary += ' ' + tr("Left with unmet requirements: %1.").arg(unmetCount);
    if (wasStopped)
        summary = tr("Stopped before the end. So far: %1").arg(summary);
    m_outcome->showMessage(summary, unmetCount > 0 || wasStopped ? Tone::Warn : Tone::Good);
    showCurrent();
}

std::optional<Level> DesignResultsCard::getResultLevel(int index) const
{
    if (index >= 0 && index < std::ssize(m_refits))
        return m_refits[index].after;
    if (index >= 0 && index < std::ssize(m_proposals))
        return m_proposals[index].level;
    return {};
}

void DesignResultsCard::showCurrent()
{
    const int index = m_gallery->currentItem();
    const bool hasLevel = getResultLevel(index).has_value();
    const bool isValidIndex = index >= 0 && index < std::ssize(m_refits) + std::ssize(m_proposals);
    m_detail->setText(isValidIndex ? m_gallery->item(index).toolTip : QString());
    m_open->setEnabled(hasLevel);
    m_accept->setEnabled(
        m_input.isRange ? std::ranges::any_of(
                              m_refits, [](const LevelRedesign& refit) { return refit.after.has_value(); })
                        : hasLevel);
}

void DesignResultsCard::acceptResult()
{
    if (!m_input.isRange)
        return storeLevel(tr("Use an answer"), m_input.numbers.front(),
                          *getResultLevel(m_gallery->currentItem()));
    int changedCount = 0;
    m_document.editProject(tr("Apply requirements to levels"),
                           [&](Project& project) { changedCount = applyRedesigns(project, m_refits); });
    clearResults();
    m_outcome->showMessage(tr("Levels changed: %1.").arg(changedCount), Tone::Good);
}

void DesignResultsCard::openRepairDialog()
{
    const int number = m_input.numbers.front();
    const Project& project = m_document.project();
    auto* dialog =
        new RepairDialog(findLevel(project, number)->entry->level, getEffectiveRequirements(project, number),
                         this, project.library->players.selectedProfile());
    connect(dialog, &RepairDialog::repaired, this,
            [this, number](const Level& level) { storeLevel(tr("Repair level"), number, level); });
    // The dialog's content is stale once the project is reloaded from disk.
    connect(&m_document, &Document::replaced, dialog, &QDialog::reject);
    dialog->open();
}

void DesignResultsCard::storeLevel(const QString& text, int number, const Level& level)
{
    const auto putResult = m_document.tryEditProject(
        text, [&](Project& project) { return putLevel(project, number, level, Origin::Handmade); });
    if (!putResult)
        return m_navigator.prompts().showError(tr("The level was not changed"),
                                               QString::fromStdString(putResult.error().message));
    m_navigator.showStatus(tr("Level %1 changed").arg(number));
}

} // namespace runegrid::inline ui
