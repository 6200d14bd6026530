#pragma once

#include "model/groups/Group.h"

#include <QComboBox>

namespace runegrid::inline ui {

/// Combo box that selects a catalog group. Its popup is a searchable list with campaign groups first.
class GroupPicker : public QComboBox {
    Q_OBJECT

public:
    explicit GroupPicker(QWidget* parent = nullptr);

    const Group& group() const;
    /// Does not emit groupChosen(). An unknown `name` is ignored.
    void setGroup(std::string_view name);

    void showPopup() override;

signals:
    /// The user chose a group.
    void groupChosen(const std::string& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void openSearch(const QString& text);
};

} // namespace runegrid::inline ui
