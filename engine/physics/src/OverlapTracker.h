#pragma once

#include "src/BodyTable.h"

namespace lantern::physics
{
/// Finds what overlaps the triggers by querying around whatever has changed. Jolt's own sensor contacts end when a
/// body sleeps, and lag a step behind its pose.
class OverlapTracker
{
public:
    void Update(BodyTable& bodies, StepEvents& events);

private:
    void Query(const BodyTable& bodies, const JPH::Body& body);

    std::vector<Overlap> current_;
    std::vector<Overlap> next_;
};
}
