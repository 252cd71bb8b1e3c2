#include <lantern/assets/detail/Pose.h>

#include <algorithm>

namespace lantern
{
namespace
{
Quat ToRotation(const Vec4& value)
{
    return glm::normalize(Quat(value.w, value.x, value.y, value.z));
}

Vec4 MixRotationKeys(const Vec4& from, Vec4 to, float fraction)
{
    float cosine = glm::dot(from, to);
    if (cosine < 0)
    {
        to = -to;
        cosine = -cosine;
    }
    // Most neighbouring keys are so near that the straight line is the arc, to a thousandth of a degree.
    if (cosine > 0.999F)
        return glm::mix(from, to, fraction);
    const float angle = std::acos(cosine);
    return from * std::sin(angle * (1 - fraction)) + to * std::sin(angle * fraction);
}

Vec4 SampleChannel(const Channel& channel, float seconds)
{
    const std::vector<float>& times = channel.times;
    const bool isCubic = channel.curve == Channel::Curve::Cubic;
    const auto getValue = [&](std::size_t key) { return channel.values[isCubic ? key * 3 + 1 : key]; };
    const std::size_t next = std::ranges::upper_bound(times, seconds) - times.begin();
    if (next == 0)
        return getValue(0);
    if (next == times.size() || channel.curve == Channel::Curve::Step)
        return getValue(next - 1);

    const Vec4 from = getValue(next - 1);
    const Vec4 to = getValue(next);
    const float span = times[next] - times[next - 1];
    const float t = (seconds - times[next - 1]) / span;
    if (!isCubic)
        return channel.property == Channel::Property::Rotation ? MixRotationKeys(from, to, t) : glm::mix(from, to, t);
    const Vec4 slopes = channel.values[next * 3 - 1] * (1 - t) - channel.values[next * 3] * t;
    return glm::mix(from, to, t * t * (3 - 2 * t)) + slopes * (span * t * (1 - t));
}

void ApplyChannel(const Channel& channel, float seconds, Transform& joint)
{
    const Vec4 value = SampleChannel(channel, seconds);
    switch (channel.property)
    {
    case Channel::Property::Location: joint.location = value; break;
    case Channel::Property::Rotation: joint.rotation = ToRotation(value); break;
    case Channel::Property::Scale: joint.scale = value; break;
    }
}

template <class Item>
std::optional<int> FindNamed(const std::vector<Item>& items, Name name)
{
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? std::nullopt : std::optional<int>(found - items.begin());
}
}

std::optional<int> FindClip(const Rig& rig, Name name)
{
    return FindNamed(rig.clips, name);
}

std::optional<int> FindJoint(const Rig& rig, Name name)
{
    return FindNamed(rig.joints, name);
}

void SampleClip(const Rig& rig, const Clip& clip, float seconds, std::span<Transform> pose)
{
    std::ranges::transform(rig.joints, pose.begin(), &Joint::rest);
    for (const Channel& channel : clip.channels)
        ApplyChannel(channel, seconds, pose[channel.joint]);
}

Transform SampleJoint(const Rig& rig, const Clip& clip, float seconds, int joint)
{
    Transform composed;
    for (; joint >= 0; joint = rig.joints[joint].parent)
    {
        Transform own = rig.joints[joint].rest;
        for (const Channel& channel :
             std::ranges::equal_range(clip.channels, static_cast<std::uint32_t>(joint), {}, &Channel::joint))
            ApplyChannel(channel, seconds, own);
        composed = own * composed;
    }
    return composed;
}
}
