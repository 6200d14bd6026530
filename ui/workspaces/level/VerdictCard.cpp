#include "ui/workspaces/level/VerdictCard.h"

#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/ProgressStrip.h"
#include "ui/workspaces/level/DraftEditor.h"
#include "ui/workspaces/level/DraftEvaluator.h"
#include "ui/workspaces/level/LevelStatisticsPanel.h"

#include <QPushButton>
#include <QScrollArea>

namespace runegrid::inline ui {
namespace {

Tone getVerdictTone(const Verdict& verdict)
{
    if (verdict.kind == Verdict::Kind::Ambiguous || verdict.kind == Verdict::Kind::Contradictory)
        return Tone::Bad;
    return verdict.isDeducible() ? Tone::Good : Tone::Warn;
}

} // namespace

VerdictCard::VerdictCard(DraftEvaluator& evaluator, DraftEditor& editor, QWidget* parent)
    : Card(tr("Verdict"), parent),
      m_evaluator(evaluator),
      m_badge(new Badge),
      m_reason(makeParagraph()),
      m_solutions(new QWidget),
      m_addCluesButton(makePrimaryButton({})),
      m_repairButton(new QPushButton(tr("Repair…"))),
      m_clearConstraintsButton(new QPushButton(tr("Clear pins and bans"))),
      m_regenerateButton(new QPushButton(tr("Run the recipe"))),
      m_searchButton(new QPushButton(tr("Keep searching"))),
      m_statistics(new LevelStatisticsPanel)
{
    m_badge->setObjectName("verdict");
    m_reason->setObjectName("verdictReason");
    m_reason->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addHeaderWidget(m_badge);

    auto* solutionsLayout = installRow(m_solutions, {}, 0);
    for (const bool isFirst : {true, false}) {
        auto* board = m_solutionBoards[isFirst ? 0 : 1] = new BoardWidget;
        setAccessibleInfo(board, isFirst ? "firstSolution" : "secondSolution",
                          isFirst ? tr("First solution") : tr("Second solution"));
        board->setInteractive(false);
        board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        board->setFixedHeight(board->minimumSizeHint().height());
        solutionsLayout->addWidget(board);
    }

    auto* searchProgress = new ProgressStrip(evaluator.longSearchJob());
    searchProgress->setObjectName("longSearch");
    searchProgress->setText(tr("Still searching"));
    setUpButton(m_searchButton, "keepSearching", tr("Searches until the board is decided"),
                [this] { m_evaluator.startLongSearch(); });
    connect(&evaluator.longSearchJob(), &Job::runningChanged, this, &VerdictCard::refresh);

    auto* content = new QWidget;
    auto* column =
        installColumn(content, {m_reason, searchProgress, m_searchButton, m_solutions}, spacing::margin);
    buildFixButtons(*column, editor);
    column->addWidget(m_statistics);
    column->addStretch();
    body()->addWidget(makeScrollArea(content));

    // Keep the previous verdict visible while the next is computed, to avoid flicker.
    connect(&evaluator, &DraftEvaluator::resultReady, this, [this] {
        m_statistics->showBoardStatistics(*m_evaluator.result());
        if (!m_evaluator.result()->failureReason.empty())
            refresh();
    });
    connect(&evaluator, &DraftEvaluator::analysisUpdated, this, [this] {
        if (m_evaluator.analysis()->solve || m_evaluator.isBusyDelayElapsed())
            refresh();
    });
    connect(&evaluator, &DraftEvaluator::busyDelayElapsed, this, &VerdictCard::refresh);
    m_statistics->showBoardStatistics(*evaluator.result());
    refresh();
}

void VerdictCard::buildFixButtons(QBoxLayout& column, DraftEditor& editor)
{
    setUpButton(m_addCluesButton, "settle", tr("Gives the player the ringed cells, from the first solution"),
                [this, &editor] {
                    if (const Analysis* analysis = m_evaluator.analysis())
                        editor.setClues(CellSet(analysis->verdict.disambiguatingClues), true);
                    editor.endStroke();
                });
    setUpButton(m_repairButton, "repairNow",
                tr("Searches for the fair level that is the fewest changes away"),
                [this] { emit repairRequested(); });
    setUpButton(m_clearConstraintsButton, "clearNow", tr("Lets the generator choose every clue again"),
                [&editor] { editor.clearCellConstraints(); });
    setUpButton(m_regenerateButton, "regenerateNow",
                tr("Shows what the recipe gives today. The project keeps its board until you update it."),
                [&editor] { editor.regenerate(); });
    column.addLayout(makeRow({m_addCluesButton, m_repairButton, m_clearConstraintsButton}));
    column.addWidget(m_regenerateButton);
}

void VerdictCard::refresh()
{
    const DraftResult& draftResult = *m_evaluator.result();
    const bool isGenerating = m_evaluator.isGenerating();
    const bool isRefused = !isGenerating && !draftResult.failureReason.empty();
    const Analysis* analysis = isGenerating ? nullptr : m_evaluator.analysis();
    const Verdict verdict = analysis ? analysis->verdict : Verdict();

    if (analysis) {
        showVerdict(verdict);
    } else if (isRefused) {
        m_badge->setStatus(tr("Refused"), Tone::Bad);
        m_reason->setText(formatAsSentence(draftResult.failureReason));
    } else {
        m_badge->setStatus(isGenerating ? tr("Generating…") : tr("Checking…"), Tone::Neutral);
        m_reason->setText(tr("You can carry on while this is worked out."));
    }
    showSolutions(verdict);
    m_addCluesButton->setText(verdict.disambiguatingClues.size() > 1 ? tr("Add the clues")
                                                                     : tr("Add the clue"));
    m_addCluesButton->setHidden(verdict.disambiguatingClues.empty());
    m_repairButton->setHidden(!analysis || !draftResult.level || verdict.isDeducible());
    m_clearConstraintsButton->setHidden(!isRefused ||
                                        (draftResult.recipe.pins | draftResult.recipe.bans).empty());
    m_regenerateButton->setHidden(!draftResult.isOutdated);
    m_searchButton->setHidden(!analysis || !m_evaluator.isIdle() || m_evaluator.longSearchJob().isRunning() ||
                              !canSearchLonger(verdict, draftResult.recipe.rules));
    m_statistics->setHidden(isRefused);
    m_statistics->showGrade(analysis);
}

QString VerdictCard::formatWarning() const
{
    const DraftResult& draftResult = *m_evaluator.result();
    if (draftResult.isOutdated)
        return tr("The project's templates or settings have changed since this board was made.");
    if (draftResult.level && draftResult.level->isFallback())
        return tr("This is a fallback level. %1").arg(formatAsSentence(draftResult.level->fallbackReason));
    return {};
}

void VerdictCard::showVerdict(const Verdict& verdict)
{
    const DraftResult& draftResult = *m_evaluator.result();
    const bool isFallback = draftResult.level && draftResult.level->isFallback() && verdict.isDeducible();
    if (isFallback)
        m_badge->setStatus(tr("Fair, by fallback"), Tone::Warn);
    else
        m_badge->setStatus(verdict.isDeducible() ? tr("Fair: one solution")
                                                 : QString::fromStdString(formatVerdictHeadline(verdict)),
                           getVerdictTone(verdict));
    const std::string explanation =
        narrateVerdict(verdict, draftResult.puzzle, draftResult.recipe.rules, m_evaluator.valueNames());
    m_reason->setText((QString::fromStdString(explanation) + ' ' + formatWarning()).trimmed());
}

void VerdictCard::showSolutions(const Verdict& verdict)
{
    m_solutions->setHidden(!verdict.secondSolution);
    if (!verdict.solution || !verdict.secondSolution)
        return;
    const DraftResult& draftResult = *m_evaluator.result();
    const CellSet differing = verdict.solution->findDifferingCells(*verdict.secondSolution);
    for (const bool isFirst : {true, false}) {
        const Grid& solution = isFirst ? *verdict.solution : *verdict.secondSolution;
        BoardScene scene(solution.order());
        scene.runes = draftResult.getRunes();
        if (draftResult.level)
            scene.copyRunes(*draftResult.level);
        scene.fillCells(solution.filledCells(), solution, CellStyle::Solution);
        scene.fillCells(differing, solution, CellStyle::Clue);
        scene.tintCells(differing, Tint::fromTone(isFirst ? Tone::Accent : Tone::Warn));
        m_solutionBoards[isFirst ? 0 : 1]->setScene(std::move(scene));
    }
}

} // namespace runegrid::inline ui
