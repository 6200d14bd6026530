#include "ui/workspaces/campaign/ChapterForm.h"

#include "generator/text/Narration.h"
#include "model/base/Limits.h"
#include "model/project/ChapterEdits.h"
#include "model/project/Curve.h"
#include "model/project/SlotPlan.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/DurationSpinBox.h"
#include "ui/workspaces/campaign/CampaignForms.h"
#include "ui/workspaces/campaign/NameSources.h"
#include "ui/workspaces/campaign/ScheduleEditor.h"

#include <QDateEdit>

namespace runegrid::inline ui {
namespace {

/// A curve of one point gains a second, so that its two ends are independent.
void setRampEnd(Chapter& chapter, bool isLast, int seconds)
{
    if (chapter.curve.size() == 1) {
        const int oldSeconds = chapter.curve.front().seconds;
        chapter.curve = {{1, oldSeconds}};
        addCurvePoint(chapter, {chapter.levelCount, oldSeconds});
    }
    (isLast ? chapter.curve.back() : chapter.curve.front()).seconds = seconds;
}

} // namespace

ChapterForm::ChapterForm(Document& document, QWidget* parent) : QWidget(parent), m_document(document)
{
    m_form = new FormBinder<Chapter>(
        this, [this]() -> const Chapter& { return getChapter(); },
        [this](const QString& undoText, const auto& edit, const QString& mergeKey) {
            editChapter(undoText, edit, mergeKey);
        });
    m_form->connectEndMerge(document);
    connect(m_form, &FormBinderBase::rejected, this, &ChapterForm::rejected);

    auto* left = new QVBoxLayout;
    addGeneralFields(*left);
    addRhythmFields(*left);
    left->addStretch();
    auto* right = new QVBoxLayout;
    addContentFields(*right);
    right->addStretch();
    installRow(this, {{left, 2}, {right, 3}}, 2 * spacing::margin)
        ->setContentsMargins(0, 0, spacing::gap / 2, 0);
    alignFormLabels(*left);
    alignFormLabels(*right);
}

void ChapterForm::showChapter(const std::string& chapterId)
{
    // Pending text belongs to the previous chapter.
    if (chapterId != m_chapterId && findChapter(m_document.project().campaign, m_chapterId) != nullptr) {
        for (NameListField* field : findChildren<NameListField*>())
            field->discardText();
    }
    m_chapterId = chapterId;
    m_form->refresh();
}

/// Falls back to the first chapter while the form is hidden and out of date.
const Chapter& ChapterForm::getChapter() const
{
    const Campaign& campaign = m_document.project().campaign;
    return campaign.chapters[findChapterIndex(campaign, m_chapterId).value_or(0)];
}

void ChapterForm::editChapter(const QString& undoText, const std::function<void(Chapter&)>& edit,
                              const QString& mergeKey)
{
    m_document.editProject(
        undoText,
        [&](Project& project) {
            if (Chapter* chapter = findChapter(project.campaign, m_chapterId))
                edit(*chapter);
            assignChapters(project);
        },
        mergeKey.isEmpty() ? mergeKey : mergeKey + QString::fromStdString(m_chapterId));
}

void ChapterForm::addGeneralFields(QBoxLayout& column)
{
    QFormLayout* layout = m_form->addSection(column, tr("Chapter"));
    auto* name = new QLineEdit;
    applyFieldInfo(name, {"chapterName", tr("Chapter name"), tr("Players may see it: packs export it.")});
    layout->addRow(tr("Name"), name);
    connect(name, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (!text.trimmed().isEmpty())
            editChapter(
                tr("Rename a chapter"), [&](Chapter& chapter) { chapter.name = text.toStdString(); },
                "chapterName");
    });
    connect(name, &QLineEdit::editingFinished, this, [this] {
        m_document.endMerge();
        m_form->refresh();
    });

