#pragma once

#include <lantern/rhi/detail/Device.h>

#include <string_view>

namespace lantern
{
/// The compiled form of a file in shaders/.
[[nodiscard]] rhi::ShaderCode GetShader(std::string_view file);

/// One that runs a fragment shader over its whole target, in three vertices.
[[nodiscard]] Result<rhi::Pipeline> CreateScreenPipeline(rhi::Device& device, const char* file, rhi::PixelFormat format,
                                                         std::initializer_list<std::uint32_t> constants = {},
                                                         bool blends = false);

/// A whole pass of such a pipeline.
template <class Arguments>
void DrawScreen(rhi::Device& device, const rhi::PassOptions& pass, rhi::PipelineId pipeline, const Arguments& arguments)
{
    rhi::CommandList commands = device.GetCommands();
    commands.BeginPass(pass);
    commands.SetPipeline(pipeline);
    commands.Push(arguments);
    commands.Draw(3);
    commands.EndPass();
}
}
