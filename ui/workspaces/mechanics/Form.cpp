#include "ui/workspaces/mechanics/Form.h"
#include "ui/document/SentenceFormat.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

namespace runegrid::mechanics::inline ui {

namespace {

constexpr int labelWidth = 104;
constexpr int numberWidth = 62;

Domain stripMapContent(Domain domain)
{
    for (Level& level : domain.levels) {
        level.map.blocks.clear();
        level.map.goals.clear();
        if (!level.map.isEmpty())
            std::erase_if(level.start, [](const auto& entry) { return isPosition(entry.first.parameter); });
    }
    return domain;
}

} // namespace

QString toQString(const std::string& text)
{
    return QString::fromStdString(text);
}

QString makeIndexedId(const QString& prefix, int index)
{
    return prefix + '.' + QString::number(index);
}

Form::Form(MechanicsController& controller, Builder builder) : m_controller(controller), m_builder(builder)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    setFocusPolicy(Qt::ClickFocus);
    connect(&controller, &MechanicsController::changed, this, &Form::syncWithDomain);
}

void Form::showEvent(QShowEvent*)
{
    syncWithDomain();
}

void Form::syncWithDomain()
{
    if (!isVisible())
        return;
    std::pair displayedState(stripMapContent(domain()), m_controller.levelIndex());
    const bool isReusable = m_rebuildSuppressed || m_displayedState == displayedState;
    m_displayedState = std::move(displayedState);
    if (!isReusable)
        return rebuild();
    m_binder->refresh();
}

void Form::rebuild()
{
    const QWidget* focus = window()->focusWidget();
    const QString focusId = isAncestorOf(focus) ? focus->objectName() : QString();
    QWidget* oldContent = std::exchange(m_content, new QWidget);
    m_binder = new FormBinder<Domain>(
        m_content, [this]() -> const Domain& { return domain(); },
        [this, content = m_content](const QString& undoText, const Edit& edit, const QString& mergeKey) {
            applyEdit(content, undoText, edit, mergeKey.isEmpty(), mergeKey);
        });
    m_binder->connectEndMerge(m_controller.document());
    m_targetLayout = m_column = new QVBoxLayout(m_content);
    m_column->setContentsMargins({});
    m_column->setSpacing(spacing::gap - 2);
    m_builder(*this);
    m_column->addStretch();
    if (oldContent) {
        if (!focusId.isEmpty())
            setFocus();
        // Deletion is deferred because one of the old controls may have triggered this rebuild.
        oldContent->setParent(nullptr);
        oldContent->deleteLater();
    }
    layout()->addWidget(m_content);
    m_content->show();

    // New widgets would come last in the window's tab order.
    QWidget* previous = this;
    setFocusPolicy(Qt::TabFocus);
    for (QWidget* control : m_content->findChildren<QWidget*>()) {
        if ((control->focusPolicy() & Qt::TabFocus) != 0 && !control->focusProxy() &&
            control->window() == window())
            setTabOrder(std::exchange(previous, control), control);
    }
    setFocusPolicy(Qt::ClickFocus);
    if (auto* focusTarget = focusId.isEmpty() ? nullptr : m_content->findChild<QWidget*>(focusId))
        focusTarget->setFocus();
}

void Form::commitPendingInput()
{
    QWidget* focus = window()->focusWidget();
    if (!isAncestorOf(focus))
        return;
    if (auto* spinBox = qobject_cast<QSpinBox*>(focus))
        spinBox->interpretText();
    else if (auto* lineEdit = qobject_cast<QLineEdit*>(focus))
        emit lineEdit->editingFinished();
}

void Form::applyEdit(const QWidget* control, const QString& undoText, const Edit& change, bool rebuilds,
                     const QString& mergeKey)
{
    // A control from an earlier build may still emit a signal when it loses the focus.
    if (!m_content->isAncestorOf(control))
        return;
    const QScopedValueRollback rebuildGuard(m_rebuildSuppressed, !rebuilds);
    m_controller.document().edit(undoText, change, mergeKey);
}

void Form::addWidget(QWidget* widget)
{
    m_targetLayout->addWidget(widget);
}

void Form::addRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::gap / 2);
    m_targetLayout->addLayout(row);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget, row->count() == 0 ? 1 : 0);
    }
}

void Form::addLabeledRow(std::initializer_list<QWidget*> widgets, const QString& label)
{
    QWidget* first = *widgets.begin();
    QLabel* name = makeParagraph(label.isEmpty() ? first->accessibleName() : label);
    name->setToolTip(first->toolTip());
    name->setMinimumWidth(1);
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::gap / 2);
    m_targetLayout->addLayout(row);
    const bool narrow = qobject_cast<QSpinBox*>(first) != nullptr;
    if (!narrow)
        name->setFixedWidth(m_targetLayout == m_column ? labelWidth : labelWidth - spacing::margin);
    row->addWidget(name, narrow ? 1 : 0);
    for (QWidget* widget : widgets)
        row->addWidget(widget, !narrow && widget == first ? 1 : 0);
}

