#include "src/client/Track.h"

#include <algorithm>

namespace lantern::net
{
void Track::Reset(double time, const Place& place)
{
    samples_.assign(1, {time, place.GetLocation(), place.GetRotation()});
}

void Track::Add(double time, const Place& place, double maxGap)
{
    constexpr std::size_t MaxSamples = 256;
    if (samples_.empty() || samples_.size() == MaxSamples || time < samples_.back().time)
        return Reset(time, place);
    if (Sample rest = samples_.back(); time - rest.time > maxGap)
    {
        rest.time = time - maxGap;
        samples_.push_back(rest);
    }
    samples_.push_back({time, place.GetLocation(), place.GetRotation()});
}

std::pair<Vec3, Quat> Track::Advance(double time)
{
    // Metres a second, above which a move is a teleport.
    constexpr double MaxSpeed = 400;
    const auto next = std::ranges::upper_bound(samples_, time, {}, &Sample::time);
    if (next != samples_.begin())
        samples_.erase(samples_.begin(), next - 1);
    const Sample& from = samples_.front();
    if (samples_.size() == 1 || time <= from.time)
        return {from.location, from.rotation};
    const Sample& to = samples_[1];
    const double seconds = to.time - from.time;
    if (glm::distance(from.location, to.location) > MaxSpeed * std::max(seconds, 0.01))
        return {from.location, from.rotation};
    const auto fraction = static_cast<float>((time - from.time) / seconds);
    return {glm::mix(from.location, to.location, fraction), glm::slerp(from.rotation, to.rotation, fraction)};
}
}
