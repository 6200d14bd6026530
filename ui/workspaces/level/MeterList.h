#pragma once

#include <QHash>
#include <QStaticText>
#include <QWidget>

#include <vector>

namespace runegrid::inline ui {

/// A count and its maximum possible value.
struct Meter {
    QString name;
    int count = 0;
    int maximum = 0;
    QString explanation;
    /// If set, replaces the count.
    QString valueText = {};

    bool operator==(const Meter&) const = default;
};

/// Shows one row per meter: its name, a bar and its count.
class MeterList : public QWidget {
    Q_OBJECT

public:
    explicit MeterList(QWidget* parent = nullptr);

    void setMeters(std::vector<Meter> meters);
    const std::vector<Meter>& meters() const { return m_meters; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const;
    int nameWidth() const;
    /// The result is valid until the next call.
    const QStaticText& getTextLayout(const QString& text);

    std::vector<Meter> m_meters;
    /// Text layout dominates the repaint cost, and the names and counts recur.
    QHash<QString, QStaticText> m_textLayouts;
};

} // namespace runegrid::inline ui
