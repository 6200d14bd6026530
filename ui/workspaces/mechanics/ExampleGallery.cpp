#include "ui/workspaces/mechanics/ExampleGallery.h"

#include "model/formats/domain/DomainFormat.h"
#include "ui/style/Layouts.h"
#include "ui/style/Surface.h"
#include "ui/workspaces/mechanics/Form.h"
#include "ui/workspaces/mechanics/StagePainter.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace runegrid::mechanics::inline ui {

namespace {

constexpr int tileWidth = 215;
constexpr int thumbnailHeight = 92;

class ExampleTile : public QAbstractButton {
public:
    explicit ExampleTile(const std::string& name)
    {
        const Domain domain = loadExampleDomain(name);
        m_scene = makeInitialScene(domain, static_cast<int>(domain.levels.size()) - 1);
        setText(toQString(domain.name));
        setAccessibleInfo(this, "example." + toQString(name), text(), toQString(domain.description));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {tileWidth, thumbnailHeight + 4 * fontMetrics().height() + 26}; }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        event->key() == Qt::Key_Return ? click() : QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const bool highlighted = underMouse() || hasFocus();
        paintSurface(painter, rect(), spacing::cardRadius, getTheme().panel,
                     highlighted ? getTheme().accent : getTheme().border, hasFocus() ? 2 : 1);
        QRect area =
            rect().marginsRemoved(QMargins(spacing::margin, spacing::gap, spacing::margin, spacing::gap));
        paintStage(painter, m_scene,
                   StageLayout(m_scene, QRect(area.topLeft(), QSize(area.width(), thumbnailHeight)), true));
        area.setTop(area.top() + thumbnailHeight + 4);
        painter.setFont(getRoleFont(TextRole::Heading));
        painter.setPen(getTheme().text);
        painter.drawText(area, text());
        area.setTop(area.top() + painter.fontMetrics().height() + 2);
        painter.setFont(getRoleFont(TextRole::Caption));
        painter.setPen(getTheme().mutedText);
        painter.drawText(area, Qt::TextWordWrap, accessibleDescription());
    }

private:
    StageScene m_scene;
};

} // namespace

ExampleGallery::ExampleGallery()
    : m_backButton(new QPushButton(tr("Back to the open game"))), m_grid(new QGridLayout)
{
    auto* titles = makeColumn(
        {makeLabel(tr("Invent a game's rules"), TextRole::Title),
         makeParagraph(
             tr("Describe a turn-based game and its levels. A solver finds the smallest set of moves that "
                "makes them playable, and proves it. Start from one of these."))},
        2);
    auto* header = makeRow({{titles, 1}, m_backButton});
    header->setContentsMargins(4, 0, 0, 0);

    auto* content = new QWidget;
    installColumn(content, {m_grid, stretchItem});
    m_grid->setSpacing(spacing::margin);
    installColumn(this, {header, {makeScrollArea(content), 1}}, spacing::margin);
    connect(m_backButton, &QPushButton::clicked, this, &ExampleGallery::closed);
}

void ExampleGallery::setClosable(bool closable)
{
    m_backButton->setVisible(closable);
}

void ExampleGallery::buildTiles()
{
    for (const std::string& name : getExampleNames()) {
        auto* tile = new ExampleTile(name);
        connect(tile, &QAbstractButton::clicked, this,
                [this, name] { emit exampleSelected(getExamplePath(name)); });
        m_tiles.push_back(tile);
    }
}

void ExampleGallery::resizeEvent(QResizeEvent*)
{
    // The first resize precedes the first paint, whether that is on screen or for preloading.
    if (m_tiles.empty())
        buildTiles();
    layOutTiles();
}

void ExampleGallery::layOutTiles()
{
    const int columnCount = std::max(1, width() / (tileWidth + spacing::margin));
    for (int index = 0; index < std::ssize(m_tiles); ++index) {
        m_grid->removeWidget(m_tiles[index]);
        m_grid->addWidget(m_tiles[index], index / columnCount, index % columnCount);
    }
    for (int column = 0; column < m_grid->columnCount(); ++column)
        m_grid->setColumnStretch(column, column < columnCount ? 1 : 0);
}

} // namespace runegrid::mechanics::inline ui
