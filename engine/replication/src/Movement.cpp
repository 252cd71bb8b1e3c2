#include "src/Movement.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lantern::net
{
namespace
{
constexpr int MaxCentimetres = 1'000'000'000;
constexpr std::uint32_t ShortMask = (1U << Place::ShortBits) - 1;
constexpr float YawSteps = 512;
constexpr float Turn = 2 * std::numbers::pi_v<float>;
// A quaternion's three smaller parts have this many values each, which together fit 25 bits.
constexpr std::uint32_t Levels = 321;
constexpr float HalfLevels = 160;
constexpr float LevelsPerUnit = HalfLevels * std::numbers::sqrt2_v<float>;

std::uint32_t PackRotation(const Quat& rotation)
{
    if (!std::isnormal(glm::dot(rotation, rotation)))
        return 1;
    if (std::abs(rotation.x) + std::abs(rotation.z) < 1e-3F)
        return ((static_cast<std::uint32_t>(std::lround(2 * std::atan2(rotation.y, rotation.w) / Turn * YawSteps)) &
                 511U)
                << 1U) |
               1U;
    int largest = 0;
    for (int axis = 1; axis < 4; ++axis)
        largest = std::abs(rotation[axis]) > std::abs(rotation[largest]) ? axis : largest;
    std::uint32_t packed = 0;
    for (int axis = 0; axis < 4; ++axis)
    {
        const float part = (rotation[largest] < 0 ? -rotation[axis] : rotation[axis]) * LevelsPerUnit;
        if (axis != largest)
            packed = packed * Levels +
                     static_cast<std::uint32_t>(std::lround(std::clamp(part, -HalfLevels, HalfLevels) + HalfLevels));
    }
    return (packed << 3U) | (static_cast<std::uint32_t>(largest) << 1U);
}
}

Place Place::From(const Vec3& location, const Quat& rotation)
{
    Place place{.rotation = PackRotation(rotation)};
    for (int axis = 0; axis < 3; ++axis)
        if (!std::isnan(location[axis]))
            place.centimetres[axis] = static_cast<int>(
                std::lrint(std::clamp<double>(location[axis] * 100.0, -MaxCentimetres, MaxCentimetres)));
    return place;
}

Quat Place::GetRotation() const
{
    if ((rotation & 1U) != 0)
        return glm::angleAxis(static_cast<float>(rotation >> 1U) * (Turn / YawSteps), Up);
    const auto largest = static_cast<int>((rotation >> 1U) & 3U);
    Quat result(0, 0, 0, 0);
    std::uint32_t packed = rotation >> 3U;
    for (int axis = 3; axis >= 0; --axis)
        if (axis != largest)
            result[axis] =
                (static_cast<float>(std::exchange(packed, packed / Levels) % Levels) - HalfLevels) / LevelsPerUnit;
    result[largest] = std::sqrt(std::max(1 - glm::dot(result, result), 0.0F));
    return glm::normalize(result);
}

std::uint32_t Place::MeasureTo(const Place& other) const
{
    const glm::ivec3 way = glm::abs(other.centimetres - centimetres);
    return static_cast<std::uint32_t>(std::max({way.x, way.y, way.z}));
}

std::uint32_t Place::PackShort() const
{
    const glm::uvec3 low = glm::uvec3(centimetres) & ShortMask;
    return 1U | (low.x << 1U) | (low.y << (1 + ShortBits)) | (low.z << (1 + 2 * ShortBits));
}

void Place::WriteLong(BitWriter& out) const
{
    out.Write(space * 2U, 5);
    for (int axis = 0; axis < 3; ++axis)
        out.WriteSized(static_cast<std::uint32_t>(std::abs(centimetres[axis])) * 2 + (centimetres[axis] < 0 ? 1 : 0));
    out.Write(rotation, CountRotationBits());
}

PlaceUpdate PlaceUpdate::Read(BitReader& in)
{
    PlaceUpdate update{.isShort = in.Read(1) == 1};
    update.place.space = update.isShort ? 0 : static_cast<std::uint8_t>(in.Read(4));
    for (int axis = 0; axis < 3; ++axis)
    {
        const std::uint32_t bits = update.isShort ? in.Read(Place::ShortBits) : in.ReadSized();
        update.place.centimetres[axis] =
            update.isShort ? static_cast<int>(bits) : static_cast<int>(bits / 2) * (bits % 2 == 1 ? -1 : 1);
    }
    update.place.rotation = in.Read(1);
    update.place.rotation |= in.Read(update.place.CountRotationBits() - 1) << 1U;
    return update;
}

Place PlaceUpdate::Complete(const Place& known) const
{
    if (!isShort)
        return place;
    const glm::uvec3 ahead =
        (glm::uvec3(place.centimetres) - glm::uvec3(known.centimetres) + Place::ShortReach) & ShortMask;
    return {glm::ivec3(glm::uvec3(known.centimetres) + ahead - Place::ShortReach), place.rotation, known.space};
}
}
