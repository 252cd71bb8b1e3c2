#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lantern
{
struct Switch
{
    std::string_view name;      ///< Without dashes.
    std::string_view valueName; ///< Empty for a switch that takes no value.
    std::string_view help;
};

/// A program's arguments. Switches ignore letter case, and take one dash or two, and '=' or a space before a value.
class CORE_API CommandLine
{
public:
    /// An unknown switch or a missing value is bad input. Everything after "--" is left for the game.
    [[nodiscard]] static Result<CommandLine> Parse(std::span<const std::string> arguments,
                                                   std::span<const Switch> switches);
    /// One line for each switch.
    [[nodiscard]] static std::string DescribeSwitches(std::span<const Switch> switches);

    [[nodiscard]] bool Has(std::string_view name) const { return Find(name).has_value(); }
    /// The last value given.
    [[nodiscard]] std::optional<std::string> Find(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> FindAll(std::string_view name) const;
    /// A value that is no number, or out of range, is bad input.
    [[nodiscard]] Result<std::optional<std::int64_t>> FindInteger(std::string_view name, std::int64_t min,
                                                                  std::int64_t max) const;
    [[nodiscard]] Result<std::optional<double>> FindNumber(std::string_view name, double min, double max) const;

    /// The switches as (name, value), in order.
    [[nodiscard]] const std::vector<std::pair<std::string, std::string>>& GetSwitches() const { return switches_; }
    [[nodiscard]] const std::vector<std::string>& GetPositional() const { return positional_; }
    [[nodiscard]] const std::vector<std::string>& GetGameArguments() const { return gameArguments_; }

private:
    std::vector<std::pair<std::string, std::string>> switches_;
    std::vector<std::string> positional_;
    std::vector<std::string> gameArguments_;
};
}
