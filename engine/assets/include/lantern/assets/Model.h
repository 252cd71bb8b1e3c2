#pragma once

#include <lantern/assets/Rig.h>

#include <cstdint>
#include <string>
#include <vector>

namespace lantern
{
struct Vertex
{
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    Vec4 tangent{1, 0, 0, 1}; ///< As in glTF: the bitangent is cross(normal, tangent.xyz) * tangent.w.
    Vec2 uv{0};               ///< (0, 0) is the image's top left corner.
    Vec2 uv2{0};
    std::uint32_t color = 0xFFFFFFFF; ///< Linear RGBA, red in the lowest byte.
};

/// A coarser version of a mesh, made of some of its vertices.
struct MeshLod
{
    std::uint32_t firstIndex = 0; ///< Into Mesh::lodIndices.
    std::uint32_t indexCount = 0;
    float error = 0; ///< An estimate of how far it strays from the full mesh at rest, in the mesh's own units.
};

/// Triangles of one material, counter-clockwise from the front.
struct Mesh
{
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::uint32_t material = 0;
    Bounds bounds;
    /// One for each vertex, or none. A skinned mesh is placed by these alone, whatever its part says.
    std::vector<VertexWeights> weights;
    std::vector<std::uint32_t> lodIndices;
    std::vector<MeshLod> lods; ///< From fine to coarse, without the full mesh.
};

struct Texture
{
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::uint32_t mipCount = 1;
    bool isSrgb = false;
    std::vector<std::uint8_t> pixels; ///< RGBA8, rows from the top, each mip after the larger one.
    bool isHdr = false; ///< A pixel's four bytes are then linear light as E5B9G9R9: see glm::unpackF3x9_E1x5.
};

enum class TextureWrap : std::uint8_t
{
    Repeat,
    Clamp,
    Mirror,
};

/// As in KHR_texture_transform, a vertex's coordinates are scaled, then turned, then offset. With (u, v) scaled, the
/// image is read at offset + (u cos + v sin, v cos - u sin).
struct TextureSlot
{
    std::int32_t texture = -1; ///< Into Model::textures, or -1 for none.
    TextureWrap wrapU = TextureWrap::Repeat;
    TextureWrap wrapV = TextureWrap::Repeat;
    bool isNearest = false;
    std::uint8_t uvSet = 0; ///< 0 for Vertex::uv, 1 for Vertex::uv2.
    bool usesMips = true;
    Vec2 offset{0};
    Vec2 scale{1};
    float rotation = 0; ///< In radians.
};

enum class AlphaMode : std::uint8_t
{
    Opaque,
    Mask,
    Blend,
};

/// glTF's metal-rough model.
struct Material
{
    Color baseColor;
    float metallic = 0;
    float roughness = 0.7F;
    Vec3 emissive{0};
    float normalScale = 1;
    float alphaCutoff = 0.5F;
    AlphaMode alphaMode = AlphaMode::Opaque;
    bool isDoubleSided = false;
    TextureSlot baseColorMap;
    TextureSlot metalRoughMap; ///< Roughness in green, metal in blue.
    TextureSlot normalMap;
    TextureSlot occlusionMap;
    TextureSlot emissiveMap;
    float occlusionStrength = 1;
    bool isUnlit = false;
    float clearcoat = 0;
    float clearcoatRoughness = 0;
    TextureSlot clearcoatNormalMap;
};

/// One placement of a mesh in the model's space. The transform may mirror.
struct ModelPart
{
    std::uint32_t mesh = 0;
    Mat4 transform{1};
    std::int32_t joint = -1; ///< The one that carries it, if any; `transform` is then that joint's at rest.
};

/// A model as a game uses it. It never changes once loaded, so any thread may read it.
struct Model
{
    std::string path;
    std::vector<Mesh> meshes;
    std::vector<Material> materials; ///< Never empty.
    std::vector<Texture> textures;
    std::vector<ModelPart> parts;
    Bounds bounds; ///< At rest.
    Rig rig;
};
}
