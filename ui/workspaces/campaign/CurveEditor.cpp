#include "ui/workspaces/campaign/CurveEditor.h"

#include "model/base/Limits.h"
#include "model/project/Curve.h"
#include "model/project/ProjectEdits.h"
#include "model/project/SlotPlan.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/EffortFormat.h"
#include "ui/forms/FormBinder.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/DurationSpinBox.h"
#include "ui/widgets/plot/PlotWidget.h"

#include <QLabel>
#include <QToolButton>

#include <numeric>

namespace runegrid::inline ui {
namespace {

QToolButton* makeCurveToggle(Icon iconId, const QString& text)
{
    QToolButton* button = makeToolButton(iconId, text);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setCheckable(true);
    return button;
}

} // namespace

CurveEditor::CurveEditor(Document& document, const CampaignAudit& audit, QWidget* parent)
    : Card(tr("Difficulty curve"), parent),
      m_document(document),
      m_audit(audit),
      m_plot(new PlotWidget),
      m_zoom(makeCurveToggle(Icon::Search, tr("Zoom"))),
      m_preview(makeCurveToggle(Icon::Eye, tr("Preview"))),
      m_hint(makeLabel({}, TextRole::Caption)),
      m_handleFields(new QWidget),
      m_handleNumber(makeSpinBox(1, maxLevelNumber)),
      m_handleSeconds(new DurationSpinBox)
{
    m_plot->setObjectName("effortPlot");
    m_plot->setAccessibleName(tr("Effort against the target curve"));
    body()->addWidget(m_plot);
    addHeaderControls();
    connect(&audit, &CampaignAudit::stalenessChanged, this, &CurveEditor::showPlot);
    connectPlot();
}

void CurveEditor::addHeaderControls()
{
    setAccessibleInfo(m_preview, "previewEffort", tr("Preview"),
                      tr("Plot the effort that out-of-date levels will have once they are regenerated."));
    setAccessibleInfo(m_zoom, "zoomToChapter", tr("Zoom"), tr("Plot only the selected chapter."));
    setAccessibleInfo(m_handleNumber, "handleLevel", tr("Level of the handle"),
                      tr("The level at which the selected handle stands."));
    setAccessibleInfo(m_handleSeconds, "handleTime", tr("Time of the handle"),
                      tr("Type minutes, such as 2.5 or 2:30, or seconds, such as 150 s."));
    installRow(m_handleFields,
               {makeLabel(tr("Handle at level"), TextRole::Caption), m_handleNumber, m_handleSeconds},
               spacing::gap / 2);
    m_handleFields->hide();
    QToolButton* add = makeToolButton(Icon::Add, tr("Add a point to the selected chapter's curve"));
    add->setObjectName("addCurvePoint");
    QToolButton* importButton =
        makeToolButton(Icon::Import, tr("Import per-level targets from a spreadsheet…"));
    importButton->setObjectName("importTargetsButton");
    m_hint->setMinimumWidth(1);
    m_hint->setContentsMargins(0, 0, spacing::gap, 0);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_hint, m_handleFields, m_preview, m_zoom, add, importButton})
        addHeaderWidget(widget);

    connect(m_zoom, &QToolButton::toggled, this, &CurveEditor::showPlot);
    connect(m_preview, &QToolButton::toggled, this, &CurveEditor::showPlot);
    connect(add, &QToolButton::clicked, this, &CurveEditor::splitWidestSpan);
    connect(importButton, &QToolButton::clicked, this, &CurveEditor::targetImportRequested);
    for (QSpinBox* box : {m_handleNumber, m_handleSeconds}) {
        connect(box, &QSpinBox::valueChanged, this, [this] {
            if (m_selectedHandle)
                moveHandle(*m_selectedHandle, m_handleNumber->value(), m_handleSeconds->value());
            showHandleFields();
        });
        connect(box, &QSpinBox::editingFinished, this, [this] { m_document.endMerge(); });
    }
}

