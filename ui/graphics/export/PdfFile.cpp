#include "ui/graphics/export/PdfFile.h"

#include "ui/graphics/export/PathEngine.h"

#include <QColor>
#include <QIODevice>
#include <QPainterPath>
#include <QStringEncoder>

namespace runegrid::inline graphics {

PdfFile::PdfFile(QIODevice& output) : m_output(output)
{
    // The comment of non-ASCII bytes marks the file as binary.
    writeBytes("%PDF-1.5\n%\xE2\xE3\xCF\xD3\n");
}

int PdfFile::reserveObject()
{
    m_offsets.push_back(0);
    return static_cast<int>(m_offsets.size());
}

void PdfFile::writeObject(int number, std::string_view body)
{
    m_offsets[number - 1] = m_byteCount;
    writeBytes(std::to_string(number).append(" 0 obj\n").append(body).append("\nendobj\n"));
}

std::string PdfFile::addObject(std::string_view body)
{
    const int number = reserveObject();
    writeObject(number, body);
    return formatPdfReference(number);
}

std::string PdfFile::addStream(std::string_view dictionaryEntries, std::string_view data)
{
    // Compressing a short stream takes longer than writing it, and saves little.
    constexpr std::size_t minCompressedSize = 1024;
    constexpr int fastestCompressionLevel = 1;
    constexpr int lengthPrefixSize = 4;
    std::string body = std::string("<<").append(dictionaryEntries);
    QByteArray compressed;
    if (data.size() >= minCompressedSize) {
        compressed =
            qCompress(reinterpret_cast<const uchar*>(data.data()), std::ssize(data), fastestCompressionLevel);
        data = std::string_view(compressed.constData(), compressed.size()).substr(lengthPrefixSize);
        body += "/Filter/FlateDecode";
    }
    return addObject(body.append("/Length ")
                         .append(std::to_string(data.size()))
                         .append(">>\nstream\n")
                         .append(data)
                         .append("\nendstream"));
}

void PdfFile::writeTrailer(const std::string& catalogReference, const std::string& infoReference)
{
    constexpr std::size_t offsetDigitCount = 10;
    const std::string entryCount = std::to_string(m_offsets.size() + 1);
    std::string table = "xref\n0 " + entryCount + "\n0000000000 65535 f \n";
    for (const std::size_t offset : m_offsets) {
        const std::string digits = std::to_string(offset);
        table.append(offsetDigitCount - digits.size(), '0').append(digits).append(" 00000 n \n");
    }
    writeBytes(table + "trailer\n<</Size " + entryCount + "/Root " + catalogReference + "/Info " +
               infoReference + ">>\nstartxref\n" + std::to_string(m_byteCount) + "\n%%EOF\n");
}

void PdfFile::writeBytes(std::string_view bytes)
{
    m_output.write(bytes.data(), static_cast<qsizetype>(bytes.size()));
    m_byteCount += bytes.size();
}

std::string formatPdfReference(int number)
{
    return std::to_string(number) + " 0 R";
}

std::string formatPdfHex(const QString& text)
{
    return QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(text)).toHex().toStdString();
}

void appendPdfOperation(std::string& content, std::initializer_list<double> operands,
                        std::string_view operation)
{
    for (const double operand : operands)
        content.append(formatCoordinate(operand)) += ' ';
    content.append(operation) += '\n';
}

void appendPdfColor(std::string& content, const QColor& color, std::string_view operation)
{
    appendPdfOperation(content, {color.redF(), color.greenF(), color.blueF()}, operation);
}

void appendPdfPath(std::string& content, const QPainterPath& path)
{
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        if (element.isCurveTo()) {
            const QPointF control = path.elementAt(++index);
            const QPointF end = path.elementAt(++index);
            appendPdfOperation(content, {element.x, element.y, control.x(), control.y(), end.x(), end.y()},
                               "c");
        } else {
            appendPdfOperation(content, {element.x, element.y}, element.isMoveTo() ? "m" : "l");
        }
    }
}

} // namespace runegrid::inline graphics
