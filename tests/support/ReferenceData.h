#pragma once

#include "model/puzzle/Grid.h"

#include <QJsonObject>
#include <QList>

namespace runegrid::test {

/// Parses one JSON object from each line of `text`.
QList<QJsonObject> parseJsonLines(const QByteArray& text);
/// Parses a JSON Lines file of the reference data; empty if the file is unavailable.
QList<QJsonObject> loadReferenceLines(const QString& relativePath);

/// Parses a list of rows, in which null is a blank cell.
Grid parseJsonGrid(const QJsonValue& rows);

} // namespace runegrid::test
