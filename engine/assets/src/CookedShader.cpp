#include "src/CookedArchive.h"

#include <lantern/assets/detail/SurfaceShader.h>

namespace lantern
{
namespace
{
constexpr cooked::FileFormat ShaderFormat{{'L', 'S', 'P', 'V'}, CookedShaderVersion, "shader"};

Result<> ValidateShader(const SurfaceShader& shader)
{
    constexpr std::uint32_t SpirvMark = 0x07230203;
    if (shader.parameters.size() > SurfaceShader::MaxParameters || shader.textures.size() > SurfaceShader::MaxTextures)
        return BadInput("it has too many parameters");
    for (const SurfaceShader::Parameter& parameter : shader.parameters)
        if (parameter.count < 1 || parameter.count > 4)
            return BadInput("a parameter has {} numbers", parameter.count);
    for (const auto* code : {&shader.vertexCode, &shader.fragmentCode, &shader.maskCode})
        if (shader.errors.empty() && (code->size() < 5 || code->front() != SpirvMark))
            return BadInput("its code is not SPIR-V");
    return {};
}
}

std::string WriteCookedShader(const SurfaceShader& shader)
{
    return cooked::Write(ShaderFormat, shader);
}

Result<SurfaceShader> ReadCookedShader(std::string_view bytes, std::string_view file)
{
    return cooked::Read(ShaderFormat, bytes, file, ValidateShader);
}
}