    QSpinBox* levelCount = makeSpinBox(1, maxLevelNumber);
    applyFieldInfo(
        levelCount,
        {"chapterLevelCount", tr("Planned levels"),
         tr("Adds or removes levels before the finale. Locked, approved and edited levels stay.")});
    layout->addRow(tr("Levels"), levelCount);
    connect(levelCount, &QSpinBox::valueChanged, this,
            [this](int count) { emit resizeRequested(m_chapterId, count); });
    m_form->addRefreshCallback([this, name, levelCount] {
        if (name->text().toStdString() != getChapter().name)
            name->setText(QString::fromStdString(getChapter().name));
        setSpinBoxValueSilently(*levelCount, getChapter().levelCount);
    });
    m_form->addField(new QCheckBox,
                     {"chapterFits", tr("Fit to the curve"),
                      tr("Each level's clues are adjusted until its time is within 10% of its target. "
                         "Otherwise the clue share decides."),
                      tr("Turn fitting on or off")},
                     &Chapter::fitsEffort);
}

void ChapterForm::addRhythmFields(QBoxLayout& column)
{
    QFormLayout* layout = m_form->addSection(column, tr("Rhythm"));
    const QString rampExplanation =
        tr("An end of the chapter's curve. Type minutes, such as 2.5 or 2:30, or seconds, such as 150 s.");
    m_form->addField(
        new DurationSpinBox, {"rampStart", tr("Ramp from"), rampExplanation, tr("Change a chapter's ramp")},
        [](const Chapter& chapter) { return chapter.curve.front().seconds; },
        [](Chapter& chapter, int seconds) { setRampEnd(chapter, false, seconds); });
    m_form->addField(
        new DurationSpinBox, {"rampEnd", tr("Ramp to"), rampExplanation, tr("Change a chapter's ramp")},
        [](const Chapter& chapter) { return chapter.curve.back().seconds; },
        [](Chapter& chapter, int seconds) { setRampEnd(chapter, true, seconds); });
    m_form->addField(makeIntervalBox(),
                     {"breatherInterval", tr("Breather"), tr("A breather takes 70% of the curve's time."),
                      tr("Change a chapter's breathers")},
                     &Chapter::breatherInterval);
    auto* rhythm = new NameListField(makePercentSource());
    rhythm->setPlaceholderText(tr("Even"));
    m_form->addField(
        rhythm,
        {"chapterRhythm", tr("Cycle, %"),
         tr("Percentages of the curve that the levels take in turn. With a start date, seven are Monday to "
            "Sunday."),
         tr("Change a chapter's cycle")},
        [](const Chapter& chapter) {
            NameListField::Names percents;
            std::ranges::transform(chapter.rhythm, std::back_inserter(percents),
                                   [](int percent) { return std::to_string(percent); });
            return percents;
        },
        [](Chapter& chapter, const NameListField::Names& percents) {
            chapter.rhythm.clear();
            std::ranges::transform(percents, std::back_inserter(chapter.rhythm),
                                   [](const std::string& percent) { return std::stoi(percent); });
        });
    m_form->addField(new QCheckBox,
                     {"chapterFinale", tr("End with a finale"),
                      tr("The last level takes a quarter longer than the chapter's highest target."),
                      tr("Turn a finale on or off")},
                     &Chapter::hasFinale);
    addDateFields(*layout);
}

void ChapterForm::addDateFields(QFormLayout& layout)
{
    auto* date = new QDateEdit(QDate::currentDate());
    date->setDisplayFormat("yyyy-MM-dd");
    date->setKeyboardTracking(false);
    applyFieldInfo(date,
                   {"chapterStartDate", tr("Start date"), tr("The date of the chapter's first level.")});
    const auto getDateText = [date] { return date->date().toString(Qt::ISODate).toStdString(); };
    QCheckBox* isDaily = m_form->addField(
        new QCheckBox,
        {"chapterIsDaily", tr("One level a day"), tr("Each level gets a date, which packs export."),
         tr("Turn dates on or off")},
        [](const Chapter& chapter) { return !chapter.startDate.empty(); },
        [getDateText](Chapter& chapter, bool isDated) {
            chapter.startDate = isDated ? getDateText() : std::string();
        });
    layout.addRow(tr("Start date"), date);
    connect(date, &QDateEdit::dateChanged, this, [this, getDateText] {
        editChapter(
            tr("Change a start date"), [&](Chapter& chapter) { chapter.startDate = getDateText(); },
            "chapterStartDate");
    });
    m_form->addRefreshCallback([this, date, isDaily] {
        const QSignalBlocker signalBlocker(date);
        date->setEnabled(isDaily->isChecked());
        if (isDaily->isChecked())
            date->setDate(QDate::fromString(QString::fromStdString(getChapter().startDate), Qt::ISODate));
    });
}

