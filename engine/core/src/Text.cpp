#include <lantern/core/Text.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace lantern
{
namespace
{
char FoldCase(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

template <class Number>
std::optional<Number> ParseWhole(std::string_view text)
{
    text = Trim(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

std::size_t CountEdits(std::string_view first, std::string_view second)
{
    std::vector<std::size_t> row(second.size() + 1);
    std::ranges::iota(row, 0);
    for (const char letter : first)
    {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column)
        {
            const std::size_t replaced = diagonal + (FoldCase(letter) == FoldCase(second[column - 1]) ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}
}

bool EqualsIgnoringCase(std::string_view first, std::string_view second)
{
    return std::ranges::equal(first, second, {}, FoldCase, FoldCase);
}

std::string ToLower(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), FoldCase);
    return lower;
}

std::string_view Trim(std::string_view text)
{
    constexpr std::string_view Blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(Blanks);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(Blanks) - first + 1);
}

std::vector<std::string_view> Split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator))
    {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string Join(std::span<const std::string> parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

std::optional<std::int64_t> ParseInteger(std::string_view text)
{
    return ParseWhole<std::int64_t>(text);
}

std::optional<double> ParseNumber(std::string_view text)
{
    const std::optional<double> number = ParseWhole<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<bool> ParseBool(std::string_view text)
{
    const std::string word = ToLower(Trim(text));
    if (word == "true" || word == "1" || word == "yes" || word == "on")
        return true;
    if (word == "false" || word == "0" || word == "no" || word == "off")
        return false;
    return std::nullopt;
}

std::string Suggest(std::string_view unknown, std::span<const std::string_view> known)
{
    constexpr std::size_t LongestCompared = 200;
    if (unknown.size() > LongestCompared)
        return {};
    std::size_t fewestEdits = std::clamp<std::size_t>(unknown.size() / 3, 2, 4) + 1;
    std::string_view nearest;
    for (const std::string_view word : known)
    {
        if (const std::size_t edits = CountEdits(unknown, word); edits < fewestEdits && edits < word.size())
        {
            fewestEdits = edits;
            nearest = word;
        }
    }
    return nearest.empty() ? std::string() : Format("; did you mean '{}'?", nearest);
}
}
