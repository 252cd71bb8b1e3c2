#pragma once

#include <lantern/audio/Voice.h>
#include <lantern/core/Math.h>

#include <optional>

namespace lantern::audio
{
/// How a sound fades with its distance from the listener.
struct Falloff
{
    float nearDistance = 2; ///< Within it the sound has its full volume.
    float farDistance = 50; ///< Beyond it the sound is silent.
    /// In a straight line between the two. Otherwise it halves as the distance doubles, as in the open air, and tapers
    /// to nothing over the last quarter of the way.
    bool isLinear = false;
};

/// Numbers out of range are clamped. A voice with one that is not finite is silent.
struct VoiceSettings
{
    static constexpr float MaxVolume = 4;
    static constexpr float MinPitch = 0.125F;
    static constexpr float MaxPitch = 8;

    Group group = Group::Effects;
    float volume = 1;
    float pitch = 1;  ///< Multiplies its speed too.
    int priority = 0; ///< Beyond the voice limit the highest are heard, and of equals the loudest.
    bool loops = false;
    bool isPaused = false;
    bool isPausable = true;       ///< By Mixer::SetPaused.
    std::optional<Vec3> location; ///< Without one it is heard as it was recorded.
    std::optional<Vec3> velocity; ///< With one, its motion and the listener's shift its pitch.
    Falloff falloff;
};

struct Listener
{
    Vec3 location{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 velocity{0};
};
}
