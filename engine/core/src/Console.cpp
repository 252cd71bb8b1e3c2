#include <lantern/core/Check.h>
#include <lantern/core/Config.h>
#include <lantern/core/Console.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern
{
namespace
{
Result<std::vector<std::vector<std::string>>> SplitStatements(std::string_view text)
{
    std::vector<std::vector<std::string>> statements(1);
    bool isQuoted = false;
    bool isInWord = false;
    for (const char letter : text)
    {
        const bool endsStatement = !isQuoted && (letter == ';' || letter == '\n');
        if (endsStatement || (!isQuoted && (letter == ' ' || letter == '\t' || letter == '\r')))
        {
            isInWord = false;
            if (endsStatement)
                statements.emplace_back();
            continue;
        }
        if (!std::exchange(isInWord, true))
            statements.back().emplace_back();
        if (letter == '"')
            isQuoted = !isQuoted;
        else
            statements.back().back() += letter;
    }
    // Only the command's name, since the rest may hold a password and errors are logged.
    if (isQuoted)
    {
        const std::string& first = statements.back().front();
        return BadInput("the closing quote is missing after '{}'", first.substr(0, first.find_first_of("= \t")));
    }
    return statements;
}

// What the console answers goes to the log, and from there into crash reports.
template <class Variant>
std::string DescribeVariable(std::string_view name, const Variant& value)
{
    const std::string* text = std::get_if<std::string>(&value);
    if (text && !text->empty() && ToLower(name).ends_with("password"))
        return Format("{} = (hidden)", name);
    return std::visit([&](const auto& held) { return Format("{} = {}", name, held); }, value);
}
}

bool Console::NameOrder::operator()(std::string_view first, std::string_view second) const
{
    const auto fold = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::ranges::lexicographical_compare(first, second, {}, fold, fold);
}

Console::Console(const Config& config) : config_(config)
{
    AddCommand(lifetime_, "history", "Lists the lines that were typed", [this](auto) { return Join(history_, "\n"); });
    AddCommand(lifetime_, "help", "Lists the commands and variables, or those whose names hold a word",
               [this](std::span<const std::string> words) { return ListNames(words.empty() ? "" : words[0]); });
}

Result<> Console::Declare(Variable variable)
{
    if (const auto known = variables_.find(variable.name); known != variables_.end())
    {
        LN_VERIFY(known->second.value.index() == variable.value.index(), "{} was declared with two types",
                  variable.name);
        return {};
    }
    Variable& declared = variables_.emplace(variable.name, variable).first->second;
    if (const Config::Entry* entry = config_.Find(declared.name))
        if (const Result<> assigned = Assign(declared, entry->value); !assigned)
            return InContext(entry->origin, assigned.error());
    return {};
}

Result<> Console::Assign(Variable& variable, std::string_view text)
{
    if (std::holds_alternative<std::string>(variable.value))
    {
        variable.value = std::string(text);
        return {};
    }
    if (std::holds_alternative<bool>(variable.value))
    {
        const std::optional<bool> value = ParseBool(text);
        if (!value)
            return BadInput("{} must be true or false, not '{}'", variable.name, text);
        variable.value = *value;
        return {};
    }
    const bool isWhole = std::holds_alternative<int>(variable.value);
    const std::optional<double> number = ParseNumber(text);
    // A bound may have been written as 0.1 or as 0.1F, and "0.1" must meet both.
    const auto narrow = [&](double value) {
        return isWhole || std::abs(value) > std::numeric_limits<float>::max() ? value : static_cast<float>(value);
    };
    const auto show = [&](double bound) {
        return isWhole ? Format("{}", bound) : Format("{}", static_cast<float>(bound));
    };
    if (!number || narrow(*number) < narrow(variable.min) || narrow(*number) > narrow(variable.max) ||
        (isWhole && *number != std::floor(*number)))
        return BadInput("{} must be a {}number from {} to {}, not '{}'", variable.name, isWhole ? "whole " : "",
                        show(variable.min), show(variable.max), text);
    variable.value = isWhole ? Value(static_cast<int>(*number)) : Value(static_cast<float>(*number));
    return {};
}

const Console::Value& Console::GetValue(std::string_view name) const
{
    const auto variable = variables_.find(name);
    LN_VERIFY(variable != variables_.end(), "{} was read before Console::Declare; declare it in StartupModule", name);
    return variable->second.value;
}

Result<> Console::Set(std::string_view name, std::string_view value)
{
    const auto variable = variables_.find(name);
    if (variable == variables_.end())
        return BadInput("unknown variable '{}'{}", name, SuggestName(name));
    return Assign(variable->second, value);
}

void Console::AddCommandEntry(CommandEntry command)
{
    const std::string name = command.name;
    commands_.insert_or_assign(name, std::move(command));
}

Result<std::string> Console::Execute(std::string_view statements)
{
    std::vector<std::string> outputs;
    for (std::vector<std::string>& words : LN_TRY(SplitStatements(statements)))
        if (std::string output = words.empty() ? "" : LN_TRY(ExecuteStatement(std::move(words))); !output.empty())
            outputs.push_back(std::move(output));
    return Join(outputs, "\n");
}

Result<std::string> Console::ExecuteStatement(std::vector<std::string> words)
{
    const std::string name = words[0].substr(0, words[0].find('='));
    if (const auto command = commands_.find(words[0]); command != commands_.end() && command->second.owner.IsAlive())
    {
        // A copy, since the command may replace itself.
        return Command(command->second.run)(std::span(words).subspan(1));
    }

    const auto variable = variables_.find(name);
    if (variable == variables_.end())
        return BadInput("unknown command or variable '{}'{}", name, SuggestName(name));
    const std::string statement = Join(words, " ");
    std::string_view value = Trim(std::string_view(statement).substr(name.size()));
    if (value.starts_with('='))
        value = Trim(value.substr(1));
    if (statement != name)
        LN_TRY(Assign(variable->second, value));
    return DescribeVariable(variable->second.name, variable->second.value);
}

std::string Console::ListNames(std::string_view filter) const
{
    const auto matches = [word = ToLower(filter)](std::string_view name) { return ToLower(name).contains(word); };
    std::vector<std::string> lines;
    for (const auto& [name, command] : commands_)
        if (command.owner.IsAlive() && matches(name))
            lines.push_back(Format("{:<32} {}", name, command.help));
    for (const auto& [name, variable] : variables_)
        if (matches(name))
            lines.push_back(Format("{:<32} {}", DescribeVariable(name, variable.value), variable.help));
    return lines.empty() ? Format("Nothing is named like '{}'", filter) : Join(lines, "\n");
}

std::vector<std::string> Console::Complete(std::string_view start) const
{
    std::vector<std::string> names;
    const auto offer = [&](const std::string& name) {
        if (EqualsIgnoringCase(std::string_view(name).substr(0, start.size()), start))
            names.push_back(name);
    };
    for (const auto& [name, command] : commands_)
        if (command.owner.IsAlive())
            offer(name);
    for (const auto& [name, variable] : variables_)
        offer(name);
    std::ranges::sort(names, NameOrder());
    return names;
}

std::string Console::SuggestName(std::string_view unknown) const
{
    const std::vector<std::string> names = Complete("");
    return Suggest(unknown, std::vector<std::string_view>(names.begin(), names.end()));
}

void Console::Remember(std::string_view line)
{
    constexpr std::size_t MaxHistory = 200;
    line = Trim(line);
    if (line.empty() || (!history_.empty() && history_.back() == line))
        return;
    if (history_.size() == MaxHistory)
        history_.erase(history_.begin());
    history_.emplace_back(line);
}
}
