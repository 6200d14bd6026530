#pragma once

#include "generator/solver/Position.h"
#include "model/puzzle/Technique.h"

#include <optional>

// The pattern techniques. Each reports its deductions to a sink, which fills the cell or records the move,
// and returns false to end the search. A reported cell may already be filled; this detects conflicts.
namespace runegrid::inline generator {

/// Reports sink(technique, entry, {a, b, c}) for each (ab)c = a(bc) that the filled cell (x, y) is part of.
/// `identityMask` contains the identity if its lines are filled: triples that contain it then add no
/// information.
template <int Size, typename Sink>
bool findAssociativityDeductions(const Position<Size>& position, int x, int y, Mask identityMask, Sink&& sink)
{
    const int z = position.valueAt(x, y);
    const auto equateProducts = [&](int a, int b, int c, int ab, int bc) {
        const bool leftBlank = position.isBlank(ab, c);
        if (leftBlank && position.isBlank(a, bc))
            return true;
        const Triple entry =
            leftBlank ? Triple{ab, c, position.valueAt(a, bc)} : Triple{a, bc, position.valueAt(ab, c)};
        return sink(Technique::Associativity, entry, Triple{a, b, c});
    };
    const Mask outerMask = ~identityMask;
    const Mask leftMask = ~identityMask & ~(identityMask != 0 ? bit(x) : 0);
    const Mask rightMask = ~identityMask & ~(identityMask != 0 ? bit(y) : 0);
    // The cell as ab, as bc, as (ab)c and as a(bc).
    for (const int c : SetBits(position.pairedMask(RowAxis, ColumnAxis, y) & outerMask)) {
        if (!equateProducts(x, y, c, z, position.valueAt(y, c)))
            return false;
    }
    for (const int a : SetBits(position.pairedMask(ColumnAxis, RowAxis, x) & outerMask)) {
        if (!equateProducts(a, x, y, position.valueAt(a, x), z))
            return false;
    }
    for (const int b : SetBits(position.pairedMask(ColumnAxis, RowAxis, y) &
                               position.pairedMask(ValueAxis, ColumnAxis, x) & leftMask)) {
        const int a = position.getRow(b, x);
        if (!sink(Technique::Associativity, Triple{a, position.valueAt(b, y), z}, Triple{a, b, y}))
            return false;
    }
    for (const int b : SetBits(position.pairedMask(RowAxis, ColumnAxis, x) &
                               position.pairedMask(ValueAxis, RowAxis, y) & rightMask)) {
        const int c = position.getColumn(b, y);
        if (!sink(Technique::Associativity, Triple{position.valueAt(x, b), c, z}, Triple{x, b, c}))
            return false;
    }
    return true;
}

/// Reports sink(technique, entry, {identity, x, y}) for the identity deductions from the filled cell (x, y),
/// and stores the identity in `position` if the cell determines it.
template <int Size, typename Sink>
bool findIdentityPatterns(Position<Size>& position, int x, int y, TechniqueSet techniques, Sink&& sink)
{
    const int z = position.valueAt(x, y);
    const bool hasHeaders = !(techniques & TechniqueSet{Technique::IdentityLine, Technique::Inverse}).empty();
    const Technique mirror = hasHeaders ? Technique::Inverse : Technique::IdentityMirror;
    const auto report = [&](Technique technique, const Triple& entry) {
        return !techniques.contains(technique) || sink(technique, entry, Triple{position.identity(), x, y});
    };

    if (!hasHeaders && (x == 0 || y == 0) && !report(Technique::FirstLineMirror, {y, x, z}))
        return false;
    const bool showsIdentity = hasHeaders ? z == x || z == y : x == 0 && y == 0;
    const int identity = !hasHeaders ? z : z == x ? y : x;
    if (!showsIdentity || identity == position.identity())
        return z != position.identity() || report(mirror, {y, x, z});

    position.setIdentity(identity);
    for (int other = 0; other < position.order(); ++other) {
        if (!report(Technique::IdentityLine, {identity, other, other}) ||
            !report(Technique::IdentityLine, {other, identity, other}))
            return false;
    }
    for (const int row : SetBits(position.pairedMask(ValueAxis, RowAxis, identity))) {
        if (!report(mirror, {position.getColumn(row, identity), row, identity}))
            return false;
    }
    return true;
}

/// Reports every pattern except rectangles that involves the filled cell (x, y).
template <int Size, typename Sink>
bool findPatterns(Position<Size>& position, int x, int y, TechniqueSet techniques, Sink&& sink)
{
    if (!findIdentityPatterns(position, x, y, techniques, sink))
        return false;
    const bool linesFilled =
        position.identity() != position.unknown && techniques.contains(Technique::IdentityLine);
    return !techniques.contains(Technique::Associativity) ||
           findAssociativityDeductions(position, x, y, linesFilled ? bit(position.identity()) : 0, sink);
}

/// Two rectangles, each given by opposite corners, whose other three corners match.
struct RectanglePair {
    /// Opposite the blank cell.
    Cell corner;
    Cell sourceCorner;
    /// Holds the blank cell's value.
    Cell sourceCell;
};

template <int Size>
std::optional<RectanglePair> findRectanglePair(const Position<Size>& position, Cell blank)
{
    const Mask filledRows = position.pairedMask(ColumnAxis, RowAxis, blank.column);
    for (const int column : SetBits(position.pairedMask(RowAxis, ColumnAxis, blank.row))) {
        const int rowValue = position.valueAt(blank.row, column);
        const Mask columnsWithRowValue = position.pairedMask(ValueAxis, ColumnAxis, rowValue);
        for (const int row : SetBits(filledRows & position.pairedMask(ColumnAxis, RowAxis, column))) {
            const int opposite = position.valueAt(row, column);
            const int columnValue = position.valueAt(row, blank.column);
            for (const int sourceRow : SetBits(position.pairedMask(ValueAxis, RowAxis, opposite) &
                                               position.pairedMask(ValueAxis, RowAxis, columnValue))) {
                const int sourceColumn = position.getColumn(sourceRow, opposite);
                if (!hasBit(columnsWithRowValue, sourceColumn))
                    continue;
                const Cell sourceCell{position.getRow(sourceColumn, rowValue),
                                      position.getColumn(sourceRow, columnValue)};
                if (!position.isBlank(sourceCell.row, sourceCell.column))
                    return RectanglePair{{row, column}, {sourceRow, sourceColumn}, sourceCell};
            }
        }
    }
    return std::nullopt;
}

/// Reports sink(entry) for each blank cell, apart from `skipped`, that a pair of rectangles fills.
template <int Size, typename Sink>
bool findRectangles(const Position<Size>& position, const CellSet& skipped, Sink&& sink)
{
    for (int row = 0; row < position.order(); ++row) {
        for (const int column : SetBits(position.openMask(RowAxis, ColumnAxis, row) & ~skipped.row(row))) {
            const auto pair = findRectanglePair(position, {row, column});
            if (pair &&
                !sink(Triple{row, column, position.valueAt(pair->sourceCell.row, pair->sourceCell.column)}))
                return false;
        }
    }
    return true;
}

} // namespace runegrid::inline generator
