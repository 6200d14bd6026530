#pragma once

#include <QListWidget>

namespace runegrid::inline ui {

/// A grid of runes with check boxes, drawn with the window's skin.
class RuneChecklist : public QListWidget {
    Q_OBJECT

public:
    explicit RuneChecklist(QWidget* parent = nullptr);

    void showRunes(const std::vector<std::string>& symbols, const std::vector<std::string>& checkedSymbols,
                   bool canRename);
    std::vector<std::string> getSelectedSymbols() const;

signals:
    // Both are emitted from the event loop, so a slot may call showRunes().
    void runeToggled(const std::string& symbol, bool isChecked);
    void runeRenamed(const std::string& oldName, const std::string& newName);

private:
    std::vector<std::string> m_symbols;
};

} // namespace runegrid::inline ui
