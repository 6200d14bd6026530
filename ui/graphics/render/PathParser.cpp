#include "ui/graphics/render/PathParser.h"

#include <QTextStream>

namespace runegrid::inline graphics {

QPainterPath parsePainterPath(const std::string& text)
{
    QTextStream tokens(QByteArray::fromStdString(text));
    const auto readNumber = [&] {
        double value = 0;
        tokens >> value;
        return value;
    };
    const auto readPoint = [&] { return QPointF{readNumber(), readNumber()}; };

    QPainterPath path;
    while (!tokens.atEnd()) {
        char command = 0;
        tokens >> Qt::ws >> command;
        if (command == 'Z') {
            path.closeSubpath();
            continue;
        }
        const QPointF first = readPoint();
        if (command == 'M') {
            path.moveTo(first);
        } else if (command == 'L') {
            path.lineTo(first);
        } else if (command == 'Q') {
            path.quadTo(first, readPoint());
        } else if (command == 'C') {
            const QPointF second = readPoint();
            path.cubicTo(first, second, readPoint());
        } else if (command == 'O') {
            const double radius = readNumber();
            path.addEllipse(first, radius, radius);
        }
    }
    return path;
}

} // namespace runegrid::inline graphics
