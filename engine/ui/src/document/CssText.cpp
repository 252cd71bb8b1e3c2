#include "src/document/CssText.h"

#include <lantern/core/Text.h>

#include <algorithm>
#include <cmath>

namespace lantern::ui
{
namespace
{
constexpr std::size_t MaxCssNesting = 8;

/// The place of the closing quote, or of the line's or the text's end.
std::size_t FindClosingQuote(std::string_view css, std::size_t opening)
{
    std::size_t at = opening + 1;
    for (; at < css.size() && css[at] != css[opening] && css[at] != '\n'; ++at)
        at += css[at] == '\\';
    return std::min(at, css.size());
}

bool IsCssQuote(char each)
{
    return each == '"' || each == '\'';
}
}

std::size_t FindDelimiter(std::string_view css, std::string_view delimiters)
{
    int depth = 0;
    for (std::size_t at = 0; at < css.size(); ++at)
    {
        if (depth == 0 && delimiters.contains(css[at]))
            return at;
        depth += std::string_view("([{").contains(css[at]) - std::string_view(")]}").contains(css[at]);
        if (IsCssQuote(css[at]))
            at = FindClosingQuote(css, at);
    }
    return css.size();
}

std::vector<std::string_view> SplitCss(std::string_view css, std::string_view delimiters)
{
    std::vector<std::string_view> parts;
    while (!css.empty())
    {
        const std::size_t end = FindDelimiter(css, delimiters);
        if (const std::string_view part = Trim(css.substr(0, end)); !part.empty())
            parts.push_back(part);
        css.remove_prefix(std::min(end + 1, css.size()));
    }
    return parts;
}

Result<std::string> RemoveComments(std::string_view css, const StyleSource& source)
{
    std::string text(css);
    std::vector<std::size_t> open;
    const auto refuse = [&](std::size_t at, std::string_view cause) {
        return BadInput("{}:{}: {}", source.file, source.line + std::ranges::count(css.substr(0, at), '\n'), cause);
    };
    for (std::size_t at = 0; at < css.size(); ++at)
    {
        if (css.substr(at).starts_with("/*"))
        {
            const std::size_t end = css.find("*/", at + 2);
            if (end == std::string_view::npos)
                return refuse(at, "this comment has no end");
            std::ranges::replace_if(
                std::span(text).subspan(at, end + 2 - at), [](char each) { return each != '\n'; }, ' ');
            at = end + 1;
        }
        else if (css.substr(at).starts_with("\u00A0"))
            text.replace(at, 2, "  "); // As in text that was copied from a web page.
        else if (IsCssQuote(css[at]))
        {
            const std::size_t opening = std::exchange(at, FindClosingQuote(css, at));
            if (at == css.size() || css[at] == '\n')
                return refuse(opening, "a closing quote is missing");
        }
        else if (std::string_view("([{").contains(css[at]))
        {
            if (open.size() == MaxCssNesting)
                return refuse(at, Format("brackets nest at most {} deep", MaxCssNesting));
            open.push_back(at);
        }
        else if (const std::size_t kind = std::string_view(")]}").find(css[at]); kind != std::string_view::npos)
        {
            if (open.empty())
                return refuse(at, Format("'{}' closes nothing", css[at]));
            if (css[open.back()] != "([{"[kind])
                break;
            open.pop_back();
        }
    }
    if (!open.empty())
        return refuse(open.back(), Format("'{}' is never closed", css[open.back()]));
    return text;
}

std::string_view Unquote(std::string_view value)
{
    if (const std::size_t open = value.find('('); EqualsIgnoringCase(value.substr(0, 4), "url("))
        value = Trim(value.substr(open + 1, FindDelimiter(value.substr(open + 1), ")")));
    return value.size() >= 2 && IsCssQuote(value[0]) ? value.substr(1, value.size() - 2) : value;
}

std::string ScalePixels(std::string_view css, float scale)
{
    constexpr double LongestLength = 100'000;
    std::string scaled;
    for (std::size_t at = 0, end = 0; at < css.size(); at = end)
    {
        const bool startsNumber = at > 0 && std::string_view(" \n\t:,(/-+").contains(css[at - 1]);
        end = startsNumber ? std::min(css.find_first_not_of("0123456789.", at), css.size()) : at;
        const std::optional<double> number = end > at ? ParseNumber(css.substr(at, end - at)) : std::nullopt;
        if (number && EqualsIgnoringCase(css.substr(end, 2), "px"))
        {
            scaled += Format(
                "{}",
                *number == 0 ? 0 : std::lround(std::clamp(*number * scale, *number < 1 ? 0.0 : 1.0, LongestLength)));
            continue;
        }
        end = IsCssQuote(css[at]) ? FindClosingQuote(css, at) + 1 : std::max(end, at + 1);
        scaled += css.substr(at, end - at);
    }
    return scaled;
}

Result<std::vector<Declaration>> SplitDeclarations(std::string_view css, const StyleSource& source)
{
    std::vector<Declaration> declarations;
    int line = source.line;
    const char* counted = css.begin();
    for (const std::string_view part : SplitCss(css, ";"))
    {
        line += static_cast<int>(std::count(std::exchange(counted, part.begin()), part.begin(), '\n'));
        const std::size_t colon = FindDelimiter(part, ":{");
        if (colon == part.size() || part[colon] != ':' || colon + 1 == part.size())
            return BadInput("{}:{}: expected 'property: value' at '{}'", source.file, line, ToPlainLine(part, 40));
        const std::string_view name = Trim(part.substr(0, colon));
        const std::string_view value = Trim(part.substr(colon + 1));
        if (FindDelimiter(value, ":{") != value.size())
            return BadInput("{}:{}: a ';' is missing after the value of {}", source.file, line, ToPlainLine(name, 40));
        declarations.push_back({ToLower(name), value, line});
    }
    return declarations;
}
}
