#pragma once

#include "model/groups/Group.h"
#include "model/puzzle/Board.h"

#include <QDialog>

#include <optional>

namespace runegrid::inline ui {

/// Shows the group catalog next to a view of the selected group. Accepting the dialog chooses that group.
class GroupDialog : public QDialog {
    Q_OBJECT

public:
    /// If `board` is given, `group` is shown with the board's element order and runes.
    explicit GroupDialog(const Group& group, std::optional<Board> board = {}, QWidget* parent = nullptr);

    const Group& group() const { return *m_group; }

private:
    const Group* m_group;
};

} // namespace runegrid::inline ui
