#pragma once

#include <lantern/assets/Model.h>
#include <lantern/assets/Sound.h>
#include <lantern/core/Result.h>

#include <string>
#include <string_view>

/// The .ltexture and .lsound formats, which docs/content.md lays out. They behave as CookedModel.h says of models.
namespace lantern
{
inline constexpr std::uint32_t CookedTextureVersion = 2;
inline constexpr std::uint32_t CookedSoundVersion = 2;
inline constexpr std::size_t MaxCookedMediaSize = std::size_t{513} << 20U;

[[nodiscard]] ASSETS_API std::string WriteCookedTexture(const Texture& texture);
[[nodiscard]] ASSETS_API Result<Texture> ReadCookedTexture(std::string_view bytes, std::string_view file);

/// Bad input unless it is within the limits of Sound, and holds one whole frame or more in one of its two forms.
[[nodiscard]] ASSETS_API Result<> ValidateSound(const Sound& sound);
[[nodiscard]] ASSETS_API std::string WriteCookedSound(const Sound& sound);
[[nodiscard]] ASSETS_API Result<Sound> ReadCookedSound(std::string_view bytes, std::string_view file);
}
