#include "ui/graphics/export/HtmlExport.h"

#include "model/io/Resources.h"
#include "ui/graphics/export/PageData.h"

#include <QCryptographicHash>
#include <QIODevice>
#include <QRegularExpression>

namespace runegrid::inline graphics {
namespace {

/// A browser normalizes line endings before it checks the script's hash.
QString readPageResource(const std::string& name)
{
    return QString::fromStdString(readResource(("player/" + name).c_str())).remove(u'\r');
}

/// Concatenates the page's modules in dependency order. Their top-level names must be unique.
QString bundleScripts()
{
    QString script;
    for (const char* name :
         {"dom.js", "game.js", "store.js", "session.js", "board.js", "play.js", "home.js", "main.js"})
        script += readPageResource(name);
    return script.remove(
        QRegularExpression(R"(^import [^;]*;\n|^export )", QRegularExpression::MultilineOption));
}

} // namespace

void writeHtmlExport(const ExportTask& task, QIODevice& output)
{
    const QByteArray script = bundleScripts().toUtf8();
    const QByteArray scriptHash = QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64();
    const QString style = readPageResource("page.css") + readPageResource("play.css");
    // Without "<", no title can end the script element or start a comment in it.
    const QByteArray data = QByteArray::fromStdString(formatPageData(task)).replace('<', "\\u003c");
    output.write(QByteArray::fromStdString(formatPattern(
        readPageResource("page.html").toStdString(),
        {scriptHash.toStdString(), style.toStdString(), script.toStdString(), data.toStdString()})));
}

} // namespace runegrid::inline graphics
