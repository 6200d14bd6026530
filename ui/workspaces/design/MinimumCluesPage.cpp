#include "ui/workspaces/design/MinimumCluesPage.h"

#include "generator/search/BaseLevel.h"
#include "generator/text/Narration.h"
#include "generator/validation/ClueConstraints.h"
#include "model/project/ProjectEdits.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/controls/EmptyState.h"
#include "ui/widgets/controls/ProgressStrip.h"
#include "ui/widgets/controls/SeedField.h"
#include "ui/widgets/groups/GroupPicker.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedLayout>

#include <cmath>

namespace runegrid::inline ui {

MinimumCluesPage::MinimumCluesPage(Document& document, Navigator& navigator, QWidget* parent)
    : DesignPage(document, navigator, parent),
      m_group(new GroupPicker),
      m_rules(new EnumCombo<Rules>),
      m_maximumTier(new EnumCombo<Tier>),
      m_seed(new SeedField),
      m_timeLimitSeconds(new QSpinBox),
      m_progress(new ProgressStrip(m_job, ProgressStrip::StopMode::KeepBest)),
      m_result(new QStackedLayout),
      m_headline(makeLabel({}, TextRole::Title)),
      m_proofBadge(new Badge),
      m_board(new BoardWidget),
      m_detail(makeParagraph()),
      m_open(new QPushButton(tr("Open in Level"))),
      m_add(new QPushButton(tr("Add to campaign")))
{
    installRow(this, {createSettingsCard(), {createResultCard(), 1}}, spacing::margin);

    m_countdownTimer.setInterval(200);
    connect(&m_countdownTimer, &QTimer::timeout, this, &MinimumCluesPage::updateCountdown);
    connect(&m_job, &Job::runningChanged, this,
            [this](bool running) { running ? m_countdownTimer.start() : m_countdownTimer.stop(); });
    connect(m_open, &QPushButton::clicked, this, [this] { m_navigator.openLevel(*m_level); });
    connect(m_add, &QPushButton::clicked, this, &MinimumCluesPage::addToCampaign);
}

Card* MinimumCluesPage::createSettingsCard()
{
    setAccessibleInfo(m_group, "fewestGroup", tr("Group"), tr("The group whose table is searched"));
    m_group->setGroup("D4");
    setAccessibleInfo(m_rules, "fewestRules", tr("Rules"), tr("What the player sees and knows"));
    for (const Rules rules : enumValues<Rules>())
        m_rules->setExplanation(rules, QString::fromStdString(explainRules(rules)));
    setAccessibleInfo(
        m_maximumTier, "fewestWithin", tr("Solvable within"),
        tr("The hardest tier that the player may need. Search asks only for a single solution."));
    for (const Tier tier : enumValues<Tier>())
        m_maximumTier->setExplanation(tier, QString::fromStdString(explainTier(tier)));
    m_maximumTier->setValue(Tier::Search);
    setAccessibleInfo(m_timeLimitSeconds, "fewestSeconds", tr("Time limit"),
                      tr("The search ends sooner if it proves its answer"));
    m_timeLimitSeconds->setRange(1, 3600);
    m_timeLimitSeconds->setValue(60);
    m_timeLimitSeconds->setSuffix(tr(" s"));
    QPushButton* start = makePrimaryButton(tr("Search"));
    setAccessibleInfo(start, "findFewest", tr("Search"), tr("Search for the fewest clues"));
    connect(start, &QPushButton::clicked, this, &MinimumCluesPage::startSearch);

    auto* card = new Card(tr("Fewest clues"));
    card->setFixedWidth(330);
    QFormLayout* form = card->addForm();
    form->addRow(tr("Group"), m_group);
    form->addRow(tr("Rules"), m_rules);
    form->addRow(tr("Solvable within"), m_maximumTier);
    form->addRow(tr("Seed"), m_seed);
    form->addRow(tr("Time limit"), m_timeLimitSeconds);
    card->body()->addWidget(start);
    card->body()->addWidget(
        makeParagraph(tr("Up to order 8 the minimum is usually proven within seconds. Above that "
                         "you get the best found, and a count that no board can go below.")));
    card->body()->addStretch();
    return card;
}

Card* MinimumCluesPage::createResultCard()
{
    m_headline->setObjectName("fewestCount");
    m_proofBadge->setObjectName("fewestProof");
    m_board->setInteractive(false);
    m_board->setAccessibleName(tr("The board with the fewest clues found"));
    setAccessibleInfo(m_open, "openFewest", tr("Open in Level"), tr("Look at this board on the workbench"));
    setAccessibleInfo(m_add, "addFewest", tr("Add to campaign"),
                      tr("Add this board after the campaign's last level"));

    auto* heading = makeRow({m_headline, {m_proofBadge, 0, Qt::AlignVCenter}, stretchItem});
    auto* footer = makeRow({{m_detail, 1}, m_open, m_add});
    auto* best = new QWidget;
    installColumn(best, {heading, {m_board, 1}, footer});

    auto* card = new Card;
    card->body()->addLayout(m_result, 1);
    card->body()->addWidget(m_progress);
    m_result->addWidget(
        new EmptyState(Icon::Search, tr("How few clues can a table have?"),
                       tr("Choose a group and search. The best board shows here as it improves.")));
    m_result->addWidget(best);
    return card;
}

void MinimumCluesPage::startSearch()
{
    using Outcome = Result<std::pair<Level, FewestClues>>;
    m_level.reset();
    m_open->setEnabled(false);
    m_add->setEnabled(false);
    m_deadline.emplace(m_timeLimitSeconds->value());
    m_job.start(
        [this, group = &m_group->group(), rules = m_rules->value(), maximumTier = m_maximumTier->value(),
         seed = m_seed->seed(), profile = m_document.project().library->players.selectedProfile()](
            const JobContext& context) -> Outcome {
            const Result<Level> start = generateBaseLevel(*group, rules, seed);
            if (!start)
                return start.error();
            FewestCluesOptions options{.maxTier = maximumTier, .seed = seed, .stop = context.stop};
            options.onPartialResult = [&, lastPosted = FewestClues()](const FewestClues& best) mutable {
                if (std::exchange(lastPosted, best) != best)
                    context.post([this, level = *start, best] { showBestResult(level, best); });
            };
            const FewestClues searchResult = searchFewestClues(start->board, rules, options);
            return std::pair(withClues(*start, searchResult.clues, profile), searchResult);
        },
        [this](const Outcome& outcome) {
            if (!outcome)
                return m_navigator.prompts().showError(tr("The search could not start"),
                                                       QString::fromStdString(outcome.error().message));
            m_level = outcome->first;
            showBestResult(outcome->first, outcome->second);
        });
    updateCountdown();
}

void MinimumCluesPage::updateCountdown()
{
    m_progress->setText(tr("Searching, %1 s left").arg(std::ceil(m_deadline->remainingSeconds())));
    if (m_deadline->token().stop_requested())
        stopSearch();
}

void MinimumCluesPage::showBestResult(const Level& level, const FewestClues& searchResult)
{
    Board board = level.board;
    board.clues = searchResult.clues;
    m_board->setScene(BoardScene::fromPuzzle(board, level.recipe.rules));
    m_headline->setText(tr("%1 with %2")
                            .arg(QString::fromStdString(level.recipe.group))
                            .arg(formatClueCount(searchResult.clues.size())));
    if (searchResult.isProven())
        m_proofBadge->setStatus(tr("Proven fewest"), Tone::Good);
    else
        m_proofBadge->setStatus(m_level ? tr("Best found, not proven") : tr("Best so far"), Tone::Accent);
    const QString lowerBoundText = tr("No fair board has fewer than %1.").arg(searchResult.lowerBound);
    m_detail->setText(m_level ? tr("%1 This one is of tier %2, with an effort of %3.")
                                    .arg(lowerBoundText, QString::fromUtf8(enumToString(level.tier)))
                                    .arg(formatEffort(level.effort))
                              : lowerBoundText);
    m_open->setEnabled(m_level.has_value());
    m_add->setEnabled(m_level.has_value());
    m_result->setCurrentIndex(1);
}

void MinimumCluesPage::addToCampaign()
{
    const int number = getNextLevelNumber(m_document.project());
    const auto putResult = m_document.tryEditProject(tr("Add level"), [&](Project& project) {
        return putLevel(project, number, *m_level, Origin::Handmade);
    });
    if (!putResult)
        return m_navigator.prompts().showError(tr("The level was not added"),
                                               QString::fromStdString(putResult.error().message));
    m_navigator.showStatus(tr("Added as level %1").arg(number));
}

} // namespace runegrid::inline ui
