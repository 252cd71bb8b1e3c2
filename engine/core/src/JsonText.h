#pragma once

#include <string>
#include <string_view>

namespace lantern::detail
{
/// Appends `value` as a JSON string, with its quotes.
void AppendQuoted(std::string& text, std::string_view value);
}
