#include "src/SurfaceProgram.h"

#include "src/Shaders.h"

#include <cstddef>

namespace lantern
{
namespace
{
static_assert(offsetof(Vertex, uv2) == offsetof(Vertex, uv) + sizeof(Vec2), "The two are read as one");
constexpr std::array<rhi::VertexAttribute, 5> VertexAttributes{{
    {0, rhi::AttributeType::Float3, offsetof(Vertex, position)},
    {1, rhi::AttributeType::Float3, offsetof(Vertex, normal)},
    {2, rhi::AttributeType::Float4, offsetof(Vertex, tangent)},
    {3, rhi::AttributeType::Float4, offsetof(Vertex, uv)},
    {4, rhi::AttributeType::Unorm8x4, offsetof(Vertex, color)},
}};
constexpr std::array<rhi::VertexAttribute, 1> ObjectAttributes{{{5, rhi::AttributeType::Uint, 0}}};
constexpr std::array<rhi::VertexStream, 2> MeshStreams{
    {{sizeof(Vertex), false, VertexAttributes}, {sizeof(std::uint32_t), true, ObjectAttributes}}};
}

SurfaceProgram::SurfaceProgram()
    : shader_{.path = "Surface",
              .vertexCode{std::from_range, GetShader("Surface.vert")},
              .fragmentCode{std::from_range, GetShader("Surface.frag")},
              .maskCode{std::from_range, GetShader("ShadowMask.frag")}}
{
}

SurfaceProgram::SurfaceProgram(const SurfaceShader& shader) : shader_(shader) {}

Result<rhi::PipelineId> SurfaceProgram::GetPipeline(rhi::Device& device, const RenderSettings& settings,
                                                    Variant variant)
{
    if (std::exchange(settings_, settings) != settings)
        pipelines_ = {};
    const std::uint32_t mode = std::to_underlying(variant.alphaMode);
    rhi::Pipeline& pipeline = pipelines_[mode * 6 + (variant.isDetailed ? 3 : 0) + std::to_underlying(variant.use)];
    if (pipeline)
        return pipeline;

    const std::array<std::uint32_t, 6> constants{variant.isDetailed,    mode,
                                                 settings.cascadeCount, settings.cascadeSize,
                                                 settings.shadowTaps,   variant.use == Use::Shadow};
    rhi::GraphicsPipelineOptions options{.name = shader_.path.c_str(),
                                         .vertexShader = shader_.vertexCode,
                                         .constants = constants,
                                         .streams = MeshStreams};
    if (variant.use == Use::Shadow)
    {
        options.fragmentShader = variant.alphaMode == AlphaMode::Opaque ? rhi::ShaderCode() : shader_.maskCode;
        options.depthFormat = ShadowFormat;
        options.clampsDepth = true;
        options.depthSlopeBias = -1;
    }
    else
    {
        options.fragmentShader = variant.use == Use::Depth ? rhi::ShaderCode() : shader_.fragmentCode;
        options.colorFormat = SceneColorFormat;
        options.depthFormat = SceneDepthFormat;
        options.samples = settings.samples;
        options.blends = variant.alphaMode == AlphaMode::Blend;
        options.writesDepth = !options.blends;
    }
    pipeline = LN_TRY(device.CreateGraphicsPipeline(options));
    return pipeline;
}
}
