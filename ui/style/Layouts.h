#pragma once

#include <QBoxLayout>

class QSplitter;

// Box layouts from a list: installColumn(this, {makeRow({title, stretchItem, button}), {view, 1}});
namespace runegrid::inline ui {

/// A widget or a nested layout with its stretch factor.
struct LayoutItem {
    constexpr LayoutItem() = default;
    LayoutItem(QWidget* itemWidget, int itemStretch = 0, Qt::Alignment itemAlignment = {})
        : widget(itemWidget), stretch(itemStretch), alignment(itemAlignment)
    {
    }
    LayoutItem(QLayout* itemLayout, int itemStretch = 0) : layout(itemLayout), stretch(itemStretch) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
    Qt::Alignment alignment;
};
using LayoutItems = std::initializer_list<LayoutItem>;

/// Empty space that expands.
inline constexpr LayoutItem stretchItem;
/// As a spacing or a margin, selects the value of the parent layout or the style.
inline constexpr int styleDefault = -1;

// These return a layout to nest in another.
QHBoxLayout* makeRow(LayoutItems items, int itemSpacing = styleDefault);
QVBoxLayout* makeColumn(LayoutItems items, int itemSpacing = styleDefault);

// These set the layout of `parent`.
QHBoxLayout* installRow(QWidget* parent, LayoutItems items, int itemSpacing = styleDefault, int margin = 0);
QVBoxLayout* installColumn(QWidget* parent, LayoutItems items, int itemSpacing = styleDefault,
                           int margin = 0);

/// Returns a splitter of the widgets in `items`, none of which is collapsible. The window stores its sizes
/// under `objectName`.
QSplitter* makeSplitter(const QString& objectName, Qt::Orientation orientation, LayoutItems items,
                        const QList<int>& initialSizes);

} // namespace runegrid::inline ui
