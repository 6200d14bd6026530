#include "ui/workspaces/campaign/CampaignForms.h"
#include "ui/workspaces/campaign/ChapterForm.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QWidget>

#include <algorithm>
#include <vector>

namespace runegrid::inline ui {

void alignFormLabels(const QBoxLayout& column)
{
    std::vector<QWidget*> labels;
    int maximumWidth = 0;
    for (const QFormLayout* form : column.findChildren<QFormLayout*>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (const QLayoutItem* item = form->itemAt(row, QFormLayout::LabelRole)) {
                labels.push_back(item->widget());
                maximumWidth = std::max(maximumWidth, item->widget()->sizeHint().width());
            }
        }
    }
    for (QWidget* label : labels)
        label->setMinimumWidth(maximumWidth);
}

QSpinBox* makeIntervalBox()
{
    QSpinBox* box = makeSpinBox(0, 999);
    box->setSpecialValueText(ChapterForm::tr("Never"));
    box->setPrefix(ChapterForm::tr("Every "));
    return box;
}

} // namespace runegrid::inline ui
