#pragma once

#include <lantern/core/Math.h>

#include <memory>
#include <span>

namespace lantern::bench
{
/// Cubes of 1 m and 1 kg over a floor, in Jolt alone and on its own thread pool. An engine must have started Jolt.
class BareJolt
{
public:
    /// The floor's top is at height 0. The calling thread works beside the others.
    BareJolt(const Vec3& floorSize, std::span<const Vec3> boxes, int otherThreads);
    ~BareJolt();

    /// False if it dropped contacts.
    [[nodiscard]] bool Step(float seconds);
    [[nodiscard]] Vec3 GetLocation(std::size_t box) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};
}
