#include "tests/support/ReferenceData.h"

#include "tests/support/Paths.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace runegrid::test {

QList<QJsonObject> parseJsonLines(const QByteArray& text)
{
    QList<QJsonObject> objects;
    for (const QByteArray& line : text.split('\n')) {
        if (!line.isEmpty())
            objects << QJsonDocument::fromJson(line).object();
    }
    return objects;
}

QList<QJsonObject> loadReferenceLines(const QString& relativePath)
{
    QFile file(getReferencePath(relativePath));
    return file.exists() && file.open(QIODevice::ReadOnly) ? parseJsonLines(file.readAll())
                                                           : QList<QJsonObject>();
}

Grid parseJsonGrid(const QJsonValue& rows)
{
    Grid grid(static_cast<int>(rows.toArray().size()));
    for (const Cell cell : CellSet::makeFullBoard(grid.order()))
        grid.set(cell, rows[cell.row][cell.column].toInt(Grid::blank));
    return grid;
}

} // namespace runegrid::test
