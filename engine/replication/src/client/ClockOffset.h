#pragma once

#include <algorithm>
#include <cmath>

namespace lantern::net
{
/// How far another clock is ahead of this side's, from readings that jitter. It glides, so that what it times never
/// jumps, unless it is far out.
class ClockOffset
{
public:
    void Read(double offset, double weight)
    {
        constexpr double FarOut = 0.3;
        if (!hasReading_ || std::abs(offset - average_) > FarOut + spread_ * 4)
            average_ = shown_ = offset;
        spread_ += (std::abs(offset - average_) - spread_) * weight;
        average_ += (offset - average_) * weight;
        hasReading_ = true;
    }
    void Glide(double dt) { shown_ += std::clamp(average_ - shown_, -dt / 20, dt / 20); }

    [[nodiscard]] bool HasReading() const { return hasReading_; }
    [[nodiscard]] double Get() const { return shown_; }

private:
    double average_ = 0;
    double spread_ = 0;
    double shown_ = 0;
    bool hasReading_ = false;
};
}
