#pragma once

#include "Targets.h"

#include <optional>

namespace lantern::fuzz
{
/// Changes one value or key, so that the text stays JSON and reaches what lies behind the parser. It draws on the parts
/// of `samples`. Empty if `text` is no JSON.
[[nodiscard]] std::optional<std::string> MutateJson(std::string_view text, const Inputs& samples, unsigned seed);
}
