#pragma once

#include <lantern/assets/Model.h>
#include <lantern/assets/detail/SurfaceShader.h>

#include <memory>

namespace lantern
{
inline constexpr std::string_view MaterialExtension = ".lmaterial";
/// A texture's path that starts so names no file, but what a SceneViewComponent draws to.
inline constexpr std::string_view ViewTargetFolder = "/Engine/Targets/";

/// A .lmaterial file with its parents applied. A loaded one never changes: copy it to make an instance.
struct ASSETS_API MaterialAsset
{
    /// A parameter is the shader's, or one of the engine's that docs/materials.md lists. Letter case does not count.
    /// An unknown name is bad input.
    [[nodiscard]] Result<> SetValue(std::string_view name, const Vec4& value);
    /// Gives the texture's slot, for its sampler. Null takes the texture away.
    [[nodiscard]] Result<TextureSlot*> SetTexture(std::string_view name, std::shared_ptr<const Texture> texture);
    /// Its parameters start at their defaults, and its textures as white.
    void SetShader(std::shared_ptr<const SurfaceShader> compiled);

    std::string path;
    Material surface;
    std::vector<std::shared_ptr<const Texture>> textures; ///< What the slots refer to.
    bool isAdditive = false;                              ///< With AlphaMode::Blend, it hides nothing.
    float reach = 0;                                      ///< How far the shader may move a vertex.
    std::shared_ptr<const SurfaceShader> shader;
    std::vector<Vec4> shaderValues;
    std::vector<TextureSlot> shaderMaps;
    /// Its files that are missing or do not compile. With any, it is drawn as a placeholder.
    std::vector<std::string> problems;
};

/// Magenta and black squares, which stand in for an image that cannot be read.
[[nodiscard]] ASSETS_API Texture MakePlaceholderTexture();
}
