#include "ui/workspaces/design/TeachingPage.h"

#include "generator/text/Narration.h"
#include "model/project/ProjectEdits.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardGallery.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/ProgressStrip.h"
#include "ui/widgets/controls/SeedField.h"
#include "ui/workspaces/design/PriorityList.h"
#include "ui/workspaces/design/TeachingChart.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace runegrid::inline ui {

TeachingPage::TeachingPage(Document& document, Navigator& navigator, QWidget* parent)
    : DesignPage(document, navigator, parent),
      m_order(new PriorityList("teachingOrder", tr("Teaching order"))),
      m_practiceLevelCount(new QSpinBox),
      m_seed(new SeedField),
      m_strict(new QCheckBox(tr("Each level strictly needs its technique"))),
      m_sequence(new Card(tr("Onboarding sequence"))),
      m_warningBanner(new Banner),
      m_lessons(new BoardGallery),
      m_lock(new QCheckBox(tr("Lock them"))),
      m_use(new QPushButton),
      m_chart(new TeachingChart)
{
    fillSequenceCard();
    auto* results = makeColumn({m_sequence, {m_chart, 1}});
    installRow(this, {createSettingsCard(), {results, 1}}, spacing::margin);

    connect(m_order, &PriorityList::edited, this, [this] {
        m_document.editProject(tr("Change teaching order"), [&](Project& project) {
            project.teachingOrder = castElements<Technique>(m_order->checkedValues());
        });
    });
    connect(m_chart, &TeachingChart::levelOpened, this,
            [this](const std::string& id) { m_navigator.openProjectLevel(id); });
    connect(m_lessons, &BoardGallery::itemOpened, this,
            [this](int index) { m_navigator.openLevel(m_progression.lessons[index].level); });
    showProgression({});
}

Card* TeachingPage::createSettingsCard()
{
    setAccessibleInfo(m_practiceLevelCount, "practiceLevels", tr("Practice levels"),
                      tr("Further levels that bring in no new technique"));
    m_practiceLevelCount->setRange(0, maxLessons - static_cast<int>(enumValues<Technique>().size()));
    m_practiceLevelCount->setValue(2);
    setAccessibleInfo(
        m_strict, "strictLessons", m_strict->text(),
        tr("No other technique up to its tier can stand in. Otherwise the explained solve only has "
           "to use it, "
           "which allows smaller boards."));
    QPushButton* generate =
        setUpButton(makePrimaryButton(tr("Generate a sequence")), "generateSequence",
                    tr("Make levels that each bring in one technique and revisit the earlier ones"),
                    [this] { startSearch(); });

    auto* card = new Card(tr("Teaching order"));
    card->setFixedWidth(330);
    card->body()->addWidget(
        makeParagraph(tr("Tick techniques in the order that players should meet them. With none "
                         "ticked, any order will do, and a sequence goes from easy to hard.")));
    card->body()->addWidget(m_order, 1);
    QFormLayout* form = card->addForm();
    form->addRow(tr("Practice levels"), m_practiceLevelCount);
    form->addRow(tr("Seed"), m_seed);
    card->body()->addWidget(m_strict);
    card->body()->addWidget(generate);
    return card;
}

void TeachingPage::fillSequenceCard()
{
    setAccessibleInfo(m_lock, "lockLessons", tr("Lock them"),
                      tr("Lock the levels as they go into the campaign"));
    setUpButton(m_use, "useSequence", tr("Make these the campaign's first levels, in place of those it has"),
                [this] { applySequence(); });
    m_warningBanner->setObjectName("sequenceShortfall");
    setAccessibleInfo(m_lessons, "lessons", tr("The levels of the sequence"));
    m_lessons->setThumbnailSide(116);
    m_lessons->setSingleRow();
    m_lessons->setPlaceholder(tr("Generate a sequence, or start from the example."));
    auto* progress = new ProgressStrip(m_job, ProgressStrip::StopMode::KeepBest);
    progress->setText(tr("Searching"));
    QPushButton* example = setUpButton(
        new QPushButton(tr("Show the example")), "showExample",
        tr("Ten ready-made levels under latin rules, from the last cell to forcing chains"), [this] {
            m_job.start([](const JobContext&) { return loadExampleProgression(); },
                        [this](const Progression& progression) { showProgression(progression); });
        });
    m_sequence->addHeaderWidget(example);
    m_sequence->addHeaderWidget(m_lock);
    m_sequence->addHeaderWidget(m_use);
    m_sequence->body()->addWidget(m_lessons);
    m_sequence->body()->addWidget(m_warningBanner);
    m_sequence->body()->addWidget(progress);
}

