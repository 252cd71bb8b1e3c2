#pragma once

#include <lantern/core/Result.h>

#include <string>
#include <string_view>
#include <vector>

namespace lantern::detail
{
struct IniValue
{
    std::string name; ///< "Section.Key".
    std::string value;
    int line = 0;
    std::string_view written; ///< The value as it stands in the text, with its quotes.
};

/// Reads decoded text, which the values then point into.
Result<std::vector<IniValue>> ParseIni(std::string_view text, std::string_view file);
/// How to write a value so that ParseIni gives it back.
std::string QuoteIniValue(std::string_view value);
}
