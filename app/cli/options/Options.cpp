#include "app/cli/options/Options.h"

#include <QCommandLineParser>

#include <algorithm>
#include <sstream>

namespace runegrid::cli {
namespace {

QStringList getOptionNames(const std::string& name)
{
    QStringList names{QString::fromStdString(name)};
    if (name == "output")
        names.prepend("o");
    return names;
}

} // namespace

void Options::addOperand(const char* name, std::string help, QString& target)
{
    m_operands.push_back({name, std::move(help), &target, true});
}

void Options::addOptionalOperand(const char* name, std::string help, QString& target)
{
    m_operands.push_back({name, std::move(help), &target, false});
}

void Options::addRepeatedOperand(const char* name, std::string help, QStringList& target)
{
    m_operands.push_back({name, std::move(help), nullptr, true, &target});
}

void Options::addFlag(const char* name, std::string help, bool& target)
{
    addValue(name, "", std::move(help), target, [](std::string_view) { return Result(true); });
}

void Options::addPath(const char* name, std::string help, QString& target)
{
    addOutputPath(name, std::move(help), target);
    addInput([&target] { return target; });
}

void Options::addOutputPath(const char* name, std::string help, QString& target)
{
    addValue(name, "FILE", std::move(help), target, [](std::string_view text) -> Result<QString> {
        if (text.empty())
            return Error{translate("the file name is empty")};
        return QString::fromUtf8(text);
    });
}

void Options::addRepeated(const char* name, const char* valueName, std::string help, Setter setter)
{
    addOption({name, valueName, std::move(help), std::move(setter), true});
}

Result<> Options::parse(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const Option& option : m_options)
        parser.addOption({getOptionNames(option.name), {}, QString::fromStdString(option.valueName)});
    const bool isParsed = parser.parse(QStringList{"runegrid"} + arguments);
    m_isHelpRequested = parser.isSet("help");
    if (m_isHelpRequested)
        return {};
    if (!isParsed)
        return Error{parser.errorText().toStdString()};

    for (const Option& option : m_options) {
        const QString name = QString::fromStdString(option.name);
        if (!parser.isSet(name))
            continue;
        m_givenNames.push_back(option.name);
        const QStringList values = option.valueName.empty() ? QStringList{QString()} : parser.values(name);
        if (values.size() > 1 && !option.isRepeatable)
            return Error{translate("--%1 is given more than once", option.name)};
        for (const QString& text : values) {
            if (const Result<> setResult = option.setter(text.toStdString()); !setResult)
                return Error{translate("--%1: %2", option.name, setResult.error().message)};
        }
    }
    return assignOperands(parser.positionalArguments());
}

Result<> Options::assignOperands(const QStringList& arguments)
{
    const qsizetype expectedCount = std::ssize(m_operands);
    if (arguments.size() > expectedCount && (m_operands.empty() || !m_operands.back().listTarget))
        return Error{translate("unexpected argument \"%1\"", arguments[expectedCount].toStdString())};
    for (qsizetype index = 0; index < expectedCount; ++index) {
        if (index < arguments.size() && m_operands[index].listTarget)
            *m_operands[index].listTarget = arguments.mid(index);
        else if (index < arguments.size())
            *m_operands[index].target = arguments[index];
        else if (m_operands[index].required)
            return Error{translate("%1 is missing", m_operands[index].name)};
    }
    return {};
}

Result<> Options::checkPreconditions() const
{
    for (const auto& check : m_preconditions) {
        if (Result<> checked = check(); !checked)
            return checked;
    }
    return {};
}

QStringList Options::operandValues() const
{
    QStringList values;
    for (const Operand& operand : m_operands)
        values << (operand.listTarget ? *operand.listTarget : QStringList{*operand.target});
    return values;
}

QStringList Options::getOptionInputs() const
{
    QStringList paths;
    for (const auto& getPath : m_inputs)
        paths << getPath();
    return paths;
}

bool Options::isGiven(std::string_view name) const
{
    return std::ranges::find(m_givenNames, name) != m_givenNames.end();
}

std::string Options::formatUsage() const
{
    std::string text;
    for (const Operand& operand : m_operands) {
        text += operand.required ? " " + operand.name : " [" + operand.name + "]";
        text += operand.listTarget ? "..." : "";
    }
    return text + " [options]";
}

std::string Options::formatHelp() const
{
    std::vector<std::pair<std::string, std::string>> rows;
    rows.reserve(m_operands.size() + m_options.size() + 1);
    for (const Operand& operand : m_operands)
        rows.emplace_back(operand.name, operand.help);
    for (const Option& option : m_options) {
        const QStringList names = getOptionNames(option.name);
        std::string term =
            (names.size() > 1 ? "-" + names.front().toStdString() + ", --" : "--") + option.name;
        if (!option.valueName.empty())
            term += " " + option.valueName;
        rows.emplace_back(term, option.help);
    }
    rows.emplace_back("-h, --help", translate("Show this help"));
    return formatHelpTable(rows);
}

std::string formatHelpTable(const std::vector<std::pair<std::string, std::string>>& rows)
{
    constexpr std::size_t terminalWidth = 80;
    std::size_t indent = 0;
    for (const auto& [term, explanation] : rows)
        indent = std::max(indent, term.size() + 3);

    std::string text;
    for (const auto& [term, explanation] : rows) {
        std::string line = "  " + term;
        line.resize(indent, ' ');
        std::istringstream words(explanation);
        for (std::string word; words >> word; line += " " + word) {
            if (line.size() > indent && line.size() + 1 + word.size() > terminalWidth) {
                text += line + "\n";
                line.assign(indent, ' ');
            }
        }
        text += line + "\n";
    }
    return text;
}

} // namespace runegrid::cli
