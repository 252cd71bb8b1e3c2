#pragma once

#include <cstdint>
#include <memory>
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
