#pragma once

#include "Plaza.h"

#include <memory>

namespace lantern::bench
{
/// Walkers in Jolt's CharacterVirtual, with inner bodies, that Detour's crowd steers from goal to goal. An engine must
/// have started Jolt.
class BareCrowd
{
public:
    explicit BareCrowd(const Plaza& plaza);
    ~BareCrowd();

    void Step(float seconds);
    [[nodiscard]] Mileage GetMileage() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};
}
