#include "app/cli/options/Command.h"
#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/TimeLimit.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/mechanics/search/MechanicsGenerator.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "generator/mechanics/simulator/Report.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/io/Files.h"
#include "model/mechanics/DisplayText.h"
#include "model/mechanics/DomainCombination.h"

namespace runegrid::cli {

namespace {

class MechanicsGenerateCommand : public Command {
public:
    MechanicsGenerateCommand()
    {
        options.addOperand("FILE", translate("A domain"), m_path);
        options.addValue("answers", "K", translate("Look for the K best answers that differ in structure"),
                         m_searchOptions.maxAnswerCount, makeIntegerParser(1, mechanics::limits::answers));
        options.addFlag("adapt",
                        translate("Start from the domain's mechanics, and change them as little as possible"),
                        m_adapt);
        options.addValue("memory-limit", "MB", translate("The most memory for the solver; 2048 unless given"),
                         m_searchOptions.memoryLimitMb, makeIntegerParser(64, 1 << 20));
        options.addFlag("json", translate("Write the result as JSON"), m_json);
    }

    Result<CommandStatus> run() override
    {
        Result<mechanics::Domain> domain = loadFile(m_path, mechanics::readValidDomain);
        if (!domain)
            return domain.error();
        if (m_adapt)
            domain->task = mechanics::Task::Adapt;
        const Result<mechanics::SynthesisResult> searchResult = searchMechanics(*domain);
        if (!searchResult)
            return prependFileName(m_path, searchResult.error());
        const bool hasAnswer = !searchResult->answers.empty();
        if (hasAnswer && options.isGiven("save")) {
            mechanics::Domain solved = *domain;
            solved.mechanics = searchResult->answers.front().mechanics;
            if (const Result<> saved = m_domainOutput.finish(mechanics::writeDomain(solved)); !saved)
                return saved.error();
        }
        return m_output.finish(m_json ? writeSynthesisResult(*domain, *searchResult)
                                      : formatReport(*domain, *searchResult),
                               hasAnswer ? CommandStatus::Success : CommandStatus::Negative);
    }

private:
    Result<mechanics::SynthesisResult> searchMechanics(const mechanics::Domain& domain)
    {
        ProgressIndicator progress(translate("Generating mechanics"));
        mechanics::SearchOptions searchOptions = m_searchOptions;
        searchOptions.onPartialResult = [&](const mechanics::Answer& best) {
            progress.update(translate("best so far: %1", toDisplayString(best.cost)));
        };
        return mechanics::generateMechanics(domain, searchOptions, m_timeLimit.start());
    }

    QString m_path;
    mechanics::SearchOptions m_searchOptions;
    bool m_adapt = false;
    bool m_json = false;
    TimeLimit m_timeLimit{options, translate("Give the best answer so far after this long; so does Ctrl+C")};
    Output m_domainOutput{options, "save",
                          translate("Also write the domain with the mechanics found, to check or play"),
                          Output::Kind::Revision};
    Output m_output{options};
};

class MechanicsCheckCommand : public Command {
public:
    MechanicsCheckCommand()
    {
        options.addOperand("FILE", translate("A domain with written mechanics"), m_path);
        options.addFlag("json", translate("Write the result as JSON"), m_json);
    }

    Result<CommandStatus> run() override
    {
        const Result<mechanics::Domain> domain = loadFile(m_path, mechanics::readValidDomain);
        if (!domain)
            return domain.error();
        if (domain->mechanics.empty())
            printMessage(
                translate("the domain has no mechanics; \"mechanics generate --save FILE\" writes some in"));
        const mechanics::Answer answer = mechanics::checkPlayability(*domain);
        const bool isPlayable = answer.verdict() == mechanics::Playability::Playable;
        return m_output.finish(m_json ? writeCheckResult(*domain, answer) : formatReport(*domain, answer),
                               isPlayable ? CommandStatus::Success : CommandStatus::Negative);
    }

private:
    QString m_path;
    bool m_json = false;
    Output m_output{options};
};

class MechanicsCombineCommand : public Command {
public:
    MechanicsCombineCommand()
    {
        options.addOperand("FILE", translate("A domain"), m_firstPath);
        options.addOperand("OTHER", translate("The domain to add to it"), m_secondPath);
    }

    Result<CommandStatus> run() override
    {
        const Result<mechanics::Domain> first = loadFile(m_firstPath, mechanics::readValidDomain);
        if (!first)
            return first.error();
        const Result<mechanics::Domain> second = loadFile(m_secondPath, mechanics::readValidDomain);
        if (!second)
            return second.error();
        const Result<mechanics::Domain> combined = combineDomains(*first, *second);
        if (!combined)
            return combined.error();
        if (const std::string unjoined = describeUnjoinedEntities(*first, *second); !unjoined.empty())
            printMessage(unjoined);
        return m_output.finish(writeDomain(*combined), CommandStatus::Success);
    }

private:
    QString m_firstPath;
    QString m_secondPath;
    Output m_output{options, Output::Kind::Revision};
};

class MechanicsExampleCommand : public Command {
public:
    MechanicsExampleCommand()
    {
        options.addOptionalOperand("NAME", translate("The example to write; without it, a list"), m_name);
    }

    Result<CommandStatus> run() override
    {
        const std::vector<std::string>& names = mechanics::getExampleNames();
        std::vector<std::pair<std::string, std::string>> rows;
        for (const std::string& name : names) {
            const mechanics::Domain domain = mechanics::loadExampleDomain(name);
            if (equalsIgnoreCase(name, m_name.toStdString()))
                return m_output.finish(writeDomain(domain), CommandStatus::Success);
            rows.emplace_back(name, domain.description);
        }
        if (m_name.isEmpty())
            return m_output.finish(formatHelpTable(rows), CommandStatus::Success);
        return Error{translate("unknown example \"%1\"; the choices are %2", m_name.toStdString(),
                               formatList(names, names.size()))};
    }

private:
    QString m_name;
    Output m_output{options};
};

RUNEGRID_COMMAND(MechanicsGenerateCommand, "mechanics generate",
                 "Invent or adapt a game's rules, proven playable");
RUNEGRID_COMMAND(MechanicsCheckCommand, "mechanics check",
                 "Check that written mechanics make every level playable");
RUNEGRID_COMMAND(MechanicsCombineCommand, "mechanics combine", "Join two domains into one");
RUNEGRID_COMMAND(MechanicsExampleCommand, "mechanics example", "List the example domains, or write one");

} // namespace

} // namespace runegrid::cli
