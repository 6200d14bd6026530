#include "ui/dialogs/impact/ImpactDialog.h"

#include "generator/campaign/Alternatives.h"
#include "model/puzzle/BoardHash.h"
#include "ui/dialogs/impact/ImpactView.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/controls/EmptyState.h"
#include "ui/widgets/controls/ProgressStrip.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>

#include <unordered_map>

namespace runegrid::inline ui {
namespace {

QString formatImpactDetails(const Impact& impact)
{
    int visibleCount = 0;
    double effortSumBefore = 0;
    double effortSumAfter = 0;
    int lostApprovalCount = 0;
    for (const LevelChange& change : impact.changes) {
        if (!change.isVisible())
            continue;
        ++visibleCount;
        effortSumBefore += change.before->level.effort;
        effortSumAfter += change.after->level.effort;
        lostApprovalCount += change.before->approved && !change.after->approved ? 1 : 0;
    }
    QStringList parts;
    if (visibleCount > 0) {
        const QString before = formatEffort(effortSumBefore / visibleCount);
        const QString after = formatEffort(effortSumAfter / visibleCount);
        parts << ImpactDialog::tr("Red clues go and green ones come.")
              << (before == after ? ImpactDialog::tr("Mean effort stays at %1.").arg(before)
                                  : ImpactDialog::tr("Mean effort goes from %1 to %2.").arg(before, after));
    }
    if (lostApprovalCount > 0)
        parts << ImpactDialog::tr("%1 would lose approval.")
                     .arg(LevelFormatter::formatLevelCount(lostApprovalCount));
    if (impact.lockedCount > 0)
        parts << trPlural("%n locked level is left alone.", "%n locked levels are left alone.",
                          impact.lockedCount);
    if (impact.handmadeCount > 0)
        parts << trPlural("%n handmade level is left alone.", "%n handmade levels are left alone.",
                          impact.handmadeCount);
    if (!impact.failedLevels.empty())
        parts << ImpactDialog::tr("%1 cannot be generated and will not change. Level %2: %3")
                     .arg(LevelFormatter::formatLevelCount(std::ssize(impact.failedLevels)),
                          QString::number(impact.failedLevels.front().number),
                          formatAsSentence(impact.failedLevels.front().reason));
    return parts.join(' ');
}

} // namespace

ImpactDialog* ImpactDialog::reviewRegeneration(Document& document, Project proposed, const QString& text,
                                               QWidget* parent)
{
    const auto computeImpact = [](const Project& project, const JobContext& context) {
        return computeRegenerationImpact(project, context);
    };
    return new ImpactDialog(document, std::move(proposed), text, computeImpact, parent);
}

ImpactDialog* ImpactDialog::reviewReplanning(Document& document, LevelIds ids, QWidget* parent)
{
    const auto computeImpact = [ids = std::move(ids)](const Project& project, const JobContext& context) {
        return computeReplanImpact(project, ids, context);
    };
    return new ImpactDialog(document, document.project(), tr("Plan levels afresh"), computeImpact, parent);
}

ImpactDialog* ImpactDialog::reviewRerolling(Document& document, LevelIds ids, bool keepTables,
                                            QWidget* parent)
{
    const auto computeImpact = [ids = std::move(ids), keepTables](const Project& project,
                                                                  const JobContext& context) {
        return computeRerollImpact(project, ids, keepTables ? RerollMode::KeepTable : RerollMode::NewTable,
                                   context);
    };
    return new ImpactDialog(document, document.project(), tr("Reroll levels"), computeImpact, parent);
}

ImpactDialog::ImpactDialog(Document& document, Project proposed, const QString& text,
                           ImpactFunction computeImpact, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_proposed(std::move(proposed)),
      m_headline(makeLabel(tr("Working out what would change"), TextRole::Title)),
      m_details(makeParagraph()),
      m_shippedBanner(new Banner),
      m_pages(new QStackedLayout),
      m_message(new EmptyState(Icon::Refresh, {}, tr("Nothing changes until you accept."))),
      m_view(new ImpactView)
{
    setWindowTitle(text);
    setAttribute(Qt::WA_DeleteOnClose);
    m_headline->setObjectName("impactHeadline");
    m_details->setObjectName("impactDetails");
    m_shippedBanner->setObjectName("impactShipped");
    auto* progress = new ProgressStrip(m_job);
    progress->setText(tr("Generating levels"));
    auto* card = new Card;
    card->body()->addLayout(m_pages);
    m_pages->addWidget(m_message);
    m_pages->addWidget(m_view);

    installColumn(this, {m_headline, m_details, m_shippedBanner, progress, {card, 1}, makeButtons()},
                  styleDefault, styleDefault);
    resize(m_view->computeWidth(4) + 6 * spacing::margin, 620);

    connect(progress, &ProgressStrip::cancelled, this, &QDialog::reject);
    connect(m_view, &ImpactView::checkStatesChanged, this, &ImpactDialog::refreshButtons);
    // The proposal is derived from the current project, so it is invalid once the project changes.
    connect(&document, &Document::projectChanged, this, &QDialog::reject);
    m_job.start([computeImpact = std::move(computeImpact), project = m_proposed](
                    const JobContext& context) { return computeImpact(*project, context); },
                [this](Result<Impact> impact) { showImpact(std::move(impact)); });
    refreshButtons();
    open();
}

QWidget* ImpactDialog::makeButtons()
{
    m_checkButtons = new QWidget;
    auto* checkLayout = new QHBoxLayout(m_checkButtons);
    checkLayout->setContentsMargins({});
    const auto addCheckButton = [&](const char* name, const QString& text, const QString& explanation,
                                    const ImpactView::ChangePredicate& predicate) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        setAccessibleInfo(button, name, text, explanation);
        connect(button, &QPushButton::clicked, this, [this, predicate] { m_view->checkChanges(predicate); });
        checkLayout->addWidget(button);
    };
    addCheckButton("tickAll", tr("All"), tr("Tick every level."), [](const LevelChange&) { return true; });
    addCheckButton("tickDrafts", tr("Drafts only"), tr("Leave approved levels as they are."),
                   [](const LevelChange& change) { return !change.before->approved; });
    addCheckButton("tickNone", tr("None"), tr("Tick no level."), [](const LevelChange&) { return false; });

    m_accept = makePrimaryButton({});
    m_accept->setObjectName("acceptImpact");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImpactDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* bar = new QWidget;
    installRow(bar, {m_checkButtons, {buttons, 1}});
    return bar;
}

void ImpactDialog::showImpact(Result<Impact> impact)
{
    if (!impact) {
        m_headline->setText(tr("The levels cannot be generated"));
        m_message->setMessage({}, formatAsSentence(impact.error().message));
        return;
    }
    m_ready = true;
    m_details->setText(formatImpactDetails(*impact));
    warnOfShippedBoards(impact->changes);
    m_view->setChanges(std::move(impact->changes));
    if (m_view->count() == 0) {
        m_headline->setText(tr("No board would change"));
        m_message->setMessage({}, tr("There is nothing to compare."));
    } else {
        m_headline->setText(tr("%1 would change").arg(LevelFormatter::formatLevelCount(m_view->count())));
        m_pages->setCurrentWidget(m_view);
        m_view->setFocus();
    }
    refreshButtons();
}

void ImpactDialog::warnOfShippedBoards(const std::vector<LevelChange>& changes)
{
    std::unordered_map<std::string_view, std::string_view> shippedHashesById;
    for (const LevelSnapshot& snapshot : m_proposed->shipped->levels)
        shippedHashesById.emplace(snapshot.id, snapshot.boardHash);
    LevelIds ids;
    for (const LevelChange& change : changes) {
        const auto shipped = shippedHashesById.find(change.before->id);
        if (shipped != shippedHashesById.end() && !haveSameBoard(change.before->level, change.after->level) &&
            shipped->second == computeBoardHash(change.before->level))
            ids.insert(change.before->id);
    }
    if (ids.empty())
        return;
    m_shippedBanner->showMessage(
        trPlural("%n shipped level would get a new board, which resets players' saved progress on it.",
                 "%n shipped levels would get a new board, which resets players' saved progress on them.",
                 std::ssize(ids)),
        Tone::Warn);
    const auto isUnshipped = [ids](const LevelChange& change) { return !ids.contains(change.before->id); };
    QPushButton* button = m_shippedBanner->addButton(
        tr("Keep shipped boards"), [this, isUnshipped] { m_view->checkChanges(isUnshipped); });
    button->setObjectName("tickUnshipped");
    button->setAutoDefault(false);
}

void ImpactDialog::refreshButtons()
{
    m_accept->setEnabled(m_ready);
    m_checkButtons->setEnabled(m_view->count() > 0);
    const int checkedCount = m_view->checkedCount();
    if (m_view->count() == 0)
        m_accept->setText(tr("Accept"));
    else if (checkedCount == m_view->count())
        m_accept->setText(tr("Accept all"));
    else
        m_accept->setText(tr("Accept %L1 of %L2").arg(checkedCount).arg(m_view->count()));
}

void ImpactDialog::accept()
{
    if (!m_ready)
        return;
    disconnect(&m_document, nullptr, this, nullptr);
    Project project = *m_proposed;
    applyChanges(project, m_view->acceptedChanges());
    m_document.setProject(windowTitle(), std::move(project));
    QDialog::accept();
}

} // namespace runegrid::inline ui
