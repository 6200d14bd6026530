#include "ui/workspaces/level/authoring/RuneDialog.h"

#include "ui/graphics/render/BoardPainter.h"
#include "ui/graphics/render/Runes.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Card.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

constexpr int runeIconSide = 40;

void showRuneOnButton(QToolButton& button, int rune, const std::vector<std::string>& customRuneNames,
                      bool isUsed, bool isSelected)
{
    QPixmap pixmap(QSize(runeIconSide, runeIconSide) * button.devicePixelRatio());
    pixmap.setDevicePixelRatio(button.devicePixelRatio());
    pixmap.fill(Qt::transparent);
    CellAppearance appearance;
    appearance.style = isUsed ? CellStyle::Clue : CellStyle::Solution;
    appearance.value = rune;
    if (isSelected)
        appearance.outline = Tone::Accent;
    {
        QPainter painter(&pixmap);
        paintCell(painter, QRectF(0, 0, runeIconSide, runeIconSide), appearance, {}, customRuneNames);
    }
    button.setIcon(pixmap);
    button.setAccessibleName(
        QString::fromStdString(getRuneLabel(rune, getWindowLettering(), customRuneNames)));
}

std::vector<QToolButton*> addRuneButtons(Card& card, int count, const QString& namePattern)
{
    constexpr int columnCount = 8;
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->setColumnStretch(columnCount, 1);
    card.body()->addLayout(grid);
    std::vector<QToolButton*> buttons(count);
    for (int index = 0; index < count; ++index) {
        auto* button = buttons[index] = new QToolButton;
        button->setObjectName(namePattern.arg(index));
        button->setAutoRaise(true);
        button->setIconSize({runeIconSide, runeIconSide});
        grid->addWidget(button, index / columnCount, index % columnCount);
    }
    return buttons;
}

} // namespace

RuneDialog::RuneDialog(std::vector<int> usedRunes, std::vector<std::string> customRuneNames,
                       int selectedIndex, QWidget* parent)
    : QDialog(parent),
      m_usedRunes(std::move(usedRunes)),
      m_customRuneNames(std::move(customRuneNames)),
      m_selectedIndex(selectedIndex)
{
    setObjectName("runeDialog");
    setWindowTitle(tr("Change runes"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* usedCard = new Card(tr("Change this rune"));
    m_usedButtons = addRuneButtons(*usedCard, static_cast<int>(m_usedRunes.size()), "usedRune%1");
    auto* allCard = new Card(tr("To this one"));
    m_allButtons = addRuneButtons(*allCard, maxOrder, "rune%1");
    allCard->body()->addWidget(
        makeLabel(tr("Choose a rune that is in the level to swap the two."), TextRole::Caption));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    installColumn(this, {usedCard, allCard, buttons}, spacing::margin, spacing::margin)
        ->setSizeConstraint(QLayout::SetFixedSize);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (int index = 0; index < std::ssize(m_usedButtons); ++index) {
        connect(m_usedButtons[index], &QToolButton::clicked, this, [this, index] {
            m_selectedIndex = index;
            refresh();
        });
    }
    for (int rune = 0; rune < maxOrder; ++rune)
        connect(m_allButtons[rune], &QToolButton::clicked, this, [this, rune] { chooseRune(rune); });
    refresh();
    m_usedButtons[m_selectedIndex]->setFocus();
}

void RuneDialog::chooseRune(int rune)
{
    const int oldRune = m_usedRunes[m_selectedIndex];
    std::ranges::replace(m_usedRunes, rune, oldRune);
    m_usedRunes[m_selectedIndex] = rune;
    refresh();
    emit runeChanged(oldRune, rune);
}

void RuneDialog::refresh()
{
    for (int index = 0; index < std::ssize(m_usedButtons); ++index) {
        showRuneOnButton(*m_usedButtons[index], m_usedRunes[index], m_customRuneNames, true,
                         index == m_selectedIndex);
        m_usedButtons[index]->setToolTip(makePlainToolTip(m_usedButtons[index]->accessibleName()));
    }
    const QString selectedName = m_usedButtons[m_selectedIndex]->accessibleName();
    for (int rune = 0; rune < maxOrder; ++rune) {
        QToolButton& button = *m_allButtons[rune];
        const bool isUsed = std::ranges::count(m_usedRunes, rune) > 0;
        const bool isSelected = rune == m_usedRunes[m_selectedIndex];
        showRuneOnButton(button, rune, m_customRuneNames, isUsed, isSelected);
        const QString pattern = isUsed ? tr("Swap %1 and %2") : tr("Replace %1 with %2");
        button.setToolTip(
            makePlainToolTip(isSelected ? selectedName : pattern.arg(selectedName, button.accessibleName())));
    }
}

} // namespace runegrid::inline ui
