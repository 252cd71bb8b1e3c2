#pragma once

#include <lantern/core/Math.h>
#include <lantern/core/Result.h>

#include <cstdint>
#include <memory>
#include <span>

namespace lantern::physics
{
/// A collision shape. It never changes, so copies share it across bodies, simulations and threads.
/// Make one in play, not in a constructor. A size that is not from MinSize to MaxSize is bad input.
class PHYSICS_API Shape
{
public:
    static constexpr float MinSize = 1e-3F;
    static constexpr float MaxSize = 1e6F;

    /// These three are centred on their origin.
    [[nodiscard]] static Result<Shape> Box(const Vec3& size);
    [[nodiscard]] static Result<Shape> Sphere(float radius);
    /// Upright. `height` includes both ends, and one below twice the radius gives a sphere.
    [[nodiscard]] static Result<Shape> Capsule(float radius, float height);
    /// The hull around the points, simplified to 256 corners. Points on one line are bad input.
    [[nodiscard]] static Result<Shape> Convex(std::span<const Vec3> points);
    /// A surface, solid from the side where its triangles are counter-clockwise. One with no area is bad input.
    [[nodiscard]] static Result<Shape> TriangleMesh(std::span<const Vec3> points,
                                                    std::span<const std::uint32_t> indices);

    /// Shares this shape's data. A negative factor mirrors it, and a sphere or capsule takes the mean factor.
    [[nodiscard]] Result<Shape> Scaled(const Vec3& scale) const;

    /// Shares it too, and lies `offset` away from its origin.
    [[nodiscard]] Result<Shape> Shifted(const Vec3& offset) const;

    [[nodiscard]] bool IsEmpty() const { return !data_; }
    [[nodiscard]] bool IsTriangleMesh() const;

private:
    friend struct ShapeAccess;
    std::shared_ptr<const void> data_;
};
}
