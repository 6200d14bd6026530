#include "ui/workspaces/level/Legend.h"

#include "ui/graphics/render/BoardPainter.h"
#include "ui/style/Controls.h"

#include <QPainter>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

constexpr int legendSampleSide = 22;
constexpr int legendGap = 6;
constexpr int legendPitch = legendSampleSide + legendGap;

} // namespace

Legend::Legend(QWidget* parent) : QWidget(parent)
{
    setObjectName("legend");
    setAccessibleName(tr("Legend"));
    setFont(getRoleFont(TextRole::Caption));
    setOrientation(m_orientation);
}

void Legend::setEntries(std::vector<LevelLegendEntry> entries)
{
    if (entries == m_entries)
        return;
    m_entries = std::move(entries);
    QStringList labels;
    for (const LevelLegendEntry& entry : m_entries)
        labels << entry.label;
    setAccessibleDescription(labels.join(tr(", ")));
    update();
}

void Legend::setOrientation(Qt::Orientation orientation)
{
    m_orientation = orientation;
    const QSizePolicy columnPolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setSizePolicy(orientation == Qt::Vertical ? columnPolicy : columnPolicy.transposed());
    update();
}

QSize Legend::sizeHint() const
{
    return {computeEntryWidth({{}, tr("Non-commuting")}), 2 * (legendSampleSide - 2)};
}

int Legend::computeEntryWidth(const LevelLegendEntry& entry) const
{
    return legendPitch + fontMetrics().horizontalAdvance(entry.label) + 2;
}

std::vector<QRect> Legend::computeColumnRects() const
{
    constexpr int typicalEntryCount = 6;
    const auto count = static_cast<int>(m_entries.size());
    const int pitch = std::min(legendPitch, height() / std::max(count, 1));
    // Entries are added and removed at the end, so the first ones keep their positions while all fit.
    const int top = std::min((height() - typicalEntryCount * pitch) / 2, height() - count * pitch);
    std::vector<QRect> rects;
    rects.reserve(count);
    for (int index = 0; index < count; ++index)
        rects.emplace_back(0, top + index * pitch, width(), std::min(legendSampleSide, pitch - 2));
    return rects;
}

std::vector<QRect> Legend::computeRowRects() const
{
    constexpr int entrySpacing = 12;
    int totalWidth = -entrySpacing;
    for (const LevelLegendEntry& entry : m_entries)
        totalWidth += computeEntryWidth(entry) + entrySpacing;
    // Balance the row widths, so that the last row does not hold a single entry.
    const int targetRowWidth = totalWidth / (totalWidth / (width() + 1) + 1);
    std::vector<std::vector<QRect>> rows(1);
    int left = 0;
    for (const LevelLegendEntry& entry : m_entries) {
        if (left > 0 && (left + computeEntryWidth(entry) > width() || left > targetRowWidth)) {
            rows.emplace_back();
            left = 0;
        }
        rows.back().emplace_back(left, 0, computeEntryWidth(entry), 0);
        left += computeEntryWidth(entry) + entrySpacing;
    }

    const int pitch = std::min(legendPitch, (height() + 2) / static_cast<int>(rows.size()));
    std::vector<QRect> rects;
    int top = (height() + 2 - pitch * static_cast<int>(rows.size())) / 2;
    for (const std::vector<QRect>& row : rows) {
        for (const QRect& entryRect : row) {
            rects.emplace_back(entryRect.left() + (width() - row.back().right()) / 2, top, entryRect.width(),
                               std::min(legendSampleSide, pitch - 2));
        }
        top += pitch;
    }
    return rects;
}

void Legend::paintEvent(QPaintEvent*)
{
    const std::vector<QRect> rects = m_orientation == Qt::Vertical ? computeColumnRects() : computeRowRects();
    QPainter painter(this);
    painter.setPen(getTheme().mutedText);
    for (std::size_t index = 0; index < rects.size(); ++index) {
        const int side = rects[index].height();
        const QRect textRect = rects[index].adjusted(side + legendGap, 0, 0, 0);
        paintCell(painter, QRectF(rects[index].topLeft(), QSizeF(side, side)), m_entries[index].appearance);
        painter.drawText(textRect, Qt::AlignVCenter | Qt::TextDontClip,
                         fontMetrics().elidedText(m_entries[index].label, Qt::ElideRight, textRect.width()));
    }
}

} // namespace runegrid::inline ui
