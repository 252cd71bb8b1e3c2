#pragma once

#include <lantern/core/Math.h>
#include <lantern/core/Name.h>

#include <array>
#include <cstdint>
#include <vector>

namespace lantern
{
/// A node that moves, or that carries one that does.
struct Joint
{
    Name name;
    std::int32_t parent = -1; ///< An earlier joint, or -1 for the model itself.
    Transform rest;           ///< Relative to the parent.
};

/// Ties skinned vertices to a joint.
struct SkinBinding
{
    std::uint32_t joint = 0;
    Mat4 meshToJoint{1};
    Bounds bounds; ///< Of the vertices that it moves, before it does.
};

/// What moves one vertex.
struct VertexWeights
{
    static constexpr std::uint16_t Whole = 0xFFFF;

    std::array<std::uint16_t, 4> bindings{};     ///< Into Rig::bindings.
    std::array<std::uint16_t, 4> weights{Whole}; ///< They add up to Whole.
};

/// The keys of one property of one joint. Before the first and after the last, it holds still.
struct Channel
{
    enum class Property : std::uint8_t
    {
        Location,
        Rotation,
        Scale,
    };
    enum class Curve : std::uint8_t
    {
        Step,
        Linear,
        Cubic,
    };

    std::uint32_t joint = 0;
    Property property = Property::Location;
    Curve curve = Curve::Linear;
    std::vector<float> times; ///< In seconds, and in order.
    std::vector<Vec4> values; ///< A rotation is x, y, z, w. A cubic key has three: slope in, value, slope out.
};

struct Clip
{
    Name name;
    float seconds = 0;
    std::vector<Channel> channels; ///< In the order of their joints. What has none stays at rest.
};

/// What lets a model move. It is empty in a model with no skin and no clip.
struct Rig
{
    static constexpr std::size_t MaxJoints = 65535; ///< And as many bindings.

    std::vector<Joint> joints;
    std::vector<SkinBinding> bindings;
    std::vector<Clip> clips;
    std::uint32_t root = 0; ///< The joint whose movement is root motion.
};
}
