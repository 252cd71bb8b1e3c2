#pragma once

#include "src/Bits.h"

#include <lantern/core/Math.h>

namespace lantern::net
{
/// A root's place relative to its parent, to a centimetre and better than a degree.
struct Place
{
    /// The short form holds only this many low bits of each coordinate, and means the nearest such place to the one
    /// that the client has. So it is the same for every client that is less than ShortReach behind.
    static constexpr unsigned ShortBits = 10;
    static constexpr std::uint32_t ShortReach = 1U << (ShortBits - 1);
    static constexpr std::uint8_t SpaceCount = 16;

    [[nodiscard]] static Place From(const Vec3& location, const Quat& rotation);
    [[nodiscard]] Vec3 GetLocation() const { return Vec3(glm::dvec3(centimetres) / 100.0); }
    [[nodiscard]] Quat GetRotation() const;
    /// Along the axis where it is greatest.
    [[nodiscard]] std::uint32_t MeasureTo(const Place& other) const;
    bool operator==(const Place&) const = default;

    /// The low bit of a rotation says that it is only a yaw.
    [[nodiscard]] unsigned CountRotationBits() const { return (rotation & 1U) != 0 ? 10 : 28; }
    /// With a first bit that says which form follows.
    [[nodiscard]] std::uint32_t PackShort() const;
    void WriteLong(BitWriter& out) const;

    glm::ivec3 centimetres{0};
    std::uint32_t rotation = 1;
    std::uint8_t space = 0; ///< Changes with the parent, so that a place is never taken as relative to another.
};

/// Either form, as it was read.
struct PlaceUpdate
{
    [[nodiscard]] static PlaceUpdate Read(BitReader& in);
    [[nodiscard]] Place Complete(const Place& known) const;

    Place place;
    bool isShort = false;
};
}
