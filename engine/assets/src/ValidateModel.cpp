#include "src/ValidateTexture.h"

#include <lantern/assets/detail/CookedModel.h>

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

bool IsFinite(const Mat4& matrix)
{
    return IsFinite(matrix[0]) && IsFinite(matrix[1]) && IsFinite(matrix[2]) && IsFinite(matrix[3]);
}

Result<> ValidateWeights(const Mesh& mesh, const Rig& rig)
{
    if (!mesh.weights.empty() && mesh.weights.size() != mesh.vertices.size())
        return BadInput("it has weights for {} of its {} vertices", mesh.weights.size(), mesh.vertices.size());
    for (const VertexWeights& vertex : mesh.weights)
    {
        if (const std::uint16_t highest = std::ranges::max(vertex.bindings); highest >= rig.bindings.size())
            return BadInput("it uses binding {} of {}", highest, rig.bindings.size());
        if (std::ranges::fold_left(vertex.weights, 0, std::plus()) != VertexWeights::Whole)
            return BadInput("a vertex's weights do not add up to a whole");
    }
    return {};
}

Result<> ValidateLods(const Mesh& mesh)
{
    for (const std::uint32_t index : mesh.lodIndices)
        if (index >= mesh.vertices.size())
            return BadInput("a level of detail uses vertex {} of {}", index, mesh.vertices.size());
    for (const MeshLod& lod : mesh.lods)
    {
        if (lod.indexCount == 0 || lod.indexCount % 3 != 0 ||
            std::size_t{lod.firstIndex} + lod.indexCount > mesh.lodIndices.size())
            return BadInput("a level of detail is not whole triangles among its {} indices", mesh.lodIndices.size());
        if (!std::isfinite(lod.error) || lod.error < 0)
            return BadInput("a level of detail cannot have an error of {}", lod.error);
    }
    return {};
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
        if (!IsFinite(vertex.position) || !IsFinite(vertex.normal) || !IsFinite(vertex.tangent) ||
            !IsFinite(Vec4(vertex.uv, vertex.uv2)))
            return BadInput("a vertex holds a number that is not finite");
    if (!IsValid(mesh.bounds))
        return BadInput("its bounds are not finite");
    LN_TRY(ValidateLods(mesh));
    return ValidateWeights(mesh, model.rig);
}

Result<> Validate(const Texture& texture, const Model& /*model*/)
{
    return ValidateTexture(texture);
}

Result<> Validate(const Material& material, const Model& model)
{
    const Color& color = material.baseColor;
    if (!IsFinite(Vec4(color.r, color.g, color.b, color.a)) || !IsFinite(material.emissive) ||
        !IsFinite(Vec4(material.metallic, material.roughness, material.normalScale, material.alphaCutoff)) ||
        !IsFinite(Vec3(material.occlusionStrength, material.clearcoat, material.clearcoatRoughness)))
        return BadInput("it holds a number that is not finite");
    if (material.alphaMode > AlphaMode::Blend)
        return BadInput("its alpha mode is unknown");
    for (const TextureSlot& slot : {material.baseColorMap, material.metalRoughMap, material.normalMap,
                                    material.occlusionMap, material.emissiveMap, material.clearcoatNormalMap})
    {
        if (slot.texture < -1 || slot.texture >= std::ssize(model.textures))
            return BadInput("it uses texture {} of {}", slot.texture, model.textures.size());
        if (std::max(slot.wrapU, slot.wrapV) > TextureWrap::Mirror)
            return BadInput("a texture's wrapping is unknown");
        if (slot.uvSet > 1)
            return BadInput("a texture uses UV set {}, and a vertex has two", slot.uvSet);
        if (!IsFinite(Vec4(slot.offset, slot.scale)) || !std::isfinite(slot.rotation))
            return BadInput("a texture's transform is not finite");
    }
    return {};
}

Result<> Validate(const ModelPart& part, const Model& model)
{
    if (part.mesh >= model.meshes.size())
        return BadInput("it uses mesh {} of {}", part.mesh, model.meshes.size());
    if (part.joint < -1 || part.joint >= std::ssize(model.rig.joints))
        return BadInput("it uses joint {} of {}", part.joint, model.rig.joints.size());
    if (!IsFinite(part.transform))
        return BadInput("its transform is not finite");
    return {};
}

Result<> Validate(const Joint& joint, const Model& model)
{
    if (joint.parent < -1 || joint.parent >= &joint - model.rig.joints.data())
        return BadInput("its parent, {}, does not come before it", joint.parent);
    if (!IsFinite(joint.rest.ToMatrix()))
        return BadInput("its transform is not finite");
    return {};
}

