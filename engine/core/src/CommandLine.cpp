#include <lantern/core/CommandLine.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern
{
namespace
{
bool LooksLikeSwitch(std::string_view argument)
{
    return argument.size() > 1 && argument.starts_with('-') && !ParseNumber(argument);
}

Result<const Switch*> FindSwitch(std::string_view name, std::span<const Switch> switches)
{
    std::vector<std::string> names;
    for (const Switch& each : switches)
    {
        if (EqualsIgnoringCase(each.name, name))
            return &each;
        names.push_back(Format("--{}", each.name));
    }
    const std::string spelt = Format("--{}", name);
    return BadInput("unknown switch '{}'{}", spelt,
                    Suggest(spelt, std::vector<std::string_view>(names.begin(), names.end())));
}
}

Result<CommandLine> CommandLine::Parse(std::span<const std::string> arguments, std::span<const Switch> switches)
{
    CommandLine line;
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument)
    {
        if (*argument == "--")
        {
            line.gameArguments_.assign(argument + 1, arguments.end());
            break;
        }
        if (!LooksLikeSwitch(*argument))
        {
            line.positional_.push_back(*argument);
            continue;
        }

        const std::string_view text = std::string_view(*argument).substr(argument->starts_with("--") ? 2 : 1);
        const std::size_t equals = text.find('=');
        const Switch* known = LN_TRY(FindSwitch(text.substr(0, equals), switches));
        const bool takesValue = !known->valueName.empty();
        std::string value;
        if (equals != std::string_view::npos && !takesValue)
            return BadInput("--{} takes no value", known->name);
        if (equals != std::string_view::npos)
            value = text.substr(equals + 1);
        else if (takesValue && argument + 1 != arguments.end() && !LooksLikeSwitch(argument[1]))
            value = *++argument;
        if (takesValue && value.empty())
            return BadInput("--{0} needs a value: --{0} {1}", known->name, known->valueName);
        line.switches_.emplace_back(known->name, std::move(value));
    }
    return line;
}

std::string CommandLine::DescribeSwitches(std::span<const Switch> switches)
{
    std::string text;
    for (const Switch& each : switches)
        text += Format("  {:<22}{}\n", Format("--{} {}", each.name, each.valueName), each.help);
    return text;
}

std::vector<std::string> CommandLine::FindAll(std::string_view name) const
{
    std::vector<std::string> values;
    for (const auto& [given, value] : switches_)
        if (EqualsIgnoringCase(given, name))
            values.push_back(value);
    return values;
}

std::optional<std::string> CommandLine::Find(std::string_view name) const
{
    const std::vector<std::string> values = FindAll(name);
    return values.empty() ? std::nullopt : std::optional(values.back());
}

Result<std::optional<std::int64_t>> CommandLine::FindInteger(std::string_view name, std::int64_t min,
                                                             std::int64_t max) const
{
    const std::optional<std::string> text = Find(name);
    const std::optional<std::int64_t> value = text ? ParseInteger(*text) : std::nullopt;
    if (text && (!value || *value < min || *value > max))
        return BadInput("--{} must be a whole number from {} to {}, not '{}'", name, min, max, *text);
    return value;
}

Result<std::optional<double>> CommandLine::FindNumber(std::string_view name, double min, double max) const
{
    const std::optional<std::string> text = Find(name);
    const std::optional<double> value = text ? ParseNumber(*text) : std::nullopt;
    if (text && (!value || *value < min || *value > max))
        return BadInput("--{} must be a number from {} to {}, not '{}'", name, min, max, *text);
    return value;
}
}
