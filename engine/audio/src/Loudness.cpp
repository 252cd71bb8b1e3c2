#include "src/Loudness.h"

#include <algorithm>

namespace lantern::audio
{
bool IsUsable(const Vec3& vector)
{
    return glm::all(glm::lessThan(glm::abs(vector), Vec3(1e15F)));
}

VoiceSettings Sanitize(VoiceSettings settings)
{
    Falloff& falloff = settings.falloff;
    if (!IsUsable(Vec3(settings.volume, settings.pitch, 0)) ||
        !IsUsable(Vec3(falloff.nearDistance, falloff.farDistance, 0)) ||
        !IsUsable(settings.location.value_or(Vec3(0))) || !IsUsable(settings.velocity.value_or(Vec3(0))))
        return {.volume = 0, .loops = settings.loops, .isPaused = settings.isPaused, .isPausable = settings.isPausable};

    constexpr float MinDistance = 0.01F;
    settings.group = std::min(settings.group, Group::Interface);
    settings.volume = std::clamp(settings.volume, 0.F, VoiceSettings::MaxVolume);
    settings.pitch = std::clamp(settings.pitch, VoiceSettings::MinPitch, VoiceSettings::MaxPitch);
    falloff.farDistance = std::max(falloff.farDistance, MinDistance);
    falloff.nearDistance = std::clamp(falloff.nearDistance, MinDistance, falloff.farDistance);
    return settings;
}

float MeasureLoudness(const VoiceSettings& settings, const Listener& listener)
{
    const Falloff& falloff = settings.falloff;
    const float distance = settings.location ? glm::distance(*settings.location, listener.location) : 0;
    if (distance <= falloff.nearDistance)
        return settings.volume;
    if (distance >= falloff.farDistance)
        return 0;
    const float wayLeft = (falloff.farDistance - distance) / (falloff.farDistance - falloff.nearDistance);
    return settings.volume *
           (falloff.isLinear ? wayLeft : falloff.nearDistance / distance * std::min(wayLeft * 4, 1.F));
}
}
