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

/// Whether an image of this name holds data, such as normals, and not colour: its last word says, as in
/// Wall_Normal.png.
[[nodiscard]] bool IsDataImage(std::string_view path);
}