void Form::addSection(const QString& title, QWidget* button)
{
    if (m_targetLayout->count() > 0)
        addSpacing();
    QLabel* label = makeParagraph(title, TextRole::Section);
    label->setMinimumWidth(1);
    addRow({label, button});
}

void Form::addSpacing()
{
    m_targetLayout->addSpacing(spacing::gap / 2);
}

void Form::addHint(const QString& text)
{
    addWidget(makeParagraph(text, TextRole::Caption));
}

CollapsibleSection* Form::beginCollapsible(const QString& id, std::optional<int> category)
{
    auto* section = new CollapsibleSection(id, id == m_expandedSectionId, category);
    m_column->addWidget(section);
    m_targetLayout = section->body();
    connect(section, &CollapsibleSection::toggled, this, [this, id] {
        commitPendingInput();
        m_expandedSectionId = m_expandedSectionId == id ? QString() : id;
        rebuild();
    });
    return section;
}

void Form::endCollapsible()
{
    m_targetLayout = m_column;
}

void Form::addRefreshCallback(const std::function<void()>& refresh)
{
    m_binder->addRefreshCallback(refresh);
    refresh();
}

QSpinBox* Form::makeSpinBox(const FieldInfo& field, Range range, int value, const Setter<int>& setter)
{
    QSpinBox* box = runegrid::makeSpinBox(std::min(range.low, value), std::max(range.high, value));
    box->setValue(value);
    box->setFixedWidth(numberWidth * fontMetrics().height() / 16);
    return m_binder->bindSetter(box, field, setter);
}

QLineEdit* Form::makeLineEdit(const FieldInfo& field, const std::string& value,
                              const std::function<Result<>(Domain&, const std::string&)>& setter)
{
    auto* lineEdit = new QLineEdit(toQString(value));
    applyFieldInfo(lineEdit, field);
    lineEdit->setCursorPosition(0);
    connect(
        lineEdit, &QLineEdit::editingFinished, this,
        [this, lineEdit, setter, acceptedText = lineEdit->text()]() mutable {
            if (lineEdit->text() == acceptedText)
                return;
            Result<> result;
            applyEdit(
                lineEdit, lineEdit->accessibleName(),
                [&](Domain& domain) { result = setter(domain, lineEdit->text().trimmed().toStdString()); },
                false);
            if (result) {
                acceptedText = lineEdit->text();
            } else {
                lineEdit->setText(acceptedText);
                emit inputRejected(capitalizeFirst(result.error().message));
            }
        });
    return lineEdit;
}

QComboBox* Form::makeComboBox(const FieldInfo& field, const QStringList& choices, int current,
                              const Setter<int>& setter)
{
    QComboBox* box = runegrid::makeComboBox(choices);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(5);
    box->setCurrentIndex(current);
    return m_binder->bindSetter(box, field, setter);
}

QCheckBox* Form::makeCheckBox(const FieldInfo& field, bool value, const Setter<bool>& setter)
{
    auto* box = new QCheckBox;
    box->setChecked(value);
    box->setMinimumWidth(1);
    return m_binder->bindSetter(box, field, setter);
}

QToolButton* Form::makeButton(Icon iconId, const FieldInfo& field, const Edit& change)
{
    QToolButton* toolButton = makeToolButton(iconId, field.name);
    applyFieldInfo(toolButton, field);
    connect(toolButton, &QToolButton::clicked, this, [this, toolButton, change] {
        commitPendingInput();
        applyEdit(toolButton, toolButton->accessibleName(), change, true);
    });
    return toolButton;
}

QToolButton* Form::makeMenuButton(Icon iconId, const FieldInfo& field,
                                  const std::vector<std::pair<FieldInfo, Edit>>& entries)
{
    QToolButton* toolButton = makeToolButton(iconId, field.name);
    applyFieldInfo(toolButton, field);
    auto* menu = new QMenu(toolButton);
    menu->setToolTipsVisible(true);
    for (const auto& [entry, change] : entries) {
        QAction* action = menu->addAction(entry.name);
        action->setObjectName(entry.id);
        action->setToolTip(makePlainToolTip(entry.explanation));
        connect(action, &QAction::triggered, this, [this, toolButton, change = change] {
            applyEdit(toolButton, toolButton->accessibleName(), change, true);
        });
    }
    connect(toolButton, &QToolButton::clicked, menu,
            [toolButton, menu] { menu->popup(toolButton->mapToGlobal(toolButton->rect().bottomLeft())); });
    return toolButton;
}

} // namespace runegrid::mechanics::inline ui
