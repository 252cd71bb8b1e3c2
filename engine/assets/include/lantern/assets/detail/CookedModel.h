#pragma once

#include <lantern/assets/Model.h>
#include <lantern/core/Result.h>

#include <string>
#include <string_view>

/// The .lmodel format, which docs/content.md lays out. Any thread.
namespace lantern
{
inline constexpr std::uint32_t CookedModelVersion = 4;
inline constexpr std::string_view CookedModelExtension = ".lmodel";
inline constexpr std::size_t MaxCookedModelSize = std::size_t{2} << 30U;
inline constexpr std::uint32_t MaxTextureSize = 8192;

/// Whether the cooker imports files with this path's extension, in any letter case.
[[nodiscard]] ASSETS_API bool IsModelSource(std::string_view path);

/// For /Game/Crate.glb, /Intermediates/Cooked/Game/Crate.glb.lmodel.
[[nodiscard]] ASSETS_API std::string GetCookedModelPath(std::string_view contentPath);

/// Bad input unless every index and size is in range and every number finite, so that the model is safe to draw.
[[nodiscard]] ASSETS_API Result<> ValidateModel(const Model& model);

/// The same model gives the same bytes. Its path is not stored.
[[nodiscard]] ASSETS_API std::string WriteCookedModel(const Model& model);

/// Takes memory in proportion to `bytes`, whatever they claim. Damage, a newer version and a model that fails
/// ValidateModel are bad input. `file` is for the messages.
[[nodiscard]] ASSETS_API Result<Model> ReadCookedModel(std::string_view bytes, std::string_view file);
}
