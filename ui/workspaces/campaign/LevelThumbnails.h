#pragma once

#include "ui/workspaces/campaign/LevelTableModel.h"

#include <QAbstractItemView>

namespace runegrid::inline ui {

/// Shows levels as a wrapping grid of cards. In playing order, each chapter starts a new line under a heading
/// with its playing time; clicking the heading selects the chapter.
class LevelThumbnails : public QAbstractItemView {
    Q_OBJECT

public:
    explicit LevelThumbnails(LevelTableModel& model, QWidget* parent = nullptr);

    /// The text of each heading.
    QStringList getHeadings() const;

    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    QModelIndex indexAt(const QPoint& point) const override;
    void reset() override;

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex& index) const override { return index.column() > 0; }
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) override;
    QRegion visualRegionForSelection(const QItemSelection& selection) const override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight,
                     const QList<int>& roles) override;
    void updateGeometries() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The consecutive rows of one chapter.
    struct Section {
        int firstRow = 0;
        int rowCount = 0;
        /// The content coordinate of the heading.
        int top = 0;
        QString name;
        QString summary;
    };

    void buildSections();
    /// Both require at least one section.
    const Section& findSectionAt(int contentY) const;
    int findNearestRow(QPoint viewportPoint) const;
    void selectRows(int firstRow, int lastRow, QItemSelectionModel::SelectionFlags command);
    void paintHeading(QPainter& painter, const Section& section) const;

    LevelTableModel& m_model;
    std::vector<Section> m_sections;
    QSize m_cardSize{1, 1};
    int m_columnCount = 1;
    /// 0 unless the levels are in playing order.
    int m_headingHeight = 0;
};

} // namespace runegrid::inline ui
