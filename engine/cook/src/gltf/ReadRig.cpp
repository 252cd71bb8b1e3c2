#include "src/Limits.h"
#include "src/gltf/GltfDocument.h"

#include <lantern/assets/detail/Pose.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace lantern::gltf
{
namespace
{
Vec4 ReadVector(const Json& node, std::string_view key, Vec4 vector)
{
    for (int axis = 0; const Json& number : List(node, key))
        vector[axis++] = static_cast<float>(number.AsNumber());
    return vector;
}

Transform ReadRest(const Json& node)
{
    if (Has(node, "matrix"))
    {
        Mat4 matrix;
        for (int at = 0; at < 16; ++at)
            matrix[at / 4][at % 4] = static_cast<float>(List(node, "matrix")[at].AsNumber());
        return DecomposeMatrix(matrix);
    }
    const Vec4 turn = ReadVector(node, "rotation", {0, 0, 0, 1});
    return {ReadVector(node, "translation", Vec4(0)), glm::normalize(Quat(turn.w, turn.x, turn.y, turn.z)),
            ReadVector(node, "scale", Vec4(1))};
}

/// None for what is not imported, such as a morph target's weights.
std::optional<Channel::Property> ReadProperty(const Json& target)
{
    constexpr std::string_view Paths[] = {"translation", "rotation", "scale"};
    const auto* found = std::ranges::find(Paths, Member(target, "path").AsString());
    if (found == std::end(Paths) || !Has(target, "node"))
        return std::nullopt;
    return static_cast<Channel::Property>(found - Paths);
}

/// Sampling makes up for a length that is a little off.
bool HoldsRotations(const Channel& channel)
{
    const bool isCubic = channel.curve == Channel::Curve::Cubic;
    for (std::size_t key = 0; key < channel.times.size(); ++key)
        if (std::abs(glm::length(channel.values[isCubic ? key * 3 + 1 : key]) - 1) > 0.5F)
            return false;
    return true;
}

class RigReader
{
public:
    RigReader(const Document& document, ImportedModel& result)
        : document_(document), summary_(result.summary), rig_(result.model.rig)
    {
    }

    Result<> Run()
    {
        FindMovingNodes();
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            if (HasMovingAncestor(node))
                AddJoint(node);
        if (rig_.joints.size() > Rig::MaxJoints)
            return document_.Refuse(nodes_.back(), "it passes the limit of {} nodes that move", Rig::MaxJoints);
        ChooseRoot();
        for (const Json& animation : List(document_.root, "animations"))
            LN_TRY(AddClip(animation));
        return {};
    }

private:
    struct Node
    {
        int parent = -1;
        int joint = -1;
        bool isInSkin = false;
        bool isAnimated = false;
    };

    void FindMovingNodes()
    {
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            for (const Json& child : List(nodes_[node], "children"))
                found_[child.AsInteger()].parent = node;
        for (const Json& skin : List(document_.root, "skins"))
            for (const Json& joint : List(skin, "joints"))
                found_[joint.AsInteger()].isInSkin = true;
        summary_.joints = std::ranges::count_if(found_, &Node::isInSkin);
        for (const Json& animation : List(document_.root, "animations"))
            for (const Json& channel : List(animation, "channels"))
                if (const Json& target = Member(channel, "target"); ReadProperty(target))
                    found_[Count(target, "node")].isAnimated = true;
    }

    /// A node counts as its own ancestor.
    [[nodiscard]] bool HasMovingAncestor(int node) const
    {
        while (node >= 0 && !found_[node].isInSkin && !found_[node].isAnimated)
            node = found_[node].parent;
        return node >= 0;
    }

    int AddJoint(int node)
    {
        if (node >= 0 && found_[node].joint < 0)
        {
            const int parent = AddJoint(found_[node].parent);
            found_[node].joint = rig_.joints.size();
            rig_.joints.push_back({names_[node], parent, ReadRest(nodes_[node])});
        }
        return node < 0 ? -1 : found_[node].joint;
    }

    /// Prefers an animated joint called root, then the top of a skin, then the first that is animated.
    void ChooseRoot()
    {
        std::pair<int, int> best{3, 0};
        for (std::size_t index = 0; index < found_.size(); ++index)
        {
            const Node& node = found_[index];
            const bool isNamed =
                node.isAnimated && EqualsIgnoringCase(Member(nodes_[index], "name").AsString(), "root");
            if (node.isInSkin || node.isAnimated)
                best = std::min(best, {isNamed ? 0 : node.isInSkin ? 1 : 2, node.joint});
        }
        rig_.root = best.second;
    }

    Result<> AddClip(const Json& animation)
    {
        const std::string& given = Member(animation, "name").AsString();
        const std::size_t index = rig_.clips.size();
        std::string name = given.empty() || given.size() > limits::NameBytes ? Format("Clip{}", index) : given;
        while (!clipNames_.insert(name).second)
            name += Format(".{}", index);

        Clip& clip = rig_.clips.emplace_back(name);
        for (const Json& channel : List(animation, "channels"))
            LN_TRY(AddChannel(Member(channel, "target"), List(animation, "samplers")[Count(channel, "sampler")], clip));
        std::ranges::stable_sort(clip.channels, {}, &Channel::joint);
        summary_.clips.push_back({given, clip.seconds});
        return {};
    }

    Result<> AddChannel(const Json& target, const Json& sampler, Clip& clip)
    {
        if (!Has(target, "node"))
            return {};
        const auto isFinite = [](float number) { return std::isfinite(number); };
        Channel channel{.times = ReadFloats(document_, document_.Get("accessors", Member(sampler, "input")))};
        if (!std::ranges::all_of(channel.times, isFinite) || !std::ranges::is_sorted(channel.times))
            return document_.Refuse(sampler, "the times of the clip '{}' must be finite and in order", clip.name);
        clip.seconds = std::max(clip.seconds, channel.times.back());
        const std::optional<Channel::Property> property = ReadProperty(target);
        if (!property)
            return {};

        const std::string& curve = Member(sampler, "interpolation").AsString();
        if (curve == "STEP" || curve == "CUBICSPLINE")
            channel.curve = curve == "STEP" ? Channel::Curve::Step : Channel::Curve::Cubic;
        else if (!curve.empty() && curve != "LINEAR")
            return document_.Refuse(sampler, "'interpolation' is STEP, LINEAR or CUBICSPLINE, not '{:.20}'", curve);
        const std::vector<float> numbers =
            ReadFloats(document_, document_.Get("accessors", Member(sampler, "output")), 4);
        if (!std::ranges::all_of(numbers, isFinite))
            return document_.Refuse(sampler, "a key of the clip '{}' is not finite", clip.name);
        for (std::size_t at = 0; at < numbers.size(); at += 4)
            channel.values.emplace_back(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
        channel.joint = found_[Count(target, "node")].joint;
        channel.property = *property;
        if (channel.property == Channel::Property::Rotation && !HoldsRotations(channel))
            return document_.Refuse(sampler, "a rotation of the clip '{}' is far from a unit quaternion", clip.name);

        // Exporters key every property of every joint, and most never change.
        const auto isFirst = [&](const Vec4& value) { return value == channel.values.front(); };
        if (channel.curve != Channel::Curve::Cubic && std::ranges::all_of(channel.values, isFirst))
        {
            channel.times.resize(1);
            channel.values.resize(1);
        }
        clip.channels.push_back(std::move(channel));
        return {};
    }

    const Document& document_;
    ModelSummary& summary_;
    Rig& rig_;
    std::span<const Json> nodes_ = List(document_.root, "nodes");
    std::vector<std::string> names_ = NameNodes(document_);
    std::vector<Node> found_ = std::vector<Node>(nodes_.size());
    std::unordered_set<std::string> clipNames_;
};
}

Result<> ReadRig(const Document& document, ImportContext& context)
{
    if (List(document.root, "skins").empty() && List(document.root, "animations").empty())
        return {};
    return RigReader(document, context.result).Run();
}
}
