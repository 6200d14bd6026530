#include "ui/style/Layouts.h"

#include <QSplitter>

namespace runegrid::inline ui {
namespace {

template <typename Layout>
Layout* populateLayout(Layout* layout, LayoutItems items, int itemSpacing, int margin = styleDefault)
{
    layout->setSpacing(itemSpacing);
    layout->setContentsMargins(margin, margin, margin, margin);
    for (const LayoutItem& item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.stretch, item.alignment);
        else if (item.layout)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch();
    }
    return layout;
}

} // namespace

QHBoxLayout* makeRow(LayoutItems items, int itemSpacing)
{
    return populateLayout(new QHBoxLayout, items, itemSpacing);
}

QVBoxLayout* makeColumn(LayoutItems items, int itemSpacing)
{
    return populateLayout(new QVBoxLayout, items, itemSpacing);
}

QHBoxLayout* installRow(QWidget* parent, LayoutItems items, int itemSpacing, int margin)
{
    return populateLayout(new QHBoxLayout(parent), items, itemSpacing, margin);
}

QVBoxLayout* installColumn(QWidget* parent, LayoutItems items, int itemSpacing, int margin)
{
    return populateLayout(new QVBoxLayout(parent), items, itemSpacing, margin);
}

QSplitter* makeSplitter(const QString& objectName, Qt::Orientation orientation, LayoutItems items,
                        const QList<int>& initialSizes)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(objectName);
    splitter->setChildrenCollapsible(false);
    for (const LayoutItem& item : items) {
        splitter->addWidget(item.widget);
        splitter->setStretchFactor(splitter->count() - 1, item.stretch);
    }
    splitter->setSizes(initialSizes);
    return splitter;
}

} // namespace runegrid::inline ui
