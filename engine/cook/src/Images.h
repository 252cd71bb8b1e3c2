#pragma once

#include <lantern/assets/Model.h>
#include <lantern/core/Result.h>

#include <string_view>

namespace lantern
{
/// PNG or JPEG, told apart by content. Colour profiles are ignored, as glTF asks. The result has one mip.
Result<Texture> DecodeImage(std::string_view bytes);

/// A Radiance picture, as HDR with one mip. Light beyond 32,768 is clipped.
Result<Texture> DecodeRadiance(std::string_view bytes);

/// All black. A size beyond the limits is bad input.
Result<Texture> MakeBlankTexture(std::uint32_t width, std::uint32_t height);

/// Adds every smaller mip. An sRGB or HDR texture is averaged in linear light.
void AddMips(Texture& texture);

/// Whether an image of this name holds data, such as normals, and not colour: its last word says, as in
/// Wall_Normal.png.
[[nodiscard]] bool IsDataImage(std::string_view path);
}
