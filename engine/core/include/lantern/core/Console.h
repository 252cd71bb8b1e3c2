#pragma once

#include <lantern/core/Lifetime.h>
#include <lantern/core/Result.h>

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace lantern
{
class Config;

/// Declares a setting of type bool, int, float or std::string_view. Each engine's Console holds its value.
///
///     inline constexpr ConsoleVariable<int> BotCount{"Arena.Bots", 3, "Bots in a match", 0, 32};
template <class T>
struct ConsoleVariable
{
    std::string_view name;
    T defaultValue;
    std::string_view help;
    double min = -1e9;
    double max = 1e9;
};

/// One engine's variables and commands. Names ignore letter case. Game thread only.
class CORE_API Console
{
public:
    /// Gets the words after the command's name, and returns what to print.
    using Command = std::function<Result<std::string>(std::span<const std::string> arguments)>;

    /// A variable starts from the config entry of its name.
    explicit Console(const Config& config);

    /// Makes the variable known to `help`, config and --set. Fails where config gives it a value that does not fit.
    template <class T>
    [[nodiscard]] Result<> Declare(const ConsoleVariable<T>& variable)
    {
        return Declare({std::string(variable.name), std::string(variable.help), ToValue(variable.defaultValue),
                        variable.min, variable.max});
    }

    /// The variable must have been declared. Text stays valid until the variable changes.
    template <class T>
    [[nodiscard]] T Get(const ConsoleVariable<T>& variable) const
    {
        using Stored = std::conditional_t<std::is_same_v<T, std::string_view>, std::string, T>;
        return std::get<Stored>(GetValue(variable.name));
    }

    [[nodiscard]] Result<> Set(std::string_view name, std::string_view value);

    /// The command is withdrawn when its owner ends.
    template <LifetimeOwner Owner>
    void AddCommand(const Owner& owner, std::string_view name, std::string_view help, Command command)
    {
        AddCommandEntry({std::string(name), std::string(help), owner.GetLifetime(), std::move(command)});
    }

    /// Runs statements separated by ';' until one fails, and returns their output. "Name" prints a variable, and
    /// "Name value" or "Name=value" sets it. Double quotes keep spaces and ';' in a word.
    [[nodiscard]] Result<std::string> Execute(std::string_view statements);

    /// The commands and variables whose names start so, sorted.
    [[nodiscard]] std::vector<std::string> Complete(std::string_view start) const;

    /// Adds a line that a person typed to the history, which keeps the last 200, oldest first.
    void Remember(std::string_view line);
    [[nodiscard]] std::span<const std::string> GetHistory() const { return history_; }

private:
    using Value = std::variant<bool, int, float, std::string>;
    struct Variable
    {
        std::string name;
        std::string help;
        Value value;
        double min;
        double max;
    };
    struct CommandEntry
    {
        std::string name;
        std::string help;
        LifetimeId owner;
        Command run;
    };
    struct NameOrder
    {
        using is_transparent = void;
        bool operator()(std::string_view first, std::string_view second) const;
    };

    template <class T>
    static Value ToValue(T value)
    {
        if constexpr (std::is_same_v<T, std::string_view>)
            return std::string(value);
        else
            return value;
    }

    Result<> Declare(Variable variable);
    static Result<> Assign(Variable& variable, std::string_view text);
    [[nodiscard]] const Value& GetValue(std::string_view name) const;
    void AddCommandEntry(CommandEntry command);
    Result<std::string> ExecuteStatement(std::vector<std::string> words);
    [[nodiscard]] std::string ListNames(std::string_view filter) const;
    [[nodiscard]] std::string SuggestName(std::string_view unknown) const;

    const Config& config_;
    std::map<std::string, Variable, NameOrder> variables_;
    std::map<std::string, CommandEntry, NameOrder> commands_;
    std::vector<std::string> history_;
    Lifetime lifetime_;
};
}
