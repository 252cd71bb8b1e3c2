#include <lantern/core/Text.h>
#include <lantern/engine/detail/Replay.h>

#include <algorithm>

namespace lantern::detail
{
std::string MaskPasswords(std::string_view text, bool isScript)
{
    constexpr std::string_view Word = "password";
    const std::string lower = ToLower(text);
    std::string masked(text);
    for (std::size_t at = lower.find(Word); at != std::string::npos; at = lower.find(Word, at))
    {
        const bool isOption = at > 0 && text[at - 1] == '?';
        const std::size_t afterWord = at + Word.size();
        const std::size_t start = isOption ? afterWord + (text.substr(afterWord).starts_with('=') ? 1 : 0)
                                           : std::min(text.find_first_not_of("= \t", afterWord), text.size());
        at = start;
        if (start == afterWord)
            continue;
        const std::string_view before = text.substr(0, start);
        bool isQuoted = std::ranges::count(before.substr(before.rfind('\n') + 1), '"') % 2 == 1;
        for (; at < text.size() && text[at] != '\n' && text[at] != '\r'; ++at)
        {
            if ((isOption && (text[at] == '?' || text[at] == '#')) || (isScript && !isQuoted && text[at] == ';'))
                break;
            if (isScript && text[at] == '"')
                isQuoted = !isQuoted;
            else
                masked[at] = PasswordStandIn;
        }
        // A switch such as NeedsPassword must stay one.
        if (!isOption && ParseBool(Trim(text.substr(start, at - start))).has_value())
            masked.replace(start, at - start, text.substr(start, at - start));
    }
    return masked;
}
}
