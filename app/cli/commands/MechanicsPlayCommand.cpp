#include "app/cli/options/Command.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/mechanics/search/MechanicsGenerator.h"
#include "generator/mechanics/simulator/Report.h"
#include "model/formats/domain/DomainFormat.h"
#include "model/io/Files.h"
#include "model/mechanics/DisplayText.h"

#include <algorithm>
#include <bit>
#include <iostream>

namespace runegrid::cli {

namespace {

/// A text game: prints the state and reads an action from standard input, repeatedly until the game ends.
class MechanicsPlayCommand : public Command {
public:
    MechanicsPlayCommand()
    {
        options.addOperand("FILE", translate("A domain; if it has no mechanics, they are generated first"),
                           m_path);
        options.addValue("level", "N", translate("Play the Nth level; the first unless given"), m_levelNumber,
                         makeIntegerParser(1, mechanics::limits::levels));
    }

    Result<CommandStatus> run() override
    {
        if (m_path == "-")
            return Error{translate("the actions are read from standard input, so the domain must be a file")};
        Result<mechanics::Domain> domain = loadFile(m_path, mechanics::readValidDomain);
        if (!domain)
            return domain.error();
        if (m_levelNumber > std::ssize(domain->levels))
            return Error{translate("--level: the domain's last level is %1", domain->levels.size())};
        if (domain->mechanics.empty() ||
            (!domain->buttons.empty() &&
             std::ranges::count(domain->mechanics, 0U, &mechanics::Mechanic::buttons) ==
                 std::ssize(domain->mechanics))) {
            const Result<mechanics::SynthesisResult> searchResult =
                mechanics::generateMechanics(markMechanicsKept(*domain));
            if (!searchResult)
                return prependFileName(m_path, searchResult.error());
            if (searchResult->answers.empty())
                return reportNegativeResult(searchResult->note);
            domain->mechanics = searchResult->answers.front().mechanics;
        }
        mechanics::Session session(mechanics::Game(*domain, m_levelNumber - 1));
        std::cout << formatIntroduction(session);
        return playSession(session);
    }

private:
    static mechanics::Domain markMechanicsKept(mechanics::Domain domain)
    {
        for (mechanics::Mechanic& mechanic : domain.mechanics)
            mechanic.kept = true;
        return domain;
    }

    static CommandStatus playSession(mechanics::Session& session)
    {
        std::cout << '\n' << formatGameState(session);
        while (session.outcome() == mechanics::Outcome::Playing) {
            std::cout << formatActionMenu(session) << "> " << std::flush;
            std::string line;
            const bool isEndOfInput = !std::getline(std::cin, line);
            const std::string input = QString::fromStdString(line).trimmed().toStdString();
            const std::optional<mechanics::Action> action = findAction(input, session);
            if (isEndOfInput || (!action && equalsIgnoreCase(input, "quit"))) {
                std::cout << '\n' << translate("Failure: the game was left unfinished.") << '\n';
                return CommandStatus::Negative;
            }
            if (action)
                performAction(session, *action);
            else if (equalsIgnoreCase(input, "undo"))
                session.undo();
            else
                std::cout << translate("There is no action \"%1\".", input) << '\n';
            std::cout << '\n' << formatGameState(session);
        }
        std::cout << session.formatOutcome() << '\n';
        return session.outcome() == mechanics::Outcome::Won ? CommandStatus::Success
                                                            : CommandStatus::Negative;
    }

    static void performAction(mechanics::Session& session, mechanics::Action action)
    {
        if (const std::optional<std::string> reason = session.getIllegalReason(action)) {
            std::cout << translate("Not now: %1.", *reason) << '\n';
            return;
        }
        const int previousTurn = session.state().turn;
        session.performAction(action);
        session.playOpponentTurns();
        for (int turn = previousTurn + 1; turn <= session.state().turn; ++turn)
            std::cout << session.formatTurn(turn) << '\n';
    }

    /// Matches `input` against action names, then action numbers, then button combinations.
    static std::optional<mechanics::Action> findAction(const std::string& input,
                                                       const mechanics::Session& session)
    {
        const mechanics::Domain& domain = session.game().domain();
        const std::vector<mechanics::Action> actions = session.actions();
        for (const mechanics::Action action : actions) {
            if (equalsIgnoreCase(input, formatAction(action, domain, domain.mechanics)))
                return action;
        }
        // A name without its target means the first legal target.
        for (const mechanics::Action action : actions) {
            if (equalsIgnoreCase(input, getActionName(action, domain.mechanics)) &&
                !session.getIllegalReason(action))
                return action;
        }
        if (const Result<int> number = makeIntegerParser(1, static_cast<int>(actions.size()))(input))
            return actions[*number - 1];
        std::vector<std::string> buttonNames;
        for (const QString& part : QString::fromStdString(input).split('+'))
            buttonNames.push_back(part.trimmed().toStdString());
        const mechanics::Selection buttons = mechanics::makeButtonSelection(buttonNames, domain.buttons);
        return std::popcount(buttons) == std::ssize(buttonNames) ? session.findActionByButtons(buttons)
                                                                 : std::nullopt;
    }

    QString m_path;
    int m_levelNumber = 1;
};

RUNEGRID_COMMAND(MechanicsPlayCommand, "mechanics play", "Play a domain's level as a text game");

} // namespace

} // namespace runegrid::cli
