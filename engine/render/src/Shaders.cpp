#include "src/Shaders.h"

#include <lantern/core/Check.h>

#include <algorithm>

namespace lantern
{
namespace
{
struct BuiltInShader
{
    std::string_view file;
    rhi::ShaderCode code;
};

#include "spirv/All.inc"
}

rhi::ShaderCode GetShader(std::string_view file)
{
    const auto* found = std::ranges::find(BuiltInShaders, file, &BuiltInShader::file);
    LN_VERIFY(found != std::end(BuiltInShaders), "There is no shader {}", file);
    return found->code;
}

Result<rhi::Pipeline> CreateScreenPipeline(rhi::Device& device, const char* file, rhi::PixelFormat format,
                                           std::initializer_list<std::uint32_t> constants, bool blends)
{
    return device.CreateGraphicsPipeline({.name = file,
                                          .vertexShader = GetShader("Screen.vert"),
                                          .fragmentShader = GetShader(file),
                                          .constants = constants,
                                          .colorFormat = format,
                                          .blends = blends});
}
}