void TeachingPage::refresh()
{
    const Project& project = m_document.project();
    std::vector<PriorityList::Choice> choices;
    for (const Technique technique : enumValues<Technique>()) {
        const bool isOffered =
            (TechniqueSet::makeUpToTier(Tier::Chains, project.campaign.rules) | patternTechniques)
                .contains(technique);
        if (isOffered || std::ranges::count(project.teachingOrder, technique) > 0) {
            choices.push_back({static_cast<int>(technique),
                               QString::fromStdString(getTechniqueName(technique)),
                               QString::fromStdString(explainTechnique(technique))});
        }
    }
    m_order->setChoices(choices, castElements<int>(project.teachingOrder));
    m_chart->updateChart(m_document.state().project);
}

std::vector<Technique> TeachingPage::getTeachingOrder() const
{
    const Project& project = m_document.project();
    return project.teachingOrder.empty() ? getDefaultTeachingOrder(project.campaign.rules)
                                         : project.teachingOrder;
}

void TeachingPage::startSearch()
{
    ProgressionOptions options;
    options.rules = m_document.project().campaign.rules;
    options.teachingOrder = getTeachingOrder();
    options.requestedLevelCount =
        static_cast<int>(options.teachingOrder.size()) + m_practiceLevelCount->value();
    options.strict = m_strict->isChecked();
    options.seed = m_seed->seed();
    m_job.start(
        [this, options, library = m_document.project().library](const JobContext& context) mutable {
            options.stop = context.stop;
            options.onPartialResult = [&](const Progression& partialResult) {
                context.reportProgress(static_cast<int>(partialResult.lessons.size()),
                                       options.requestedLevelCount);
                context.post([this, partialResult] { showProgression(partialResult); });
            };
            return buildProgression(options, *library);
        },
        [this](const Result<Progression>& progression) {
            showProgression(progression ? *progression : Progression{{}, progression.error().message});
        });
    showProgression({});
}

void TeachingPage::showProgression(const Progression& progression)
{
    m_progression = progression;
    std::vector<GalleryItem> items;
    for (const Lesson& lesson : progression.lessons) {
        GalleryItem& item = items.emplace_back();
        item.scene = BoardScene::fromLevel(lesson.level);
        item.title = QString::fromStdString(getTechniqueName(lesson.technique));
        const QString usageText = lesson.isPractice ? tr("practises it")
                                  : lesson.isNeeded ? tr("needs it")
                                                    : tr("uses it");
        item.caption = tr("Level %1 %2").arg(items.size()).arg(usageText);
        item.toolTip = QString::fromStdString(toDisplayString(lesson));
    }
    m_use->setText(items.size() > 1 ? tr("Use as levels 1–%1").arg(items.size()) : tr("Use in the campaign"));
    m_use->setEnabled(!items.empty() && !m_job.isRunning());
    m_lock->setEnabled(m_use->isEnabled());
    m_lessons->setItems(std::move(items));
    m_warningBanner->showMessage(QString::fromStdString(progression.incompleteReason), Tone::Warn);
}

void TeachingPage::applySequence()
{
    const int lessonCount = static_cast<int>(m_progression.lessons.size());
    bool replacesUserLevels = false;
    bool hasLockedLevel = false;
    for (const NumberedLevel& level : m_document.project().levels) {
        replacesUserLevels |= level.number <= lessonCount && level.entry->origin != Origin::Planned;
        hasLockedLevel |= level.number <= lessonCount && level.entry->locked;
    }
    const Question question{
        tr("Replace your own levels?"),
        trPlural("The first level was chosen or made by hand. Replacing it can be undone.",
                 "Some of the first %n levels were chosen or made by hand. Replacing them can be undone.",
                 lessonCount),
        {tr("&Replace")}};
    // With a locked level the edit fails, so there is nothing to confirm.
    if (replacesUserLevels && !hasLockedLevel && !m_navigator.prompts().askQuestion(question))
        return;
    const Result<> applied = m_document.tryEditProject(tr("Use onboarding sequence"), [&](Project& project) {
        Result<> stored = applyProgression(project, m_progression);
        lockLevels(project, getIdsInRange(project, 1, lessonCount), m_lock->isChecked());
        return stored;
    });
    if (!applied)
        return m_navigator.prompts().showError(tr("The levels were not changed"), applied.error());
    m_navigator.showStatus(tr("The sequence now opens the campaign"));
}

} // namespace runegrid::inline ui
