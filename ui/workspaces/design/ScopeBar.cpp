#include "ui/workspaces/design/ScopeBar.h"

#include "model/base/Limits.h"
#include "model/project/ProjectEdits.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

/// Returns the first level whose number is at least `number`, or the last level if there is none.
const NumberedLevel& findLevelAtOrAfter(const Project& project, int number)
{
    const auto found = std::ranges::lower_bound(project.levels, number, {}, &NumberedLevel::number);
    return found == project.levels.end() ? project.levels.back() : *found;
}

} // namespace

ScopeBar::ScopeBar(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_scope(new QComboBox),
      m_first(new QSpinBox),
      m_to(makeLabel(tr("to"), TextRole::Muted)),
      m_last(new QSpinBox),
      m_remove(makeToolButton(Icon::Delete, tr("Remove this range and its requirements")))
{
    setAccessibleInfo(m_scope, "scope", tr("Requirements on"),
                      tr("A level's own requirements go on top of those of the ranges that hold it"));
    m_scope->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleInfo(m_first, "firstLevel", tr("Level"), tr("The level, or the first of the range"));
    setAccessibleInfo(m_last, "lastLevel", tr("Last level"), tr("The last level of the range"));
    m_remove->setObjectName("removeRange");
    for (QSpinBox* box : {m_first, m_last}) {
        box->setRange(1, maxLevelNumber);
        box->setKeyboardTracking(false);
        box->setFixedWidth(66);
    }
    installRow(this, {{m_scope, 1}, m_first, m_to, m_last, m_remove}, spacing::gap / 2);

    connect(m_scope, &QComboBox::activated, this, &ScopeBar::selectScope);
    connect(m_first, &QSpinBox::valueChanged, this, &ScopeBar::editFirstNumber);
    connect(m_last, &QSpinBox::valueChanged, this,
            [this](int last) { editRange(std::min(m_first->value(), last), last); });
    connect(m_remove, &QToolButton::clicked, this, [this] {
        const int index = *std::exchange(m_rangeIndex, std::nullopt);
        m_document.editProject(tr("Remove range"), [&](Project& project) {
            project.rangeRequirements.erase(project.rangeRequirements.begin() + index);
        });
        emit scopeChanged();
    });
}

void ScopeBar::refresh()
{
    const Project& project = m_document.project();
    const std::vector<RangeRequirements>& ranges = project.rangeRequirements;
    if (m_rangeIndex >= std::ssize(ranges))
        m_rangeIndex.reset();
    m_levelNumber = findLevelAtOrAfter(project, m_levelNumber).number;

    m_scope->clear();
    m_scope->addItem(tr("One level"));
    for (const RangeRequirements& range : ranges)
        m_scope->addItem(tr("Range %1–%2").arg(range.first).arg(range.last));
    m_scope->addItem(makeIcon(Icon::Add), tr("New range"));
    m_scope->setCurrentIndex(m_rangeIndex.value_or(-1) + 1);

    setSpinBoxValueSilently(*m_first, m_rangeIndex ? ranges[*m_rangeIndex].first : m_levelNumber);
    setSpinBoxValueSilently(*m_last, m_rangeIndex ? ranges[*m_rangeIndex].last : m_levelNumber);
    for (QWidget* control : std::initializer_list<QWidget*>{m_to, m_last, m_remove})
        control->setVisible(isRange());
}

void ScopeBar::showLevel(int number)
{
    m_rangeIndex.reset();
    m_levelNumber = number;
    emit scopeChanged();
}

const NumberedLevel& ScopeBar::level() const
{
    const Project& project = m_document.project();
    return findLevelAtOrAfter(project,
                              m_rangeIndex ? project.rangeRequirements[*m_rangeIndex].first : m_levelNumber);
}

std::vector<int> ScopeBar::levelNumbers() const
{
    std::vector<int> numbers;
    for (const NumberedLevel& level : m_document.project().levels) {
        if (level.number >= m_first->value() && level.number <= m_last->value())
            numbers.push_back(level.number);
    }
    return numbers;
}

const Requirements& ScopeBar::requirements() const
{
    return m_rangeIndex ? m_document.project().rangeRequirements[*m_rangeIndex].requirements
                        : level().entry->requirements;
}

void ScopeBar::setRequirements(const Requirements& requirements, const QString& mergeKey)
{
    const std::string id = level().entry->id;
    const auto store = [&](Project& project) {
        if (m_rangeIndex)
            project.rangeRequirements[*m_rangeIndex].requirements = requirements;
        else
            editLevels(project, {id}, [&](ProjectLevel& entry) { entry.requirements = requirements; });
    };
    m_document.editProject(tr("Change requirements"), store, mergeKey);
}

void ScopeBar::selectScope(int itemIndex)
{
    constexpr int newRangeLength = 10;
    m_rangeIndex = itemIndex > 0 ? std::optional(itemIndex - 1) : std::nullopt;
    if (itemIndex == m_scope->count() - 1) {
        m_document.editProject(tr("Add range"), [&](Project& project) {
            const int last = std::min(m_levelNumber + newRangeLength - 1, project.levels.back().number);
            project.rangeRequirements.push_back({m_levelNumber, last, {}});
        });
    }
    emit scopeChanged();
}

void ScopeBar::editFirstNumber(int number)
{
    if (m_rangeIndex)
        return editRange(number, std::max(number, m_last->value()));
    // Stepping down must also skip gaps in the level numbers.
    const std::vector<NumberedLevel>& levels = m_document.project().levels;
    const auto above = std::ranges::upper_bound(levels, number, {}, &NumberedLevel::number);
    showLevel(number < m_levelNumber && above != levels.begin() ? std::prev(above)->number : number);
}

void ScopeBar::editRange(int first, int last)
{
    const auto resize = [&](Project& project) {
        project.rangeRequirements[*m_rangeIndex].first = first;
        project.rangeRequirements[*m_rangeIndex].last = last;
    };
    m_document.editProject(tr("Change range"), resize, QString("range %1").arg(*m_rangeIndex));
}

} // namespace runegrid::inline ui
