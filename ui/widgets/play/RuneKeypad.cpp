#include "ui/widgets/play/RuneKeypad.h"

#include "ui/graphics/render/BoardPainter.h"
#include "ui/graphics/render/Runes.h"
#include "ui/widgets/board/LatinKey.h"

#include <algorithm>
#include <numeric>

namespace runegrid::inline ui {
namespace {

/// Returns the text to type for each of `values`: its letter or number, or else its 1-based keypad index.
QStringList getKeyLabels(const ValueRunes& runes, const std::vector<int>& values)
{
    QStringList labels;
    for (const int value : values) {
        labels << (getWindowLettering() == Lettering::Runes
                       ? QString::number(labels.size() + 1)
                       : QString::fromStdString(getRuneLabel(runes[value], getWindowLettering())));
    }
    return labels;
}

} // namespace

std::vector<int> sortValuesByRune(const ValueRunes& runes, int order)
{
    std::vector<int> values(order);
    std::iota(values.begin(), values.end(), 0);
    std::ranges::sort(values, {}, [&](int value) { return runes[value]; });
    return values;
}

std::vector<RuneStrip::Key> makeKeypadKeys(const ValueRunes& runes, const Grid& grid,
                                           const std::vector<std::string>& customRuneNames)
{
    const int order = grid.order();
    std::array<int, maxOrder> useCounts{};
    for (const Cell cell : grid.filledCells())
        ++useCounts[grid.at(cell)];
    const std::vector<int> values = sortValuesByRune(runes, order);
    const QStringList labels = getKeyLabels(runes, values);
    std::vector<RuneStrip::Key> keys(order);
    for (int index = 0; index < order; ++index) {
        const int rune = runes[values[index]];
        const QString name =
            QString::fromStdString(getRuneLabel(rune, getWindowLettering(), customRuneNames));
        const QString& label = labels[index];
        const bool showsName = name != label && order <= RuneStrip::maximumLargeKeyCount;
        keys[index] = {rune, showsName ? QString("%1 %2").arg(label, name) : label,
                       RuneStrip::tr("%1 (key %2)").arg(name, label), useCounts[values[index]] >= order};
    }
    return keys;
}

std::optional<RuneKeySequence::Match> RuneKeySequence::matchKey(int key, const ValueRunes& runes, int order)
{
    constexpr int maxKeyIntervalMs = 1200;
    const int latinKey = toLatinKey(key);
    if (latinKey < Qt::Key_0 || latinKey > Qt::Key_Z)
        return std::nullopt;
    const std::vector<int> values = sortValuesByRune(runes, order);
    const QStringList labels = getKeyLabels(runes, values);
    const QString text = QChar(latinKey);
    const bool extendsPrefix = !m_prefix.isEmpty() && !m_prefixTimer.hasExpired(maxKeyIntervalMs) &&
                               labels.contains(m_prefix + text);
    const qsizetype index = labels.indexOf(extendsPrefix ? m_prefix + text : text);
    m_prefix = extendsPrefix ? QString() : text;
    m_prefixTimer.start();
    return index < 0 ? std::nullopt : std::optional(Match{values[index], extendsPrefix});
}

} // namespace runegrid::inline ui
