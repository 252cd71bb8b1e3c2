#pragma once

#include <lantern/assets/Model.h>
#include <lantern/core/Result.h>

namespace lantern
{
/// Bad input unless its sides are in range and its pixels are exactly those of its mips.
[[nodiscard]] Result<> ValidateTexture(const Texture& texture);
}
