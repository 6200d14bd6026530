#pragma once

#include "ui/workspaces/level/LevelScene.h"

#include <QWidget>

namespace runegrid::inline ui {

/// Shows sample cells with labels, in a column or in centered rows. Its size is independent of the entries,
/// so the board does not move when they change.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* parent = nullptr);

    void setEntries(std::vector<LevelLegendEntry> entries);
    void setOrientation(Qt::Orientation orientation);
    /// The width of the column layout, and the height of the row layout.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int computeEntryWidth(const LevelLegendEntry& entry) const;
    std::vector<QRect> computeColumnRects() const;
    std::vector<QRect> computeRowRects() const;

    std::vector<LevelLegendEntry> m_entries;
    Qt::Orientation m_orientation = Qt::Vertical;
};

} // namespace runegrid::inline ui