void CurveEditor::connectPlot()
{
    m_plot->setHoverText([this](PlotItem item) { return formatHoverText(item); });
    connect(m_plot, &PlotWidget::itemClicked, this, [this](PlotItem item) {
        selectHandle(findHandle(item));
        showHandleFields();
        if (m_selectedHandle) {
            m_handleSeconds->setFocus();
            m_handleSeconds->selectAll();
        } else if (const NumberedLevel* level = findLevelAt(item)) {
            emit levelClicked(std::string(level->entry->id));
        }
    });
    connect(m_plot, &PlotWidget::backgroundDoubleClicked, this, &CurveEditor::addPoint);
    connect(m_plot, &PlotWidget::handleDragged, this, [this](PlotItem item, QPointF value) {
        // An undo during the drag may have removed the handle.
        if (const std::optional<Handle> handle = findHandle(item)) {
            selectHandle(handle);
            moveHandle(*handle, qRound(value.x()), qRound(value.y() * secondsPerMinute));
        }
    });
    connect(m_plot, &PlotWidget::handleReleased, this, [this] { m_document.endMerge(); });
    connect(m_plot, &PlotWidget::handleRemoveRequested, this, [this](PlotItem item) {
        m_selectedHandle.reset();
        if (const std::optional<Handle> handle = findHandle(item))
            m_document.editProject(tr("Remove a point from the curve"), [&](Project& project) {
                removeCurvePoint(*findChapter(project.campaign, handle->chapterId), handle->pointIndex);
            });
    });
}

void CurveEditor::refresh()
{
    m_targetJob.start([project = m_document.state().project](
                          const JobContext& context) { return previewTargets(*project, context.stop); },
                      [this](std::vector<PlannedTarget> targets) {
                          m_targets = std::move(targets);
                          showPlot();
                      });
    showPlot();
}

void CurveEditor::setCurrentChapter(const std::string& chapterId)
{
    if (std::exchange(m_currentChapterId, chapterId) != chapterId && m_zoom->isChecked())
        showPlot();
}

void CurveEditor::showPlot()
{
    const Project& project = m_document.project();
    m_axes = ChapterAxis::makeAxes(project);
    m_zoom->setVisible(m_zoom->isChecked() || m_axes.size() > 1);
    if (m_zoom->isChecked() && !m_axes.empty()) {
        const ChapterAxis* current = findAxis(m_currentChapterId);
        m_axes = {current != nullptr ? *current : m_axes.front()};
    }
    const bool hasUnfittedChapter = std::ranges::any_of(m_axes, [&](const ChapterAxis& axis) {
        return !project.campaign.chapters[axis.chapterIndex].fitsEffort;
    });
    m_hint->setText(hasUnfittedChapter
                        ? tr("Some levels are not fitted · drag a handle to fit its chapter")
                        : tr("Drag or click a handle · double-click adds one · right-click removes it"));
    m_preview->setVisible(m_preview->isChecked() || !m_audit.staleLevels().empty());
    m_plot->setPlot(makeCurvePlot(
        {project, m_axes, m_targets, m_preview->isChecked() ? &m_audit.staleLevels() : nullptr}));
    showHandleFields();
}

void CurveEditor::selectHandle(const std::optional<Handle>& handle)
{
    m_selectedHandle = handle;
    if (handle && handle->chapterId != m_currentChapterId)
        emit chapterSelected(handle->chapterId);
}

void CurveEditor::showHandleFields()
{
    const ChapterAxis* axis = m_selectedHandle ? findAxis(m_selectedHandle->chapterId) : nullptr;
    const Chapter* chapter =
        axis != nullptr ? &m_document.project().campaign.chapters[axis->chapterIndex] : nullptr;
    if (chapter != nullptr && m_selectedHandle->pointIndex < std::ssize(chapter->curve)) {
        const TargetPoint point = chapter->curve[m_selectedHandle->pointIndex];
        for (const auto& [box, value] : {std::pair(m_handleNumber, axis->toNumber(point.slot)),
                                         std::pair(m_handleSeconds, point.seconds)}) {
            const QSignalBlocker signalBlocker(box);
            if (box->value() != value)
                box->setValue(value);
        }
    } else {
        m_selectedHandle.reset();
    }
    m_hint->setVisible(!m_selectedHandle);
    m_handleFields->setVisible(m_selectedHandle.has_value());
}

void CurveEditor::markLevels(const std::vector<NumberedLevel>& levels)
{
    std::vector<QPointF> marks;
    for (const NumberedLevel& level : levels) {
        if (!m_axes.empty() && level.number >= m_axes.front().firstNumber &&
            level.number <= m_axes.back().lastNumber)
            marks.emplace_back(level.number,
                               std::min(level.entry->level.effort / secondsPerMinute,
                                        m_plot->plot().y.maximum.value_or(0) / axisHeadroomFactor));
    }
    m_plot->setMarks(std::move(marks));
}

