#include "ui/forms/PatternsField.h"

#include "generator/text/Narration.h"
#include "model/puzzle/TechniqueList.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMouseEvent>
#include <QStylePainter>
#include <QStyledItemDelegate>

namespace runegrid::inline ui {
namespace {

/// Paints its placeholder text in the color of a value.
class SummaryComboBox : public QComboBox {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        option.currentText = placeholderText();
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace

PatternsField::PatternsField(QWidget* parent) : QWidget(parent), m_combo(new SummaryComboBox)
{
    m_combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_combo->setMinimumContentsLength(4);
    m_combo->setItemDelegate(new QStyledItemDelegate(m_combo));
    for (const Technique pattern : listTechniques(patternTechniques)) {
        m_combo->addItem(QString::fromStdString(getTechniqueName(pattern)));
        m_combo->setItemData(m_combo->count() - 1,
                             makePlainToolTip(QString::fromStdString(explainTechnique(pattern))),
                             Qt::ToolTipRole);
    }
    setValue({});
    m_combo->view()->setMinimumWidth(m_combo->view()->sizeHintForColumn(0) + 2 * spacing::gap);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_combo, m_combo->view(), m_combo->view()->viewport()})
        widget->installEventFilter(this);
    setFocusProxy(m_combo);
    installRow(this, {{m_combo, 1}});
    connect(m_combo, &QComboBox::activated, this, &PatternsField::togglePattern);
}

void PatternsField::setDescription(const QString& objectName, const QString& name, const QString& explanation)
{
    setAccessibleInfo(m_combo, objectName, name, explanation);
}

void PatternsField::setValue(TechniqueSet patterns)
{
    m_patterns = patterns;
    for (int row = 0; const Technique pattern : listTechniques(patternTechniques))
        m_combo->setItemData(row++, patterns.contains(pattern) ? Qt::Checked : Qt::Unchecked,
                             Qt::CheckStateRole);
    const std::vector<Technique> checked = listTechniques(patterns);
    const QString summary = checked.empty()       ? tr("No pattern")
                            : checked.size() == 1 ? QString::fromStdString(getTechniqueName(checked.front()))
                            : patterns == patternTechniques
                                ? tr("All patterns")
                                : trPlural("%n pattern", "%n patterns", std::ssize(checked));
    // No item is current, so the box shows the summary.
    m_combo->setPlaceholderText(summary);
    m_combo->setCurrentIndex(-1);
    m_combo->update();
}

void PatternsField::togglePattern(int row)
{
    const TechniqueSet toggled{listTechniques(patternTechniques)[row]};
    setValue((m_patterns | toggled) - (m_patterns & toggled));
    emit valueEdited(m_patterns);
    emit editingFinished();
}

bool PatternsField::eventFilter(QObject* watched, QEvent* event)
{
    const QAbstractItemView* view = m_combo->view();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched == m_combo) {
        // On a closed box these would activate, and so toggle, the first item.
        if (key == Qt::Key_Down || key == Qt::Key_Up)
            m_combo->showPopup();
        return key == Qt::Key_Down || key == Qt::Key_Up || event->type() == QEvent::Wheel;
    }
    QModelIndex index;
    if (key == Qt::Key_Space)
        index = view->currentIndex();
    else if (watched == view->viewport() &&
             (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick))
        index = view->indexAt(static_cast<QMouseEvent*>(event)->pos());
    if (index.isValid())
        togglePattern(index.row());
    // The release would close the list.
    return index.isValid() || (watched == view->viewport() && event->type() == QEvent::MouseButtonRelease);
}

} // namespace runegrid::inline ui
