#pragma once

#include <string>
#include <string_view>

namespace lantern::detail
{
/// Turns "%20" into a space, and so on. A '%' that is no escape stays, as in "100%". So does "%00", which would cut a
/// file's name short.
[[nodiscard]] CORE_API std::string DecodePercents(std::string_view text);
}
