#include "ui/forms/FormBinder.h"

#include "ui/document/DocumentBase.h"

#include <QLabel>
#include <QScopedValueRollback>

namespace runegrid::inline ui {

void applyFieldInfo(QWidget* control, const FieldInfo& field)
{
    setAccessibleInfo(control, field.id, field.name,
                      field.explanation.isEmpty() ? field.name : field.explanation);
    if (auto* button = qobject_cast<QAbstractButton*>(control); button && button->icon().isNull())
        button->setText(QString(field.name).replace('&', "&&"));
}

QSpinBox* makeSpinBox(int minimum, int maximum)
{
    auto* box = new QSpinBox;
    box->setRange(minimum, maximum);
    box->setKeyboardTracking(false);
    return box;
}

QComboBox* makeComboBox(const QStringList& choices)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    return box;
}

void FormBinderBase::addRefreshCallback(std::function<void()> callback)
{
    m_refreshCallbacks.push_back(std::move(callback));
}

void FormBinderBase::refresh()
{
    const QScopedValueRollback guard(m_isRefreshing, true);
    for (const std::function<void()>& callback : m_refreshCallbacks)
        callback();
}

void FormBinderBase::connectEndMerge(DocumentBase& document)
{
    connect(this, &FormBinderBase::editingFinished, &document, &DocumentBase::endMerge);
}

QFormLayout* FormBinderBase::addSection(QBoxLayout& column, const QString& title)
{
    if (column.count() > 0)
        column.addSpacing(spacing::gap);
    column.addWidget(makeLabel(title, TextRole::Section));
    column.setSpacing(spacing::gap - 2);
    m_layout = new QFormLayout;
    m_layout->setVerticalSpacing(spacing::gap / 2);
    column.addLayout(m_layout);
    return m_layout;
}

void FormBinderBase::addRow(QWidget* control, const FieldInfo& field)
{
    const QString& label = field.label.isEmpty() ? field.name : field.label;
    m_layout->addRow(qobject_cast<QAbstractButton*>(control) ? QString() : label, control);
}

} // namespace runegrid::inline ui
