#pragma once

#include <QDialog>
#include <string>

#include <vector>

class QToolButton;

namespace runegrid::inline ui {

/// Selects one of a level's runes, and another to swap it with or to replace it. Changes apply immediately.
class RuneDialog : public QDialog {
    Q_OBJECT

public:
    /// `usedRunes` are the level's runes, and `selectedIndex` is an index into them.
    RuneDialog(std::vector<int> usedRunes, std::vector<std::string> customRuneNames, int selectedIndex,
               QWidget* parent);

signals:
    /// `oldRune` is in the level. If `newRune` is too, they are swapped.
    void runeChanged(int oldRune, int newRune);

private:
    void chooseRune(int rune);
    void refresh();

    std::vector<int> m_usedRunes;
    std::vector<std::string> m_customRuneNames;
    int m_selectedIndex;
    std::vector<QToolButton*> m_usedButtons;
    std::vector<QToolButton*> m_allButtons;
};

} // namespace runegrid::inline ui
