#pragma once

#include "src/Movement.h"

#include <vector>

namespace lantern::net
{
/// Where the server had one actor, at the times that it said so.
class Track
{
public:
    /// Forgets the way here.
    void Reset(double time, const Place& place);
    /// `maxGap` is the longest that a move is taken to last; before that the actor is taken to have rested.
    void Add(double time, const Place& place, double maxGap);
    /// Drops what lies before `time`.
    [[nodiscard]] std::pair<Vec3, Quat> Advance(double time);
    [[nodiscard]] bool IsAtRest() const { return samples_.size() <= 1; }

private:
    struct Sample
    {
        double time;
        Vec3 location;
        Quat rotation;
    };
    std::vector<Sample> samples_;
};
}
