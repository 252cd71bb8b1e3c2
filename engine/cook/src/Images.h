#pragma once

#include <lantern/assets/Model.h>
#include <lantern/core/Result.h>

#include <string_view>

namespace lantern
{
/// PNG or JPEG, told apart by content. Colour profiles are ignored, as glTF asks. The result has one mip.
Result<Texture> DecodeImage(std::string_view bytes);

/// Adds every smaller mip. An sRGB texture is averaged in linear light.
void AddMips(Texture& texture);
}
