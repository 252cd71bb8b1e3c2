#include "src/Shaders.h"

#include <lantern/assets/Model.h>

#include <cstddef>

namespace lantern::shaders
{
namespace
{
constexpr std::uint32_t UpdateCompWords[] = {
#include "spirv/Update.comp.inc"
};
constexpr std::uint32_t CullCompWords[] = {
#include "spirv/Cull.comp.inc"
};
constexpr std::uint32_t ShadowVertWords[] = {
#include "spirv/Shadow.vert.inc"
};
constexpr std::uint32_t ShadowMaskFragWords[] = {
#include "spirv/ShadowMask.frag.inc"
};
constexpr std::uint32_t SurfaceVertWords[] = {
#include "spirv/Surface.vert.inc"
};
constexpr std::uint32_t SurfaceFragWords[] = {
#include "spirv/Surface.frag.inc"
};
constexpr std::uint32_t ScreenVertWords[] = {
#include "spirv/Screen.vert.inc"
};
constexpr std::uint32_t SkyFragWords[] = {
#include "spirv/Sky.frag.inc"
};
constexpr std::uint32_t ToneMapFragWords[] = {
#include "spirv/ToneMap.frag.inc"
};

constexpr std::array<rhi::VertexAttribute, 5> VertexAttributes{{
    {0, rhi::AttributeType::Float3, offsetof(Vertex, position)},
    {1, rhi::AttributeType::Float3, offsetof(Vertex, normal)},
    {2, rhi::AttributeType::Float4, offsetof(Vertex, tangent)},
    {3, rhi::AttributeType::Float2, offsetof(Vertex, uv)},
    {4, rhi::AttributeType::Unorm8x4, offsetof(Vertex, color)},
}};
constexpr std::array<rhi::VertexAttribute, 1> ObjectAttributes{{{5, rhi::AttributeType::Uint, 0}}};
}

constinit const rhi::ShaderCode UpdateComp = UpdateCompWords;
constinit const rhi::ShaderCode CullComp = CullCompWords;
constinit const rhi::ShaderCode ShadowVert = ShadowVertWords;
constinit const rhi::ShaderCode ShadowMaskFrag = ShadowMaskFragWords;
constinit const rhi::ShaderCode SurfaceVert = SurfaceVertWords;
constinit const rhi::ShaderCode SurfaceFrag = SurfaceFragWords;
constinit const rhi::ShaderCode ScreenVert = ScreenVertWords;
constinit const rhi::ShaderCode SkyFrag = SkyFragWords;
constinit const rhi::ShaderCode ToneMapFrag = ToneMapFragWords;

constinit const std::array<rhi::VertexStream, 2> MeshStreams{
    {{sizeof(Vertex), false, VertexAttributes}, {sizeof(std::uint32_t), true, ObjectAttributes}}};
}
