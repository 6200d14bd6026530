#pragma once

#include <QFrame>
#include <QIcon>

class QButtonGroup;
class QToolButton;

namespace runegrid::inline ui {

/// A row of mutually exclusive buttons, for two to five short choices, modes or tabs.
class SegmentedControl : public QFrame {
    Q_OBJECT

public:
    explicit SegmentedControl(QWidget* parent = nullptr);

    /// The first segment is initially selected. If `text` is empty, `toolTip` is the accessible name.
    QToolButton* addSegment(const QString& text, const QString& toolTip = {}, const QIcon& icon = {});
    QToolButton* segment(int index) const;

    int currentIndex() const;
    /// Does not emit activated().
    void setCurrentIndex(int index);

signals:
    /// The user chose another segment.
    void activated(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup* m_group;
    int m_currentIndex = 0;
};

} // namespace runegrid::inline ui
