#include "src/animation/Track.h"

#include <algorithm>
#include <cmath>

namespace lantern
{
namespace
{
/// Bounds the work of a frame in which a very short clip plays very fast.
constexpr double MaxLoopsPerFrame = 1000;

float Ramp(float seconds, float length)
{
    return length > 0 ? glm::smoothstep(0.0F, length, seconds) : seconds >= 0 ? 1 : 0;
}
}

void Track::Steer(float parameter, float dt)
{
    const float smoothing = state->smoothingSeconds;
    blendValue = smoothing > 0 ? std::lerp(parameter, blendValue, std::exp(-dt / smoothing)) : parameter;
    const std::vector<StateMachine::Point>& points = state->points;
    const auto next = std::ranges::upper_bound(points, blendValue, {}, &StateMachine::Point::value);
    const StateMachine::Point& below = next == points.begin() ? *next : *(next - 1);
    const StateMachine::Point& above = next == points.end() ? below : *next;
    clips = {below.clip, above.clip};
    blend = &below == &above ? 0 : (blendValue - below.value) / (above.value - below.value);
    values = {below.value, above.value};
    speed = state->speed;
}

float Track::GetCycleSeconds(const Rig& rig) const
{
    const float first = rig.clips[clips[0]].seconds;
    const float second = rig.clips[clips[1]].seconds;
    const float mixed = std::lerp(first, second, blend);
    const float stride = std::lerp(values[0] * first, values[1] * second, blend);
    if (!state || !state->matchesSpeed || stride <= 0)
        return mixed;
    constexpr float Standstill = 1e-6F;
    const float matched = stride / std::max(blendValue, Standstill);
    // A clip that stands still keeps its own pace until the steps are long enough to see.
    return values[0] > 0 ? matched : std::lerp(mixed, matched, glm::smoothstep(0.0F, 0.1F, blend));
}

void Track::Advance(float dt, const Rig& rig, const StateMachine& machine, FunctionRef<void(Name, Name)> fire)
{
    age += dt;
    const double length = GetCycleSeconds(rig);
    if ((hasEnded && !loops) || (length <= 0 && loops))
    {
        hasEnded = true;
        return;
    }
    const double from = phase;
    const double step = length > 0 ? std::fmin(static_cast<double>(dt) * speed / length, MaxLoopsPerFrame) : 1;
    const double to = from + step;
    hasEnded |= to >= 1;
    phase = loops ? to - std::floor(to) : std::min(to, 1.0);

    // Each frame takes its start and leaves its end to the next, so no event falls between two or into both.
    const int leading = clips[blend > 0.5F ? 1 : 0];
    for (int loop = 0; loop <= (loops ? static_cast<int>(to) : 0); ++loop)
        for (const StateMachine::Event& event : machine.events[leading])
        {
            const bool isPassed =
                event.phase == 1 ? to - loop >= 1 : event.phase >= from - loop && event.phase < to - loop;
            if (isPassed)
                fire(event.name, rig.clips[leading].name);
        }
}

float Track::GetStrength(const Rig& rig) const
{
    float strength = Ramp(stoppedAtAge.value_or(age), fadeInSeconds);
    if (stoppedAtAge)
        strength *= 1 - Ramp(age - *stoppedAtAge, fadeOutSeconds);
    if (fadeOutSeconds > 0 && speed > 0)
        strength *= Ramp(static_cast<float>(1 - phase) * rig.clips[clips[0]].seconds / speed, fadeOutSeconds);
    return strength;
}

float Track::AddTo(PoseRecipe& recipe, const Rig& rig, float weight) const
{
    const float taken = weight * GetStrength(rig);
    for (const auto& [clip, share] : {std::pair(clips[0], 1 - blend), std::pair(clips[1], blend)})
        recipe.Add({clip, static_cast<float>(phase * rig.clips[clip].seconds), taken * share, removesRootMotion});
    return weight - taken;
}
}
