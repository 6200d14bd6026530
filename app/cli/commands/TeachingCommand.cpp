#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/RequirementOptions.h"
#include "generator/search/Teaching.h"
#include "generator/validation/ProjectLoader.h"
#include "model/io/JsonWriter.h"
#include "model/puzzle/TechniqueList.h"

namespace runegrid::cli {
namespace {

std::string formatTeachingChartText(const std::vector<TeachingRow>& rows)
{
    TechniqueSet usedTechniques;
    for (const TeachingRow& row : rows)
        usedTechniques = usedTechniques | row.used;
    QString text = QString::fromStdString(translate("level")).rightJustified(7);
    for (const Technique technique : listTechniques(usedTechniques))
        text += "  " + QString::fromUtf8(enumToString(technique)).leftJustified(7);
    for (const TeachingRow& row : rows) {
        QString line = QString::number(row.number).rightJustified(7);
        for (const Technique technique : listTechniques(usedTechniques)) {
            const std::string_view mark = enumToString(row.getMark(technique));
            const auto width = std::max<qsizetype>(7, std::ssize(enumToString(technique)));
            line += "  " + QString::fromUtf8(mark).leftJustified(width);
        }
        while (line.endsWith(' '))
            line.chop(1);
        text += '\n' + line;
    }
    return text.toStdString() + '\n';
}

std::string formatTeachingChartJson(const std::vector<TeachingRow>& rows)
{
    JsonWriter json;
    json.beginList();
    for (const TeachingRow& row : rows) {
        json.beginObject(JsonWriter::Inline).field("number", row.number).field("teaches", row.taught);
        json.field("uses", listTechniques(row.used)).field("needs", listTechniques(row.needed));
        json.field("early", listTechniques(row.prematureTechniques)).end();
    }
    return json.end().finish();
}

class TeachingCommand : public Command {
public:
    TeachingCommand()
    {
        options.addOperand("FILE", translate("A project or a pack"), m_path);
        options.addValue("techniques", "LIST",
                         translate("The order that it means to teach in, in place of the project's"),
                         m_teachingOrder, parseEnumList<Technique>);
        options.addFlag("json", translate("Print the chart as JSON"), m_json);
    }

    Result<CommandStatus> run() override
    {
        Result<Project> project = loadFile(m_path, loadProjectOrPack);
        if (!project)
            return project.error();
        if (!m_teachingOrder.empty())
            project->teachingOrder = m_teachingOrder;
        ProgressIndicator progress(translate("Solving"));
        const std::vector<TeachingRow> rows = *buildTeachingChart(*project, {0, {}, progress.makeCallback()});
        CommandStatus status = CommandStatus::Success;
        for (const TeachingRow& row : rows) {
            if (!row.prematureTechniques.empty())
                status = reportNegativeResult(formatPrematureTechniques(row));
        }
        return m_output.finish(m_json ? formatTeachingChartJson(rows) : formatTeachingChartText(rows),
                               status);
    }

private:
    QString m_path;
    std::vector<Technique> m_teachingOrder;
    bool m_json = false;
    Output m_output{options};
};

} // namespace

RUNEGRID_COMMAND(TeachingCommand, "teaching",
                 "Chart levels against techniques, and flag those demanded too early");

} // namespace runegrid::cli
