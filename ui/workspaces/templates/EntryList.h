#pragma once

#include "model/puzzle/Template.h"
#include "ui/graphics/render/Theme.h"

#include <QListWidget>

namespace runegrid::inline ui {

/// One row of an EntryList. All strings are plain text.
struct ListEntry {
    QString title{};
    QString caption{};
    Tone captionTone = Tone::Neutral;
    /// Right-aligned on the title's line.
    QString trailingText{};
    /// If set, the row number is drawn in a chip of this category's color.
    std::optional<int> category{};
    std::optional<Stencil> thumbnail{};
    QString toolTip{};
};

/// A list of two-line rows, for templates, shapes and steps.
class EntryList : public QListWidget {
    Q_OBJECT

public:
    explicit EntryList(QWidget* parent = nullptr);

    /// Does not emit rowSelected(). Existing items are reused, so it is safe to call during a drop.
    void setEntries(std::vector<ListEntry> entries, int currentRowIndex);
    const ListEntry& entry(int row) const { return m_entries.at(row); }

    /// Enables dragging rows. The owner must call setEntries() in response to rowMoved().
    void enableReordering();

signals:
    void rowSelected(int row);
    /// `to` is the row's index after the move.
    void rowMoved(int from, int to);

private:
    std::vector<ListEntry> m_entries;
    bool m_updating = false;
};

} // namespace runegrid::inline ui