/// The axes may be from an earlier project state while the workspace is hidden.
const ChapterAxis* CurveEditor::findAxis(std::string_view chapterId) const
{
    const auto axis =
        std::ranges::find(m_axes, findChapterIndex(m_document.project().campaign, chapterId).value_or(-1),
                          &ChapterAxis::chapterIndex);
    return axis == m_axes.end() ? nullptr : &*axis;
}

std::optional<CurveEditor::Handle> CurveEditor::findHandle(PlotItem item) const
{
    if (item.series + 1 != std::ssize(m_plot->plot().series))
        return std::nullopt;
    for (const ChapterAxis& axis : m_axes) {
        const Chapter& chapter = m_document.project().campaign.chapters[axis.chapterIndex];
        if (item.index < std::ssize(chapter.curve))
            return Handle{chapter.id, item.index};
        item.index -= static_cast<int>(chapter.curve.size());
    }
    return std::nullopt;
}

const NumberedLevel* CurveEditor::findLevelAt(PlotItem item) const
{
    const PlotSeries& series = m_plot->plot().series[item.series];
    if (series.kind != PlotSeries::Kind::Points && series.kind != PlotSeries::Kind::Marks)
        return nullptr;
    return findLevel(m_document.project(), qRound(series.points[item.index].x()));
}

void CurveEditor::moveHandle(const Handle& handle, int number, int seconds)
{
    const TargetPoint destination{findAxis(handle.chapterId)->toSlot(number), seconds};
    m_document.editProject(
        tr("Move a point of the curve"),
        [&](Project& project) {
            Chapter& chapter = *findChapter(project.campaign, handle.chapterId);
            moveCurvePoint(chapter, handle.pointIndex, destination);
            chapter.fitsEffort = true;
        },
        "curve");
    m_preview->setChecked(true);
}

void CurveEditor::addPoint(QPointF value)
{
    if (m_axes.empty())
        return;
    const int number = qRound(value.x());
    const auto next =
        std::ranges::upper_bound(m_axes.begin() + 1, m_axes.end(), number, {}, &ChapterAxis::firstNumber);
    const ChapterAxis axis = *std::prev(next);
    m_document.editProject(tr("Add a point to the curve"), [&](Project& project) {
        Chapter& chapter = project.campaign.chapters[axis.chapterIndex];
        // The last chapter continues beyond its level count, so its curve may too.
        if (&chapter == &project.campaign.chapters.back() && !chapter.hasFinale)
            chapter.levelCount = std::max(chapter.levelCount, std::min(axis.toSlot(number), maxLevelNumber));
        addCurvePoint(chapter, {axis.toSlot(number), qRound(value.y() * secondsPerMinute)});
    });
}

void CurveEditor::splitWidestSpan()
{
    if (m_axes.empty())
        return;
    const ChapterAxis* current = findAxis(m_currentChapterId);
    const ChapterAxis& axis = current != nullptr ? *current : m_axes.front();
    const Chapter& chapter = m_document.project().campaign.chapters[axis.chapterIndex];
    std::pair widestSpan(chapter.curve.back().slot, chapter.levelCount + 1);
    int previousSlot = 0;
    for (const TargetPoint& point : chapter.curve) {
        if (point.slot - previousSlot > widestSpan.second - widestSpan.first)
            widestSpan = {previousSlot, point.slot};
        previousSlot = point.slot;
    }
    const int slot = std::midpoint(widestSpan.second, widestSpan.first);
    addPoint({static_cast<double>(axis.toNumber(std::min(slot, chapter.levelCount))),
              computeCurveSeconds(chapter, slot) / secondsPerMinute});
}

QString CurveEditor::formatHoverText(PlotItem item) const
{
    const QPointF point = m_plot->plot().series[item.series].points[item.index];
    const int number = qRound(point.x());
    const NumberedLevel* level = findLevelAt(item);
    if (level == nullptr)
        return tr("Level %1: %2").arg(number).arg(formatEffort(qRound(point.y() * secondsPerMinute)));
    QString text =
        tr("%1\n%2, target %3")
            .arg(LevelFormatter::formatHeading(*level), LevelFormatter::formatStatistics(level->entry->level),
                 formatEffort(computeTargetEffort(m_document.project().campaign, *level)));
    const auto target = std::ranges::lower_bound(m_targets, number, {}, &PlannedTarget::number);
    if (target != m_targets.end() && target->number == number)
        text += '\n' + tr("%1 can reach %2 to %3")
                           .arg(QString::fromStdString(target->group), formatEffort(target->band.minimum),
                                formatEffort(target->band.maximum));
    return text;
}

} // namespace runegrid::inline ui
