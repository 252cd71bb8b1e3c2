#pragma once

#include <lantern/scene/BodyComponent.h>

#include <map>
#include <string>
#include <tuple>

namespace lantern
{
/// Lets a world's bodies share their shapes.
class ShapeCache
{
public:
    explicit ShapeCache(const Services& services) : services_(services) {}

    /// A box, sphere or capsule that fills `size`, which may shrink to nothing, as in an animation.
    [[nodiscard]] Result<physics::Shape> GetPrimitive(BodyShape kind, const Vec3& size);
    /// A convex hull or triangle mesh of all of a model's parts.
    [[nodiscard]] Result<physics::Shape> GetForModel(BodyShape kind, AssetPath path);
    void Forget(Name model);

private:
    const Services& services_;
    std::map<std::tuple<BodyShape, float, float, float>, physics::Shape> primitives_;
    std::map<std::pair<BodyShape, std::string_view>, physics::Shape> models_;
};
}
