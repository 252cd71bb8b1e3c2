#include "src/document/CssText.h"

#include <lantern/assets/detail/DocumentLinks.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <charconv>

namespace lantern::ui
{
namespace
{
constexpr std::size_t MaxCssValueLength = 1024;

const std::vector<std::string_view>& GetCssProperties()
{
    static const std::vector<std::string_view> Properties = Split(
        "accent-color align-items align-self background background-clip background-color background-image "
        "background-origin background-position background-repeat background-size border border-bottom "
        "border-bottom-color border-bottom-left-radius border-bottom-right-radius border-bottom-style "
        "border-bottom-width border-collapse border-color border-left border-left-color border-left-style "
        "border-left-width border-radius border-right border-right-color border-right-style border-right-width "
        "border-spacing border-style border-top border-top-color border-top-left-radius border-top-right-radius "
        "border-top-style border-top-width border-width bottom box-shadow box-sizing clear color content display flex "
        "flex-direction flex-grow flex-wrap float font font-family font-size font-style font-weight gap height inset "
        "justify-content left letter-spacing line-height list-style list-style-position list-style-type margin "
        "margin-bottom margin-left margin-right margin-top max-height max-width min-height min-width opacity overflow "
        "overflow-y padding padding-bottom padding-left padding-right padding-top position right text-align "
        "text-decoration text-indent text-overflow text-shadow text-transform top vertical-align visibility "
        "white-space width z-index",
        ' ');
    return Properties;
}

/// litehtml reads neither #rgba nor #rrggbbaa.
std::string ExpandHexColor(std::string_view word)
{
    std::uint32_t bits = 0;
    if ((word.size() != 5 && word.size() != 9) ||
        std::from_chars(word.data() + 1, word.data() + word.size(), bits, 16).ptr != word.data() + word.size())
        return std::string(word);
    const auto channel = [&](std::uint32_t place) {
        return word.size() == 5 ? (bits >> (4 * place) & 15U) * 17 : bits >> (8 * place) & 255U;
    };
    return Format("rgba({},{},{},{:.3f})", channel(3), channel(2), channel(1), (channel(0) + 0.25) / 255);
}

std::string RewriteValue(std::string_view value, const StyleSource& source)
{
    std::vector<std::string> words;
    for (std::string_view word : SplitCss(value, " \t\n"))
    {
        std::string& written = words.emplace_back();
        if (EqualsIgnoringCase(word.substr(0, 4), "url("))
        {
            written = Format("url(\"{}\")", detail::ResolveLink(source.path, Unquote(word)));
            continue;
        }
        for (std::size_t hash = word.find('#');
             hash != std::string_view::npos && word.back() != '"' && word.back() != '\''; hash = word.find('#'))
        {
            const std::size_t end = std::min(word.find_first_of(" \t\n,)!", hash), word.size());
            written += std::string(word.substr(0, hash)) + ExpandHexColor(word.substr(hash, end - hash));
            word.remove_prefix(end);
        }
        written += word;
    }
    return Join(words, " ");
}

using Longhands = std::vector<std::pair<std::string, std::string>>;

Longhands ExpandBackground(const std::string& name, const std::string& value)
{
    std::string gradient = "none";
    std::vector<std::string> rest;
    for (const std::string_view word : SplitCss(value, " ,"))
        (word.contains("-gradient(") ? gradient : rest.emplace_back()) = word;
    if (gradient == "none")
        return {{name, value}, {"-ln-gradient", gradient}};
    return {{name, rest.empty() ? "transparent" : Join(rest, " ")}, {"-ln-gradient", gradient}};
}

Longhands ExpandDeclaration(const std::string& name, const std::string& value)
{
    const std::vector<std::string_view> words = SplitCss(value, " ");
    const auto word = [&](std::size_t index) { return std::string(words[index]); };
    if (name == "display" && (value == "flex" || value == "inline-flex"))
        return {{name, value == "flex" ? "block" : "inline-block"}, {"-ln-flex", "yes"}};
    if (name == "display")
        return {{name, value}, {"-ln-flex", "no"}};
    if (name == "background" || name == "background-image")
        return ExpandBackground(name, value);
    if (name == "flex")
        return {{"flex-grow", value == "auto" ? "1" : word(0)}, {"-ln-basis", words.back() == "auto" ? "auto" : "0"}};
    if (name == "inset")
    {
        const std::size_t right = words.size() > 1 ? 1 : 0;
        return {{"top", word(0)},
                {"right", word(right)},
                {"bottom", word(words.size() > 2 ? 2 : 0)},
                {"left", word(words.size() > 3 ? 3 : right)}};
    }
    return {{name == "overflow-y" ? "overflow" : name, value}};
}

/// Empty if it is supported.
std::string FindUnsupported(const std::string& name, std::string_view value)
{
    if (!name.starts_with("--") && !std::ranges::contains(GetCssProperties(), name))
        return Format("the property {} is not supported{}", ToPlainLine(name, 40),
                      Suggest(name.substr(0, 40), GetCssProperties()));
    for (const std::string_view word : {"calc(", "hsl(", "hsla(", "clamp(", "conic-gradient(", "repeating-"})
        if (value.contains(word) && name != "content" && !value.contains("url("))
            return Format("{}) is not supported", word.ends_with('(') ? word : "repeating-gradient(");
    if ((name == "display" && value.ends_with("grid")) || (name == "position" && value == "sticky") ||
        (name == "box-shadow" && value.contains("inset")) || (name.starts_with("flex-") && value.ends_with("reverse")))
        return Format("{}: {} is not supported", name, value);
    return "";
}
}

Result<std::string> ReadDeclarations(std::string_view css, const StyleSource& source)
{
    const std::string text = LN_TRY(RemoveComments(css, source));
    std::string result;
    for (const auto& [name, whole, line] : LN_TRY(SplitDeclarations(text, source)))
    {
        const std::string_view value = Trim(whole.substr(0, FindDelimiter(whole, "!")));
        if (value.empty() || value.size() > MaxCssValueLength)
            return BadInput("{}:{}: a value has from 1 to {} characters", source.file, line, MaxCssValueLength);
        if (const std::string problem = FindUnsupported(name, value); !problem.empty())
        {
            if (!source.file.empty())
                LogWarning("{}:{}: {}", source.file, line, problem);
            continue;
        }
        for (const auto& [longhand, part] : ExpandDeclaration(name, RewriteValue(value, source)))
            result += Format("{}:{}{};", longhand, part, value.size() < whole.size() ? "!important" : "");
    }
    return result;
}
}
