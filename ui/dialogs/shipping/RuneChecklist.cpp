#include "ui/dialogs/shipping/RuneChecklist.h"

#include "ui/graphics/render/BoardPainter.h"
#include "ui/style/Controls.h"

#include <QPainter>
#include <QTimer>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

constexpr int checklistRuneSide = 40;

QIcon makeRuneIcon(const std::string& symbol, double pixelRatio)
{
    QPixmap pixmap(QSize(checklistRuneSide, checklistRuneSide) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    CellAppearance appearance;
    appearance.style = CellStyle::Clue;
    appearance.value = 0;
    paintCell(painter, {0, 0, checklistRuneSide, checklistRuneSide}, appearance,
              {.lettering = Lettering::Runes}, {symbol});
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

RuneChecklist::RuneChecklist(QWidget* parent) : QListWidget(parent)
{
    setObjectName("runeChecklist");
    setAccessibleName(tr("Runes"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(ExtendedSelection);
    setIconSize({checklistRuneSide, checklistRuneSide});
    setGridSize({152, checklistRuneSide + spacing::margin});
    setFrameShape(NoFrame);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* changed) {
        QTimer::singleShot(0, this,
                           [this, symbol = m_symbols[row(changed)],
                            name = changed->text().trimmed().toStdString(),
                            isChecked = changed->checkState() == Qt::Checked] {
                               if (name == symbol)
                                   emit runeToggled(symbol, isChecked);
                               else
                                   emit runeRenamed(symbol, name);
                           });
    });
}

void RuneChecklist::showRunes(const std::vector<std::string>& symbols,
                              const std::vector<std::string>& checkedSymbols, bool canRename)
{
    const QSignalBlocker blocker(this);
    if (symbols.size() != m_symbols.size()) {
        clear();
        addItems(QStringList(std::ssize(symbols), QString()));
    }
    m_symbols = symbols;
    for (int index = 0; index < count(); ++index) {
        QListWidgetItem* runeItem = item(index);
        runeItem->setText(QString::fromStdString(symbols[index]));
        runeItem->setToolTip(makePlainToolTip(
            canRename ? tr("%1. Double-click to rename it.").arg(runeItem->text()) : runeItem->text()));
        runeItem->setIcon(makeRuneIcon(symbols[index], devicePixelRatio()));
        runeItem->setSizeHint(gridSize() - QSize(4, 4));
        runeItem->setFlags(runeItem->flags().setFlag(Qt::ItemIsEditable, canRename));
        runeItem->setCheckState(std::ranges::count(checkedSymbols, symbols[index]) > 0 ? Qt::Checked
                                                                                       : Qt::Unchecked);
    }
}

std::vector<std::string> RuneChecklist::getSelectedSymbols() const
{
    std::vector<std::string> symbols;
    for (const QListWidgetItem* selected : selectedItems())
        symbols.push_back(m_symbols[row(selected)]);
    return symbols;
}

} // namespace runegrid::inline ui
