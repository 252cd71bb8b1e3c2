#pragma once

#include <optional>

namespace lantern
{
/// Lets a tick run only every so often.
class TickPace
{
public:
    TickPace() = default;
    explicit TickPace(float interval) : interval_(interval), left_(interval) {}

    /// A new interval counts from now. The same one again changes nothing, so that it may be set in every frame.
    void SetInterval(float interval)
    {
        if (interval != interval_)
            left_ = interval_ = interval;
    }
    [[nodiscard]] float GetInterval() const { return interval_; }

    /// If the tick is due, the seconds since it last ran.
    std::optional<float> Advance(float dt)
    {
        // Thirty frames of "1/60" must make half a second, however that number was rounded.
        constexpr double Slack = 2e-5;
        waited_ += dt;
        left_ -= dt;
        if (left_ > Slack)
            return std::nullopt;
        // The overshoot is carried over, so the rate does not drift; but a long frame is not made up for.
        left_ = left_ + interval_ > Slack ? left_ + interval_ : interval_;
        const auto waited = static_cast<float>(waited_);
        waited_ = 0;
        return waited;
    }

private:
    float interval_ = 0;
    double left_ = 0;
    double waited_ = 0;
};
}
