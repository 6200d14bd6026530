#pragma once

#include <QString>

#include <string>
#include <vector>

class QColor;
class QIODevice;
class QPainterPath;

namespace runegrid::inline graphics {

/// Writes the numbered objects of a PDF file in any order, then the cross-reference table.
class PdfFile {
public:
    explicit PdfFile(QIODevice& output);

    /// Returns the number of an object that is written later.
    int reserveObject();
    void writeObject(int number, std::string_view body);
    /// These return a reference to the new object, such as "7 0 R".
    std::string addObject(std::string_view body);
    std::string addStream(std::string_view dictionaryEntries, std::string_view data);
    void writeTrailer(const std::string& catalogReference, const std::string& infoReference);

private:
    void writeBytes(std::string_view bytes);

    QIODevice& m_output;
    std::size_t m_byteCount = 0;
    /// The byte offset of each object, indexed by its number minus 1.
    std::vector<std::size_t> m_offsets;
};

std::string formatPdfReference(int number);
/// Returns the UTF-16BE code units of `text` in hexadecimal.
std::string formatPdfHex(const QString& text);
/// Appends each of `operands` followed by a space, then `operation` and a line break.
void appendPdfOperation(std::string& content, std::initializer_list<double> operands,
                        std::string_view operation);
void appendPdfColor(std::string& content, const QColor& color, std::string_view operation);
void appendPdfPath(std::string& content, const QPainterPath& path);

} // namespace runegrid::inline graphics
