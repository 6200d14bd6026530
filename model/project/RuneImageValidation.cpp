#include "model/project/RuneImageValidation.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace runegrid::inline model {
namespace {

constexpr int maxRuneNameLength = 64;
constexpr int maxSvgElementCount = 2000;
constexpr int maxSvgDepth = 32;
/// Nested <use> elements multiply the rendering time.
constexpr int maxSvgUseCount = 32;

Error makeExternalReferenceError(QStringView reference)
{
    return {translate("it refers to \"%1\"; a rune must not load another file",
                      reference.left(60).toString().toStdString())};
}

Result<> checkStyleText(const QString& text)
{
    static const QRegularExpression externalReference(R"((@import|url\((?!\s*["']?#)).*)",
                                                      QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = externalReference.match(text);
    return match.hasMatch() ? makeExternalReferenceError(match.capturedView()) : Result<>();
}

Result<> checkSvgElement(const QXmlStreamReader& xml)
{
    const QString name = xml.name().toString().toLower();
    if (name == "script" || name == "handler")
        return Error{translate("it contains a script")};
    if (name == "image" || name == "feimage" || name == "foreignobject")
        return Error{translate("it contains the element <%1>; use shapes only, or import a PNG file",
                               xml.name().toString().toStdString())};
    if (name == "text")
        return Error{
            translate("it contains text, which depends on installed fonts; convert the text to paths")};
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.prefix().isEmpty() && attribute.name().startsWith(u"on", Qt::CaseInsensitive))
            return Error{translate("it contains a script in the attribute %1",
                                   attribute.name().toString().toStdString())};
        if (attribute.name() == u"href" && !attribute.value().trimmed().startsWith(u'#'))
            return makeExternalReferenceError(attribute.value());
        if (const Result<> checked = checkStyleText(attribute.value().toString()); !checked)
            return checked.error();
    }
    return {};
}

Result<> checkSvgToken(const QXmlStreamReader& xml)
{
    if (xml.isStartElement())
        return checkSvgElement(xml);
    if (xml.isCharacters())
        return checkStyleText(xml.text().toString());
    if (xml.isProcessingInstruction() && xml.processingInstructionTarget() != u"xpacket")
        return makeExternalReferenceError(xml.processingInstructionData());
    for (const QXmlStreamEntityDeclaration& entity : xml.entityDeclarations()) {
        if (!entity.systemId().isEmpty())
            return makeExternalReferenceError(entity.systemId());
    }
    return {};
}

Result<> validateSvg(const std::string& bytes)
{
    QXmlStreamReader xml(QByteArray::fromStdString(bytes));
    int depth = 0;
    int elementCount = 0;
    int useCount = 0;
    while (!xml.atEnd()) {
        xml.readNext();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (xml.isStartElement() && ++elementCount == 1 && xml.name() != u"svg")
            return Error{translate("its root element is not <svg>")};
        useCount += xml.isStartElement() && xml.name() == u"use" ? 1 : 0;
        if (elementCount > maxSvgElementCount || depth > maxSvgDepth || useCount > maxSvgUseCount)
            return Error{
                translate("it exceeds the limit of %1 elements, %2 levels of nesting or %3 <use> elements",
                          maxSvgElementCount, maxSvgDepth, maxSvgUseCount)};
        if (const Result<> checked = checkSvgToken(xml); !checked)
            return checked.error();
    }
    if (xml.hasError())
        return Error{
            translate("it is not valid SVG: line %1: %2", xml.lineNumber(), xml.errorString().toStdString())};
    return {};
}

} // namespace

Result<> validateRuneImage(const RuneImage& rune)
{
    const QString name = QString::fromStdString(rune.name);
    const bool hasControlCharacter = std::ranges::any_of(
        name, [](QChar character) { return character.category() == QChar::Other_Control; });
    if (name.trimmed().isEmpty() || name.size() > maxRuneNameLength || hasControlCharacter)
        return Error{translate("a rune name must have 1 to %1 printable characters", maxRuneNameLength)};
    if (std::ssize(*rune.bytes) > maxRuneImageBytes)
        return Error{translate("it is larger than the limit of %1 KiB", maxRuneImageBytes >> 10)};
    if (rune.type == ImageType::Svg)
        return validateSvg(*rune.bytes);
    return rune.bytes->starts_with("\x89PNG\r\n\x1A\n") ? Result<>()
                                                        : Error{translate("it is not a PNG image")};
}

} // namespace runegrid::inline model
