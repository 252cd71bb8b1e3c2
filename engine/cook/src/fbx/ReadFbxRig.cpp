#include "src/Limits.h"
#include "src/SkinConverter.h"
#include "src/fbx/ImportFbx.h"

#include <lantern/assets/detail/Pose.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <set>

namespace lantern
{
namespace
{
Vec4 ToKeyValue(const aiVector3D& value)
{
    return {value.x, value.y, value.z, 0};
}

Vec4 ToKeyValue(const aiQuaternion& value)
{
    return {value.x, value.y, value.z, value.w};
}

template <class Key>
void AddFbxChannel(Clip& clip, Channel channel, std::span<Key> keys, double ticksPerSecond)
{
    for (const Key& key : keys)
    {
        channel.times.push_back(static_cast<float>(key.mTime / ticksPerSecond));
        channel.values.push_back(ToKeyValue(key.mValue));
    }
    if (keys.empty())
        return;
    clip.seconds = std::max(clip.seconds, channel.times.back());
    if (std::ranges::count(channel.values, channel.values.front()) == std::ssize(keys))
    {
        channel.times.resize(1);
        channel.values.resize(1);
    }
    clip.channels.push_back(std::move(channel));
}

Clip ReadFbxClip(const aiAnimation& animation, Name name, const SkinConverter& joints)
{
    Clip clip{name};
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 1;
    for (const aiNodeAnim* keys : std::span(animation.mChannels, animation.mNumChannels))
    {
        if (joints.FindJoint(keys->mNodeName) < 0)
            continue;
        using enum Channel::Property;
        const auto joint = static_cast<std::uint32_t>(joints.FindJoint(keys->mNodeName));
        AddFbxChannel(clip, {joint, Location}, std::span(keys->mPositionKeys, keys->mNumPositionKeys), rate);
        AddFbxChannel(clip, {joint, Rotation}, std::span(keys->mRotationKeys, keys->mNumRotationKeys), rate);
        AddFbxChannel(clip, {joint, Scale}, std::span(keys->mScalingKeys, keys->mNumScalingKeys), rate);
    }
    std::ranges::stable_sort(clip.channels, {}, &Channel::joint);
    return clip;
}

/// Prefers an animated joint called root, then the top of a skin, then the first that is animated.
std::uint32_t ChooseFbxRoot(const Rig& rig, const std::set<int>& inSkins)
{
    std::pair<int, std::uint32_t> best = inSkins.empty() ? std::pair(3, 0) : std::pair(1, *inSkins.begin());
    for (const Clip& clip : rig.clips)
        for (const Channel& channel : clip.channels)
            best = std::min(
                best, {EqualsIgnoringCase(rig.joints[channel.joint].name.GetText(), "root") ? 0 : 2, channel.joint});
    return best.second;
}
}

Result<> ReadFbxRig(const aiScene& scene, std::span<const aiNode* const> nodes, ImportContext& context)
{
    const std::span meshes(scene.mMeshes, scene.mNumMeshes);
    if (!scene.HasAnimations() && std::ranges::none_of(meshes, &aiMesh::HasBones))
        return {};
    if (nodes.size() > Rig::MaxJoints)
        return BadInput("{}: it passes the limit of {} nodes in a model that moves", context.GetPath(), Rig::MaxJoints);

    Rig& rig = context.result.model.rig;
    std::map<const aiNode*, int> numbers{{nullptr, -1}};
    for (const aiNode* node : nodes)
    {
        numbers[node] = static_cast<int>(rig.joints.size());
        rig.joints.push_back(
            {node->mName.C_Str(), numbers[node->mParent], DecomposeMatrix(ToMat4(node->mTransformation))});
    }
    const SkinConverter joints(rig);
    std::set<int> inSkins;
    for (const aiMesh* mesh : meshes)
        for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones))
            inSkins.insert(joints.FindJoint(bone->mName));
    inSkins.erase(-1);
    context.result.summary.joints = inSkins.size();

    std::set<std::string> clipNames;
    std::size_t keyCount = 0;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations))
    {
        const std::string given = animation->mName.C_Str();
        std::string name =
            given.empty() || given.size() > limits::NameBytes ? Format("Clip{}", rig.clips.size()) : given;
        while (!clipNames.insert(name).second)
            name += Format(".{}", rig.clips.size());
        const Clip& clip = rig.clips.emplace_back(ReadFbxClip(*animation, Name(name), joints));
        context.result.summary.clips.push_back({given, clip.seconds});
        for (const Channel& channel : clip.channels)
            keyCount += channel.times.size();
        if (keyCount > limits::AnimationKeys)
            return BadInput("{}: it passes the limit of {} animation keys", context.GetPath(), limits::AnimationKeys);
    }
    rig.root = ChooseFbxRoot(rig, inSkins);
    return {};
}
}
