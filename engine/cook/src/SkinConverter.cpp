#include "src/SkinConverter.h"

#include <lantern/assets/detail/Pose.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
SkinConverter::SkinConverter(Rig& rig) : rig_(rig)
{
    for (const Joint& joint : rig.joints)
        joints_.emplace(joint.name.GetText(), joints_.size());
}

int SkinConverter::FindJoint(const aiString& node) const
{
    const auto found = joints_.find(node.C_Str());
    return found == joints_.end() ? -1 : found->second;
}

std::uint16_t SkinConverter::Bind(std::uint32_t joint, const Mat4& meshToJoint)
{
    // Skins mostly agree on a joint's matrix. Looking at a few keeps a file with very many from taking for ever.
    auto [known, end] = bindingsByJoint_.equal_range(joint);
    for (int tries = 0; known != end && tries < 16; ++known, ++tries)
        if (rig_.bindings[known->second].meshToJoint == meshToJoint)
            return known->second;
    bindingsByJoint_.emplace(joint, rig_.bindings.size());
    rig_.bindings.push_back({joint, meshToJoint});
    return rig_.bindings.size() - 1;
}

std::vector<VertexWeights> SkinConverter::Convert(const aiMesh& mesh)
{
    using Share = std::pair<float, std::uint16_t>;
    std::vector<std::array<Share, 4>> largest(mesh.HasBones() ? mesh.mNumVertices : 0);
    std::optional<std::uint16_t> firstBinding;
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones))
    {
        const int joint = FindJoint(bone->mName);
        std::optional<std::uint16_t> binding;
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
        {
            if (joint < 0 || weight.mVertexId >= largest.size() || !std::isfinite(weight.mWeight) ||
                weight.mWeight <= 0)
                continue;
            if (!binding)
                binding = Bind(joint, ToMat4(bone->mOffsetMatrix));
            Share& smallest = *std::ranges::min_element(largest[weight.mVertexId]);
            smallest = std::max(smallest, Share(weight.mWeight, *binding));
        }
        firstBinding = firstBinding ? firstBinding : binding;
    }
    if (!firstBinding)
        return {};

    std::vector<VertexWeights> weights;
    weights.reserve(largest.size());
    for (std::array<Share, 4>& shares : largest)
    {
        // A vertex that the artist left out goes with the first joint, rather than staying behind in the world.
        if (shares.front().first == 0)
            shares.front() = {1, *firstBinding};
        weights.push_back(PackWeights(shares));
    }
    return weights;
}
}
