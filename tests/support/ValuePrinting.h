#pragma once

#include <QDebug>
#include <QTest>

#include <optional>
#include <string>

// QTest::toString() prints the operands of a failed comparison through these operators.

template <>
inline char* QTest::toString(const std::string& text)
{
    return toString(QByteArray::fromStdString(text));
}

namespace runegrid::inline model {

struct Board;
struct Cell;
class CellSet;
class Grid;
struct Level;
struct Project;
struct Recipe;
struct Template;

QDebug operator<<(QDebug stream, const Board& board);
QDebug operator<<(QDebug stream, const Cell& cell);
QDebug operator<<(QDebug stream, const CellSet& cells);
QDebug operator<<(QDebug stream, const Grid& grid);
QDebug operator<<(QDebug stream, const Level& level);
QDebug operator<<(QDebug stream, const Project& project);
QDebug operator<<(QDebug stream, const Recipe& recipe);
QDebug operator<<(QDebug stream, const Template& levelTemplate);

template <typename T>
auto operator<<(QDebug stream, const std::optional<T>& value) -> std::decay_t<decltype(stream << *value)>
{
    return value ? stream << *value : stream << "nullopt";
}

} // namespace runegrid::inline model
