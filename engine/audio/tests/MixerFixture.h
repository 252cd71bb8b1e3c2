#pragma once

#include <lantern/audio/Mixer.h>
#include <lantern/core/Log.h>
#include <lantern/core/TaskPool.h>

#include <gmock/gmock.h>

#include <cmath>
#include <complex>

namespace lantern::audio
{
inline constexpr std::uint32_t Rate = Mixer::MemorySampleRate;
inline constexpr float ToneLevel = 0.25F;

inline float SampleTone(double hertz, std::size_t frame, std::uint32_t rate = Rate)
{
    return ToneLevel * static_cast<float>(std::sin(2 * std::numbers::pi * hertz * static_cast<double>(frame) / rate));
}

/// A channel for each pitch.
inline std::shared_ptr<Clip> MakeTone(std::initializer_list<double> pitches, double seconds = 1,
                                      std::uint32_t rate = Rate)
{
    const auto frames = static_cast<std::size_t>(seconds * rate);
    const auto samples = std::make_shared<std::vector<std::int16_t>>();
    for (std::size_t frame = 0; frame < frames; ++frame)
        for (const double hertz : pitches)
            samples->push_back(static_cast<std::int16_t>(std::lround(SampleTone(hertz, frame, rate) * 32768)));
    return std::make_shared<Clip>(
        Clip{"Tone", rate, static_cast<std::uint32_t>(pitches.size()), frames, *samples, {}, samples});
}

/// How loud a pitch is at each ear, as a share of a test tone.
inline Vec2 MeasureTone(std::span<const Vec2> frames, double hertz)
{
    std::complex<double> sums[2];
    for (std::size_t frame = 0; frame < frames.size(); ++frame)
        for (const int ear : {0, 1})
            sums[ear] += std::polar(1.0, 2 * std::numbers::pi * hertz * static_cast<double>(frame) / Rate) *
                         static_cast<double>(frames[frame][ear]);
    return Vec2(std::abs(sums[0]), std::abs(sums[1])) * 2.F / (static_cast<float>(frames.size()) * ToneLevel);
}

struct MixerFixture : testing::Test
{
    /// In frames of 10 ms.
    std::vector<Vec2> Run(double seconds)
    {
        std::vector<Vec2> heard;
        for (long frame = std::lround(seconds * 100); frame > 0; --frame)
        {
            mixer.Update(0.01F);
            heard.append_range(mixer.Render(Rate / 100));
        }
        return heard;
    }

    /// A tenth of a second, once the last changes have settled.
    std::vector<Vec2> Listen()
    {
        Run(0.05);
        return Run(0.1);
    }

    float Hear(double hertz) { return glm::length(MeasureTone(Listen(), hertz)); }

    std::vector<std::string> errors;
    LogListener listener{[this](LogLevel level, std::string_view message) {
        if (level >= LogLevel::Warning)
            errors.emplace_back(message);
    }};
    TaskPool tasks{0};
    Mixer mixer{Output::Memory, tasks};
};
}
