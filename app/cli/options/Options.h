#pragma once

#include "model/base/EnumNames.h"

#include <QStringList>

#include <functional>

namespace runegrid::cli {

/// The options and operands of a command. Each is bound to a variable, which keeps its value unless the
/// option is given. A command runs only after all its arguments have parsed successfully.
class Options {
public:
    /// Parses and stores an option's argument. An error states only the cause; parse() prepends the option
    /// name.
    using Setter = std::function<Result<>(std::string_view)>;

    /// Declares a required positional argument, such as FILE.
    void addOperand(const char* name, std::string help, QString& target);
    /// Declares an optional positional argument. It must be the last operand.
    void addOptionalOperand(const char* name, std::string help, QString& target);

    /// Declares one or more positional arguments. It must be the last operand.
    void addRepeatedOperand(const char* name, std::string help, QStringList& target);

    void addFlag(const char* name, std::string help, bool& target);
    /// Declares a file that the command reads, which no Output may replace.
    void addPath(const char* name, std::string help, QString& target);
    void addOutputPath(const char* name, std::string help, QString& target);
    /// Protects a file that the command reads like addPath(). `getPath` is called after parsing.
    void addInput(std::function<QString()> getPath) { m_inputs.push_back(std::move(getPath)); }

    /// `parse` is a parser from ValueParsers.h or has the same signature. `target` may be a std::optional of
    /// its result.
    template <typename Target, typename Parse>
    void addValue(const char* name, const char* valueName, std::string help, Target& target, Parse parse)
    {
        addOption({name, valueName, std::move(help),
                   [&target, parse = std::move(parse)](std::string_view text) -> Result<> {
                       auto parsed = parse(text);
                       if (!parsed)
                           return parsed.error();
                       target = *std::move(parsed);
                       return {};
                   }});
    }

    /// Declares an enum option: addChoice<Rules>("rules", "R", ...). The enum's names are appended to `help`.
    template <typename Enum, typename Target>
    void addChoice(const char* name, const char* valueName, const std::string& help, Target& target)
    {
        std::string valueNames;
        for (const Enum enumValue : enumValues<Enum>())
            valueNames += (valueNames.empty() ? "" : ", ") + std::string(enumToString(enumValue));
        addValue(name, valueName, help + ": " + valueNames, target, parseEnum<Enum>);
    }

    /// An option that may be given any number of times.
    void addRepeated(const char* name, const char* valueName, std::string help, Setter setter);

    /// Adds a check that runs after parsing and must pass before the command starts.
    void addPrecondition(std::function<Result<>()> check) { m_preconditions.push_back(std::move(check)); }

    /// Assigns the bound variables. Assigns nothing if `arguments` contains --help.
    Result<> parse(const QStringList& arguments);
    Result<> checkPreconditions() const;
    QStringList operandValues() const;
    /// The files that options name for reading. Excludes the operands.
    QStringList getOptionInputs() const;
    bool isHelpRequested() const { return m_isHelpRequested; }
    /// The long names, without dashes, of the options that were given.
    const std::vector<std::string>& givenNames() const { return m_givenNames; }
    bool isGiven(std::string_view name) const;

    /// For example, " FILE [options]".
    std::string formatUsage() const;
    std::string formatHelp() const;

private:
    struct Option {
        std::string name;
        /// Empty for a flag.
        std::string valueName;
        std::string help;
        Setter setter;
        bool isRepeatable = false;
    };
    struct Operand {
        std::string name;
        std::string help;
        QString* target;
        bool required;
        /// If set, replaces `target` and receives all remaining arguments.
        QStringList* listTarget = nullptr;
    };

    void addOption(Option option) { m_options.push_back(std::move(option)); }
    Result<> assignOperands(const QStringList& arguments);

    std::vector<Option> m_options;
    std::vector<Operand> m_operands;
    std::vector<std::function<Result<>()>> m_preconditions;
    std::vector<std::function<QString()>> m_inputs;
    std::vector<std::string> m_givenNames;
    bool m_isHelpRequested = false;
};

/// Formats terms and their explanations in two columns, wrapped for a terminal.
std::string formatHelpTable(const std::vector<std::pair<std::string, std::string>>& rows);

} // namespace runegrid::cli
