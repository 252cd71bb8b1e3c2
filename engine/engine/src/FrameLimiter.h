#pragma once

#include <algorithm>

namespace lantern
{
/// Spaces frames evenly. It only does the sums, so that a test can give it any clock.
class FrameLimiter
{
public:
    static constexpr float FirstDelta = 1.0F / 60;
    static constexpr float MaxDelta = 0.25F;

    /// How long the previous frame really lasted, within the cap. A sleep that was meant is added to the cap.
    float BeginFrame(double now, double sleptSeconds = 0)
    {
        const float cap = MaxDelta + static_cast<float>(sleptSeconds);
        const float delta = hasBegun_ ? std::min(static_cast<float>(now - frameStart_), cap) : FirstDelta;
        deadline_ = hasBegun_ ? deadline_ : now;
        frameStart_ = now;
        hasBegun_ = true;
        return delta;
    }

    /// When the next frame should begin. Deadlines follow each other, so that waking late does not lower the rate,
    /// but a slow frame is not made up for with a burst.
    double GetNextDeadline(double now, double framesPerSecond)
    {
        deadline_ = framesPerSecond > 0 ? std::max(deadline_ + 1 / framesPerSecond, now) : now;
        return deadline_;
    }

private:
    double frameStart_ = 0;
    double deadline_ = 0;
    bool hasBegun_ = false;
};
}
