#include "src/document/StyleSheet.h"

#include "src/document/CssText.h"

#include <lantern/assets/detail/DocumentLinks.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::ui
{
namespace
{
constexpr std::size_t MaxStyleFiles = 16;
constexpr std::size_t MaxStyleSize = std::size_t{512} << 10U;
// Matching tries every way to spread the parts over an element's ancestors.
constexpr std::size_t MaxSelectorParts = 6;

Result<> CheckSelectors(std::string_view selectors, const StyleSource& source)
{
    const std::vector<std::string_view> list = SplitCss(selectors, ",");
    for (const std::string_view selector : list)
    {
        if (SplitCss(selector, " \t\n>+~").size() > MaxSelectorParts)
            return BadInput("{}:{}: a selector has at most {} parts", source.file, source.line, MaxSelectorParts);
        if (std::string_view(">+~").contains(selector.front()) ||
            std::string_view(">+~.#:").contains(selector.back()) ||
            FindDelimiter(selector, "!$%&/<=?@^`|\"'\\") != selector.size())
            return BadInput("{}:{}: '{}' is not a selector", source.file, source.line, ToPlainLine(selector, 60));
    }
    return list.empty() ? BadInput("{}:{}: this rule has no selector", source.file, source.line) : Result<>();
}
}

Result<> StyleSheet::AddFile(const FileSystem& files, std::string_view link, const StyleSource& from)
{
    const std::string path = detail::ResolveLink(from.path, link);
    if (std::ranges::contains(paths, path))
        return {};
    if (paths.size() == MaxStyleFiles)
        return BadInput("{}:{}: a document has at most {} style sheets", from.file, from.line, MaxStyleFiles);
    paths.push_back(path);
    const Result<std::string> bytes = files.Read(path, detail::MaxDocumentSize);
    if (!bytes)
        return InContext(Format("{}:{}", from.file, from.line), bytes.error());
    const StyleSource source{path, files.Describe(path)};
    return AddText(files, LN_TRY(DecodeText(*bytes, source.file)), source);
}

Result<> StyleSheet::AddText(const FileSystem& files, std::string_view css, const StyleSource& source)
{
    return AddRules(files, LN_TRY(RemoveComments(css, source)), source, false);
}

Result<> StyleSheet::AddRules(const FileSystem& files, std::string_view css, StyleSource source, bool isInMedia)
{
    const auto skip = [&](std::size_t count) {
        source.line += static_cast<int>(std::ranges::count(css.substr(0, count), '\n'));
        css.remove_prefix(std::min(count, css.size()));
    };
    for (skip(css.find_first_not_of(" \t\n")); !css.empty(); skip(css.find_first_not_of(" \t\n")))
    {
        const std::size_t end = FindDelimiter(css, "{;");
        const std::string_view head = Trim(css.substr(0, end));
        const bool isBlock = end < css.size() && css[end] == '{';
        if (!isBlock && head.starts_with("@import") && !isInMedia)
            LN_TRY(AddFile(files, Unquote(Trim(head.substr(7))), source));
        else if (!isBlock && !head.empty() && !head.starts_with("@charset"))
            return BadInput("{}:{}: expected '{{' after '{}'", source.file, source.line, ToPlainLine(head, 40));
        else if (isBlock && !head.starts_with('@'))
            LN_TRY(CheckSelectors(head, source));
        skip(end + 1);
        if (!isBlock)
            continue;
        const std::size_t length = FindDelimiter(css, "}");
        LN_TRY(AddBlock(files, head, css.substr(0, length), source, isInMedia));
        if (text.size() > MaxStyleSize)
            return BadInput("{}:{}: a document has at most {} KiB of CSS", source.file, source.line,
                            MaxStyleSize >> 10U);
        skip(length + 1);
    }
    return {};
}

Result<> StyleSheet::AddBlock(const FileSystem& files, std::string_view head, std::string_view body,
                              const StyleSource& source, bool isInMedia)
{
    if (head == "@font-face")
        return AddFontFace(body, source);
    const bool isMedia = head.starts_with("@media") && !isInMedia;
    if (head.starts_with('@') && !isMedia)
    {
        LogWarning("{}:{}: {} is not supported here, and is left out", source.file, source.line, ToPlainLine(head, 40));
        return {};
    }
    text += Format("{}{{", head);
    if (isMedia)
        LN_TRY(AddRules(files, body, source, true));
    else
        text += LN_TRY(ReadDeclarations(body, source));
    text += "}\n";
    return {};
}

Result<> StyleSheet::AddFontFace(std::string_view body, const StyleSource& source)
{
    FontFace face{.origin = Format("{}:{}", source.file, source.line)};
    for (const auto& [name, value, line] : LN_TRY(SplitDeclarations(body, source)))
    {
        if (name == "font-family")
            face.family = Unquote(value);
        else if (name == "src")
            face.path = detail::ResolveLink(source.path, Unquote(value));
        else if (name == "font-weight")
            face.weight =
                value == "bold" ? 700 : static_cast<int>(std::clamp(ParseNumber(value).value_or(400), 1.0, 1000.0));
        else if (name == "font-style")
            face.isItalic = value != "normal";
    }
    if (face.family.empty() || face.path.empty())
        return BadInput("{}: @font-face needs font-family and src", face.origin);
    fontFaces.push_back(std::move(face));
    return {};
}
}
