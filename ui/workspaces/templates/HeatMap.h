#pragma once

#include "model/puzzle/CellSet.h"

#include <QWidget>

namespace runegrid::inline ui {

/// A board whose cells are shaded by frequency, with a caption below it.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    HeatMap(const QString& objectName, const QString& explanation, QWidget* parent = nullptr);

    /// `counts` is in row-major order, and each value is at most `total`.
    void setCounts(const QString& caption, int order, std::vector<int> counts, int total);
    /// Returns the count of `cell` divided by the total, from 0 to 1.
    double frequencyAt(Cell cell) const;

    QSize minimumSizeHint() const override { return {72, 84}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF boardArea() const;

    int m_order = 0;
    std::vector<int> m_counts;
    int m_total = 1;
};

/// The color scale that all heat maps share.
class HeatScale : public QWidget {
    Q_OBJECT

public:
    explicit HeatScale(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace runegrid::inline ui
