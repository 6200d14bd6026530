#include "model/formats/ProjectFormat.h"
#include "model/formats/TemplateFormat.h"
#include "tests/main/TestMain.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Paths.h"
#include "tests/support/SampleProjects.h"

#include <QProcess>

using namespace runegrid;
using namespace runegrid::test;

/// Validates real files against resources/schemas, using Python's jsonschema as an independent validator.
class SchemasTest : public QObject {
    Q_OBJECT

    static constexpr const char* pythonPath = "/usr/bin/python3";

    /// Returns an empty string if all `files` conform to `schema`.
    static QString findViolations(const QString& schema, const std::vector<std::string>& files)
    {
        const TemporaryDirectory directory;
        QStringList arguments{"-W", "ignore", "-m", "jsonschema"};
        for (const std::string& bytes : files)
            arguments << "--instance" << directory.writeEntry(QString::number(arguments.size()), bytes);
        QProcess validator;
        validator.start(pythonPath,
                        arguments << getSourcePath("resources/schemas/" + schema + ".schema.json"));
        const bool isValid = validator.waitForFinished() && validator.exitCode() == 0;
        return isValid ? QString() : "refused: " + validator.readAllStandardError().left(2000);
    }

    static std::string getCommandOutput(const QString& line, const std::string& input = {})
    {
        return runRunegrid(line.split(u' '), QByteArray::fromStdString(input)).standardOutput.toStdString();
    }

private slots:
    void initTestCase()
    {
        if (QProcess::execute(pythonPath, {"-c", "import jsonschema"}) != 0)
            QSKIP("python3-jsonschema is not installed");
    }

    void packsMatchTheSchema()
    {
        const std::string project = writeProject(makeFullFeaturedProject());
        const std::string pack = getCommandOutput("export - --format pack", project);
        QCOMPARE(findViolations(
                     "pack", {pack, getCommandOutput("export - --format overrides", project),
                              getCommandOutput("generate --levels 1-10"), readFixture("format1-pack.json"),
                              getCommandOutput("generate --group D6 --phase challenge --pin r2c3 --trace")}),
                 "");
        RUNEGRID_VERIFY_CONTAINS(
            findViolations("pack", {replaceFirst(pack, "\"seed\": \"0\"", "\"seed\": 0")}),
            "not of type 'string'");
    }

    void projectsMatchTheSchema()
    {
        const std::string project = writeProject(makeFullFeaturedProject());
        QCOMPARE(findViolations("project", {project, getCommandOutput("new - --levels 1-10"),
                                            readFixture("format1.runegrid")}),
                 "");
        RUNEGRID_VERIFY_CONTAINS(findViolations("project", {replaceFirst(project, "\"notes\"", "\"note\"")}),
                                 "'note'");
    }

    void templatesMatchTheSchema()
    {
        const Project project = makeFullFeaturedProject();
        std::vector<std::string> files{readFixture("format1-template.json")};
        for (const Template& pattern : project.library->templates)
            files.push_back(writeTemplateFile(pattern));
        QCOMPARE(findViolations("template", files), "");
        RUNEGRID_VERIFY_CONTAINS(findViolations("template", {replaceFirst(files[0], "half-turn", "spiral")}),
                                 "'spiral'");
    }
};

RUNEGRID_TEST(SchemasTest)
#include "SchemasTest.moc"
