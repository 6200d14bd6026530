#pragma once

#include "ui/graphics/render/BoardScene.h"

#include <QListView>

#include <functional>

namespace runegrid::inline ui {

/// One card of a gallery. All strings are plain text.
struct GalleryItem {
    BoardScene scene;
    QString title;
    QString caption;
    /// Short label drawn in the corner of the card, such as "Locked" or "Best".
    QString badge;
    Tone badgeTone = Tone::Neutral;
    QString toolTip;
};

/// Paints a card with its thumbnail. For views that use their own model.
void paintGalleryCard(QPainter& painter, const QStyleOptionViewItem& option, const GalleryItem& item);
QSize computeGalleryCardSize(int thumbnailSide);
/// Shortens `title` to `width`, keeping the parts that distinguish levels: its start and its end.
QString elideTitle(QString title, const QFontMetrics& metrics, int width);

/// A wrapping grid of thumbnails with captions. Only visible items are requested from the provider, so the
/// item count is unlimited. Selection, dragging and context menus are inherited from QListView.
class BoardGallery : public QListView {
    Q_OBJECT

public:
    using Provider = std::function<GalleryItem(int index)>;

    explicit BoardGallery(QWidget* parent = nullptr);

    /// Preserves the scroll position and the selected indices below `count`.
    void setItems(int count, Provider provider);
    void setItems(std::vector<GalleryItem> items);
    int count() const;
    GalleryItem item(int index) const;

    /// Side length in pixels. The default is 112.
    void setThumbnailSide(int side);
    /// Switches to a single, horizontally scrolling row of fixed height.
    void setSingleRow();
    /// Shown while there are no items.
    void setPlaceholder(const QString& text);

    /// Index of the current item, or -1 if there is none.
    int currentItem() const;
    void setCurrentItem(int index);

signals:
    void currentItemChanged(int index);
    /// Emitted on a double click or Enter.
    void itemOpened(int index);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    class Delegate;

    void applySizes();

    Model* m_model;
    QSize m_cardSize;
    QString m_placeholder;
};

} // namespace runegrid::inline ui
