#pragma once

#include "src/Recipes.h"

namespace lantern
{
/// A shader that does not compile is cooked all the same, as its errors, so that a game can show where it is used.
[[nodiscard]] Result<CookedAsset> MakeCookedShader(const std::string& source);
}