Result<> Validate(const SkinBinding& binding, const Model& model)
{
    if (binding.joint >= model.rig.joints.size())
        return BadInput("it uses joint {} of {}", binding.joint, model.rig.joints.size());
    if (!IsFinite(binding.meshToJoint) || !IsValid(binding.bounds))
        return BadInput("it holds a number that is not finite");
    return {};
}

Result<> Validate(const Channel& channel, const Model& model)
{
    if (channel.joint >= model.rig.joints.size())
        return BadInput("it moves joint {} of {}", channel.joint, model.rig.joints.size());
    if (channel.property > Channel::Property::Scale || channel.curve > Channel::Curve::Cubic)
        return BadInput("its property or its curve is unknown");
    const std::size_t valuesPerKey = channel.curve == Channel::Curve::Cubic ? 3 : 1;
    if (channel.times.empty() || channel.values.size() != channel.times.size() * valuesPerKey)
        return BadInput("its {} values do not match its {} times", channel.values.size(), channel.times.size());
    if (!std::ranges::all_of(channel.times, [](float time) { return std::isfinite(time); }) ||
        !std::ranges::all_of(channel.values, IsFinite<4>))
        return BadInput("a key holds a number that is not finite");
    if (!std::ranges::is_sorted(channel.times))
        return BadInput("its times are out of order");
    return {};
}

Result<> Validate(const Clip& clip, const Model& model);

template <class Item>
Result<> ValidateEach(const std::vector<Item>& items, std::string_view what, const Model& model)
{
    for (std::size_t index = 0; index < items.size(); ++index)
        if (const Result<> valid = Validate(items[index], model); !valid)
            return InContext(Format("{} {}", what, index), valid.error());
    return {};
}

Result<> Validate(const Clip& clip, const Model& model)
{
    if (!std::isfinite(clip.seconds) || clip.seconds < 0)
        return BadInput("it cannot last {} seconds", clip.seconds);
    if (!std::ranges::is_sorted(clip.channels, {}, &Channel::joint))
        return BadInput("its channels are out of order");
    return ValidateEach(clip.channels, "channel", model);
}

Result<> ValidateRig(const Model& model)
{
    const Rig& rig = model.rig;
    if (std::max(rig.joints.size(), rig.bindings.size()) > Rig::MaxJoints)
        return BadInput("the model passes the limit of {} joints", Rig::MaxJoints);
    if (rig.root != 0 && rig.root >= rig.joints.size())
        return BadInput("the model's root is joint {} of {}", rig.root, rig.joints.size());
    LN_TRY(ValidateEach(rig.joints, "joint", model));
    LN_TRY(ValidateEach(rig.bindings, "binding", model));
    return ValidateEach(rig.clips, "clip", model);
}
}

Result<> ValidateTexture(const Texture& texture)
{
    const std::uint32_t longest = std::max(texture.width, texture.height);
    if (texture.width == 0 || texture.height == 0 || longest > MaxTextureSize)
        return BadInput("it is {} by {} pixels, and a side must be 1 to {}", texture.width, texture.height,
                        MaxTextureSize);
    if (texture.mipCount == 0 || texture.mipCount > static_cast<std::uint32_t>(std::bit_width(longest)))
        return BadInput("it cannot have {} mips", texture.mipCount);
    if (texture.isHdr && texture.isSrgb)
        return BadInput("it cannot be both HDR and sRGB");
    std::size_t size = 0;
    for (std::uint32_t mip = 0; mip < texture.mipCount; ++mip)
        size += std::size_t{4} * std::max(texture.width >> mip, 1U) * std::max(texture.height >> mip, 1U);
    if (texture.pixels.size() != size)
        return BadInput("it has {} bytes of pixels and needs {}", texture.pixels.size(), size);
    return {};
}

Result<> ValidateModel(const Model& model)
{
    if (model.materials.empty())
        return BadInput("the model has no material");
    LN_TRY(ValidateEach(model.meshes, "mesh", model));
    LN_TRY(ValidateEach(model.textures, "texture", model));
    LN_TRY(ValidateEach(model.materials, "material", model));
    LN_TRY(ValidateEach(model.parts, "part", model));
    LN_TRY(ValidateRig(model));
    if (!IsValid(model.bounds))
        return BadInput("the model's bounds are not finite");
    return {};
}
}