void ChapterForm::addContentFields(QBoxLayout& column)
{
    auto* schedule = new ScheduleEditor([this](const auto& change, const QString& mergeKey) {
        editChapter(
            tr("Edit a chapter's groups"), [&](Chapter& chapter) { change(chapter.schedule); }, mergeKey);
    });
    connect(schedule, &ScheduleEditor::rejected, this, &ChapterForm::rejected);
    connect(schedule, &ScheduleEditor::editingFinished, this, [this] { m_document.endMerge(); });
    m_form->addRefreshCallback(
        [this, schedule] { schedule->showSchedule(getChapter().schedule, getChapter().levelCount); });
    m_form->addSection(column, tr("Groups, by level within the chapter"))->addRow(schedule);
    m_form->addField(
        makeComboBox({tr("In turn"), tr("Any that reaches the target")}),
        {"chapterGroupOrder", tr("Taken"),
         tr("From a pool, each level takes a group that can reach its target, and neighbours differ where "
            "they can."),
         tr("Change how groups are taken")},
        [](const Chapter& chapter) { return chapter.usesGroupPool; },
        [](Chapter& chapter, int index) { chapter.usesGroupPool = index == 1; });

    m_form->addSection(column, tr("Levels"));
    auto* templates = new NameListField(makeTemplateNameSource(m_document, true));
    templates->setPlaceholderText(tr("By phase, as in Settings"));
    m_form->addField(templates,
                     {"chapterTemplates", tr("Templates"), tr("The chapter's levels take these in turn."),
                      tr("Edit a chapter's templates")},
                     &Chapter::templates);
    m_form->addField(makeExplainedCombo<Rules>(explainRules, tr("The campaign's")),
                     {"chapterRules", tr("Rules"), tr("What players see and know in this chapter."),
                      tr("Change a chapter's rules")},
                     &Chapter::rules);
    m_form->addField(makeExplainedCombo<Tier>(explainTier, tr("From phase")),
                     {"chapterTierCap", tr("Tier cap"),
                      tr("The hardest kind of technique that a level may need."),
                      tr("Change a chapter's tier cap")},
                     &Chapter::tierCap);
    auto* lessons = new NameListField(makePatternNameSource());
    lessons->setPlaceholderText(tr("No new pattern"));
    m_form->addField(
        lessons,
        {"chapterLessons", tr("Teaches"),
         tr("Each pattern gets a lesson and a revisit at the chapter's start, and counts from then on."),
         tr("Edit a chapter's lessons")},
        [](const Chapter& chapter) { return formatEnumNames(chapter.lessons); },
        [](Chapter& chapter, const NameListField::Names& names) {
            chapter.lessons = parseEnumNames<Technique>(names);
        });
    QSpinBox* patternInterval = m_form->addField(makeIntervalBox(),
                                                 {"patternInterval", tr("Needs a pattern"),
                                                  tr("Under assisted rules, these levels cannot be finished "
                                                     "without a pattern, wherever their targets allow it."),
                                                  tr("Change which levels need a pattern")},
                                                 &Chapter::patternInterval);
    m_form->addRefreshCallback([this, patternInterval] {
        patternInterval->setEnabled(getChapter().rules.value_or(m_document.project().campaign.rules) ==
                                    Rules::Assisted);
    });
}

} // namespace runegrid::inline ui
