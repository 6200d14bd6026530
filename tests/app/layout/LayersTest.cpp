#include "tests/main/TestMain.h"
#include "tests/support/Paths.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <map>
#include <set>

namespace runegrid::test {
namespace {

/// File contents by path, relative to the source root.
using SourceFiles = std::map<QString, QString>;
/// For each directory, the other directories that it includes.
using IncludeGraph = std::map<QString, std::set<QString>>;

SourceFiles readSourceFiles()
{
    SourceFiles files;
    const QDir root(getSourcePath({}));
    for (const char* layer : {"model", "generator", "ui", "app"}) {
        QDirIterator iterator(root.filePath(layer), {"*.h", "*.cpp"}, QDir::Files,
                              QDirIterator::Subdirectories);
        while (iterator.hasNext()) {
            QFile file(iterator.next());
            if (file.open(QIODevice::ReadOnly))
                files[root.relativeFilePath(file.fileName())] = QString::fromUtf8(file.readAll());
        }
    }
    return files;
}

/// Groups the files by the first `depth` components of their directory.
IncludeGraph buildIncludeGraph(const SourceFiles& files, int depth)
{
    const auto getDirectory = [&](const QString& path) {
        return path.section('/', 0, -2).section('/', 0, depth - 1);
    };
    const QRegularExpression include(R"re(#include "([^"]+/[^"]+)")re");
    IncludeGraph graph;
    for (const auto& [path, text] : files) {
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            if (getDirectory(match.captured(1)) != getDirectory(path))
                graph[getDirectory(path)].insert(getDirectory(match.captured(1)));
        }
    }
    return graph;
}

/// Returns the directories that lie on a cycle or between two cycles; empty if `graph` is acyclic.
QStringList findCyclicDirectories(IncludeGraph graph)
{
    const auto isOffCycle = [&](const auto& node) {
        return std::ranges::none_of(node.second,
                                    [&](const QString& target) { return graph.contains(target); }) ||
               std::ranges::none_of(graph,
                                    [&](const auto& other) { return other.second.contains(node.first); });
    };
    while (std::erase_if(graph, isOffCycle) > 0) {
    }
    QStringList directories;
    for (const auto& node : graph)
        directories.append(node.first);
    return directories;
}

} // namespace

/// Enforces the include rules of docs/architecture.md.
class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void noDirectoryIncludesAForbiddenHeader_data()
    {
        QTest::addColumn<QString>("directory");
        QTest::addColumn<QString>("forbidden");
        const QString guiHeaders = "QtGui|QtWidgets|QWidget|QPainter|QColor|QImage";
        const auto addRow = [](const QString& directory, const QString& forbidden) {
            QTest::newRow(qPrintable(directory)) << directory << forbidden;
        };
        addRow("model", "generator/|ui/|app/|tests/|" + guiHeaders);
        addRow("model/puzzle", "Q|nlohmann|model/formats/");
        addRow("generator", "ui/|app/|tests/|nlohmann|QJson|" + guiHeaders);
        addRow("ui", "app/|tests/|nlohmann");
        addRow("ui/graphics", "ui/(?!graphics/)|QWidget");
        addRow("app", "tests/");
        addRow("app/cli", "ui/(?!graphics/)");
        const QDir workspaces(getSourcePath("ui/workspaces"));
        for (const QString& name : workspaces.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            addRow("ui/workspaces/" + name, "ui/workspaces/(?!common/|" + name + "/)");
    }

    void noDirectoryIncludesAForbiddenHeader()
    {
        QFETCH(QString, directory);
        QFETCH(QString, forbidden);
        const QRegularExpression include("#include [<\"](" + forbidden + ").*");
        int fileCount = 0;
        for (const auto& [path, text] : m_files) {
            if (!path.startsWith(directory + '/'))
                continue;
            ++fileCount;
            const QRegularExpressionMatch match = include.match(text);
            QVERIFY2(!match.hasMatch(), qPrintable(path + ": " + match.captured()));
        }
        QCOMPARE_GT(fileCount, 0);
    }

    void directoriesFormNoCycle()
    {
        for (const int depth : {2, 3, 4})
            QCOMPARE(findCyclicDirectories(buildIncludeGraph(m_files, depth)).join(", "), QString());
    }

    void detectsACycle()
    {
        const SourceFiles files{{"model/a/A.h", "#include \"model/b/B.h\""},
                                {"model/b/B.h", "#include \"model/a/A.h\"\n#include \"model/c/C.h\""},
                                {"model/d/D.h", "#include \"model/a/A.h\""}};
        QCOMPARE(findCyclicDirectories(buildIncludeGraph(files, 2)), QStringList({"model/a", "model/b"}));
    }

    // The libraries' namespaces are inline, so a name must be unique across all of them.
    void noTwoHeadersDefineTheSameType()
    {
        const QRegularExpression definition(R"(^(?:struct|class|enum class) (\w+)(?: final)? [:{])",
                                            QRegularExpression::MultilineOption);
        const QRegularExpression scope(R"(^namespace ([\w:]+?)(?:::inline \w+)? \{)",
                                       QRegularExpression::MultilineOption);
        QHash<QString, QString> pathByType;
        for (const auto& [path, text] : m_files) {
            if (!path.endsWith(".h"))
                continue;
            for (const QRegularExpressionMatch& match : definition.globalMatch(text)) {
                const QString name = scope.match(text).captured(1) + "::" + match.captured(1);
                QVERIFY2(!pathByType.contains(name),
                         qPrintable(name + " is in " + pathByType.value(name) + " and " + path));
                pathByType.insert(name, path);
            }
        }
        QVERIFY(pathByType.contains("runegrid::Board"));
    }

private:
    SourceFiles m_files = readSourceFiles();
};

RUNEGRID_TEST(LayersTest)

} // namespace runegrid::test

#include "LayersTest.moc"
