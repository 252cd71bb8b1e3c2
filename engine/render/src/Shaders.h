#pragma once

#include <lantern/rhi/Types.h>

#include <array>

/// The compiled forms of the files in shaders/.
namespace lantern::shaders
{
extern const rhi::ShaderCode UpdateComp;
extern const rhi::ShaderCode CullComp;
extern const rhi::ShaderCode ShadowVert;
extern const rhi::ShaderCode ShadowMaskFrag;
extern const rhi::ShaderCode SurfaceVert;
extern const rhi::ShaderCode SurfaceFrag;
extern const rhi::ShaderCode ScreenVert;
extern const rhi::ShaderCode SkyFrag;
extern const rhi::ShaderCode ToneMapFrag;

/// What ShadowVert and SurfaceVert read: a mesh's vertices, then a list of objects.
extern const std::array<rhi::VertexStream, 2> MeshStreams;
}
