#pragma once

#include <lantern/core/Math.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace lantern::audio
{
/// A mono or stereo sound in memory, which must not change. It has either samples or a stream.
struct Clip
{
    std::string name; ///< For messages.
    std::uint32_t sampleRate = 48'000;
    std::uint32_t channels = 1;
    std::size_t frames = 0;
    std::span<const std::int16_t> samples;
    std::span<const std::uint8_t> stream; ///< A WAV, Ogg or FLAC file, which is decoded piece by piece as it plays.
    std::shared_ptr<const void> owner;    ///< Keeps those two alive.
};

/// One playing of a clip. Once it has ended, its id matches no other. Zero is none.
enum class VoiceId : std::uint64_t
{
};

/// Each has a volume of its own.
enum class Group : std::uint8_t
{
    Effects,
    Music,
    Interface,
};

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

struct VoiceStatus
{
    VoiceId id{};
    std::shared_ptr<const Clip> clip;
    Group group = Group::Effects;
    double seconds = 0; ///< Into the clip.
    float gain = 0;     ///< Of its volume, group, distance and fade together.
    bool isPaused = false;
    bool isMixed = false; ///< If not, only its time runs on.
};
}
