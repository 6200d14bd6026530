#pragma once

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace runegrid::mechanics::inline ui {

/// The example domains, as tiles with a thumbnail of each.
class ExampleGallery : public QWidget {
    Q_OBJECT

public:
    ExampleGallery();

    /// Shows or hides the button that returns to the open domain.
    void setClosable(bool closable);

signals:
    /// `path` is the resource path of the selected domain.
    void exampleSelected(const QString& path);
    void closed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildTiles();
    void layOutTiles();

    QPushButton* m_backButton;
    QGridLayout* m_grid;
    std::vector<QWidget*> m_tiles;
};

} // namespace runegrid::mechanics::inline ui
