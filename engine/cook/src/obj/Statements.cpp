#include "src/obj/Statements.h"

#include <lantern/core/Text.h>

#include <cfloat>
#include <cmath>
#include <vector>

namespace lantern::obj
{
namespace
{
Result<std::string> DecodeWithLatin1(std::string_view bytes, std::string_view file)
{
    Result<std::string> text = DecodeText(bytes, file);
    if (text || bytes.contains('\0'))
        return text;
    std::string utf8;
    for (const unsigned char byte : bytes)
    {
        if (byte >= 0x80)
            utf8 += static_cast<char>(0xC0U | (byte >> 6U));
        utf8 += static_cast<char>(byte >= 0x80 ? byte & 0xBFU : byte);
    }
    return DecodeText(utf8, file);
}

void SplitWords(std::string_view line, std::vector<std::string_view>& words)
{
    constexpr std::string_view Blanks = " \t\n\f\v\x1A";
    constexpr std::size_t MaxWords = 1U << 16U;
    words.clear();
    for (std::size_t at = line.find_first_not_of(Blanks);
         at < line.size() && line[at] != '#' && words.size() < MaxWords;)
    {
        const std::size_t end = line.find_first_of(Blanks, at);
        words.push_back(line.substr(at, end - at));
        at = line.find_first_not_of(Blanks, end);
    }
}
}

std::string_view Statement::GetTextFrom(std::size_t first) const
{
    if (first >= words.size())
        return {};
    const std::string_view text(std::to_address(words[first].begin()), std::to_address(words.back().end()));
    return text.size() > 2 && text.starts_with('"') && text.ends_with('"') ? text.substr(1, text.size() - 2) : text;
}

Result<> Statement::AppendNumbers(std::string& text, std::size_t first, std::size_t count) const
{
    if (words.size() < first + count)
        return Refuse("'{}' needs {} numbers, and has {}", keyword, first + count, words.size());
    for (const std::string_view word : words.subspan(first, count))
    {
        const std::optional<double> number = ParseNumber(word.starts_with('+') ? word.substr(1) : word);
        if (!number || std::abs(*number) > FLT_MAX)
            return Refuse("'{:.40}' is not a number{}", word,
                          word.contains(',') ? "; write decimals with a point" : "");
        text += Format(" {}", static_cast<float>(*number));
    }
    return {};
}

Result<> ForEachStatement(std::string_view bytes, std::string_view file, FunctionRef<Result<>(const Statement&)> visit)
{
    std::string text = LN_TRY(DecodeWithLatin1(bytes, file));
    text += '\n';
    std::vector<std::string_view> words;
    Statement statement{file};
    std::size_t nextLine = 1;
    for (std::size_t start = 0; start < text.size();)
    {
        statement.line = nextLine++;
        std::size_t end = text.find('\n', start);
        // A backslash joins the next line, unless it ends a comment, as a Windows folder would.
        while (end > start && text[end - 1] == '\\' && text[start] != '#' && end + 1 < text.size())
        {
            text[end - 1] = ' ';
            end = text.find('\n', end + 1);
            ++nextLine;
        }
        SplitWords(std::string_view(text).substr(start, end - start), words);
        start = end + 1;
        if (words.empty())
            continue;
        statement.keyword = ToLower(words[0]);
        statement.words = std::span(words).subspan(1);
        LN_TRY(visit(statement));
    }
    return {};
}
}
