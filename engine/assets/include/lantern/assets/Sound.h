#pragma once

#include <cstdint>
#include <vector>

namespace lantern
{
/// A sound as a game plays it. It never changes once loaded, so any thread may read it.
struct Sound
{
    static constexpr std::uint32_t MinSampleRate = 1'000;
    static constexpr std::uint32_t MaxSampleRate = 384'000;
    static constexpr std::uint32_t MaxChannels = 2;
    static constexpr std::size_t MaxSamples = std::size_t{1} << 28U;

    [[nodiscard]] bool IsStreamed() const { return !stream.empty(); }
    [[nodiscard]] std::size_t CountFrames() const { return IsStreamed() ? streamFrames : samples.size() / channels; }
    [[nodiscard]] double GetSeconds() const { return static_cast<double>(CountFrames()) / sampleRate; }

    std::uint32_t sampleRate = 48'000;
    std::uint32_t channels = 1;
    std::vector<std::int16_t> samples; ///< Frame after frame, each with a sample for each channel, left first.
    /// A long sound has no samples. It is this Ogg or FLAC file, which is decoded piece by piece as it plays.
    std::vector<std::uint8_t> stream;
    std::uint32_t streamFrames = 0;
};
}
