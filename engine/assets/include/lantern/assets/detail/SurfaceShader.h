#pragma once

#include <lantern/core/Math.h>
#include <lantern/core/Result.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lantern
{
/// A game's .lshader file, compiled.
struct SurfaceShader
{
    static constexpr std::size_t MaxParameters = 16;
    static constexpr std::size_t MaxTextures = 6;

    struct Parameter
    {
        std::string name;
        Vec4 value{0};
        std::uint32_t count = 4; ///< How many of its numbers are used.
    };

    std::string path;
    /// The compiler's, a line each, with files named from the shader's folder. With any, there is no code.
    std::string errors;
    std::vector<Parameter> parameters;
    std::vector<std::string> textures;
    std::vector<std::uint32_t> vertexCode; ///< SPIR-V.
    std::vector<std::uint32_t> fragmentCode;
    std::vector<std::uint32_t> maskCode; ///< Cuts its shadow.
};

inline constexpr std::uint32_t CookedShaderVersion = 2;

/// The .lspirv format. These behave as CookedModel.h says of models.
[[nodiscard]] ASSETS_API std::string WriteCookedShader(const SurfaceShader& shader);
[[nodiscard]] ASSETS_API Result<SurfaceShader> ReadCookedShader(std::string_view bytes, std::string_view file);
}
