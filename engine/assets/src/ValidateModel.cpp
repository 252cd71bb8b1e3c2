#include <lantern/assets/CookedModel.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace lantern
{
namespace
{
template <int Length>
bool IsFinite(const glm::vec<Length, float>& vector)
{
    // Infinity and NaN are the only values that zero does not cancel.
    return glm::dot(vector, glm::vec<Length, float>(0)) == 0;
}

bool IsValid(const Bounds& bounds)
{
    return IsFinite(bounds.min) && IsFinite(bounds.max);
}

Result<> Validate(const Mesh& mesh, const Model& model)
{
    if (mesh.material >= model.materials.size())
        return BadInput("it uses material {} of {}", mesh.material, model.materials.size());
    if (mesh.indices.empty() || mesh.indices.size() % 3 != 0)
        return BadInput("its {} indices do not make whole triangles", mesh.indices.size());
    if (const std::uint32_t highest = std::ranges::max(mesh.indices); highest >= mesh.vertices.size())
        return BadInput("it uses vertex {} of {}", highest, mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices)
        if (!IsFinite(vertex.position) || !IsFinite(vertex.normal) || !IsFinite(vertex.tangent) || !IsFinite(vertex.uv))
            return BadInput("a vertex holds a number that is not finite");
    if (!IsValid(mesh.bounds))
        return BadInput("its bounds are not finite");
    return {};
}

Result<> Validate(const Texture& texture, const Model& /*model*/)
{
    const std::uint32_t longest = std::max(texture.width, texture.height);
    if (texture.width == 0 || texture.height == 0 || longest > MaxTextureSize)
        return BadInput("it is {} by {} pixels, and a side must be 1 to {}", texture.width, texture.height,
                        MaxTextureSize);
    if (texture.mipCount == 0 || texture.mipCount > static_cast<std::uint32_t>(std::bit_width(longest)))
        return BadInput("it cannot have {} mips", texture.mipCount);
    std::size_t size = 0;
    for (std::uint32_t mip = 0; mip < texture.mipCount; ++mip)
        size += std::size_t{4} * std::max(texture.width >> mip, 1U) * std::max(texture.height >> mip, 1U);
    if (texture.pixels.size() != size)
        return BadInput("it has {} bytes of pixels and needs {}", texture.pixels.size(), size);
    return {};
}

Result<> Validate(const Material& material, const Model& model)
{
    const Color& color = material.baseColor;
    if (!IsFinite(Vec4(color.r, color.g, color.b, color.a)) || !IsFinite(material.emissive) ||
        !IsFinite(Vec4(material.metallic, material.roughness, material.normalScale, material.alphaCutoff)))
        return BadInput("it holds a number that is not finite");
    if (material.alphaMode > AlphaMode::Blend)
        return BadInput("its alpha mode is unknown");
    for (const TextureSlot& slot : {material.baseColorMap, material.metalRoughMap, material.normalMap,
                                    material.occlusionMap, material.emissiveMap})
    {
        if (slot.texture < -1 || slot.texture >= std::ssize(model.textures))
            return BadInput("it uses texture {} of {}", slot.texture, model.textures.size());
        if (std::max(slot.wrapU, slot.wrapV) > TextureWrap::Mirror)
            return BadInput("a texture's wrapping is unknown");
    }
    return {};
}

Result<> Validate(const ModelPart& part, const Model& model)
{
    if (part.mesh >= model.meshes.size())
        return BadInput("it uses mesh {} of {}", part.mesh, model.meshes.size());
    for (int column = 0; column < 4; ++column)
        if (!IsFinite(part.transform[column]))
            return BadInput("its transform is not finite");
    return {};
}

template <class Item>
Result<> ValidateEach(const std::vector<Item>& items, std::string_view what, const Model& model)
{
    for (std::size_t index = 0; index < items.size(); ++index)
        if (const Result<> valid = Validate(items[index], model); !valid)
            return InContext(Format("{} {}", what, index), valid.error());
    return {};
}
}

Result<> ValidateModel(const Model& model)
{
    if (model.materials.empty())
        return BadInput("the model has no material");
    LN_TRY(ValidateEach(model.meshes, "mesh", model));
    LN_TRY(ValidateEach(model.textures, "texture", model));
    LN_TRY(ValidateEach(model.materials, "material", model));
    LN_TRY(ValidateEach(model.parts, "part", model));
    if (!IsValid(model.bounds))
        return BadInput("the model's bounds are not finite");
    return {};
}
}
