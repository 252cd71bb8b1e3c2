#pragma once

#include <lantern/core/Math.h>
#include <lantern/core/Result.h>

#include <functional>
#include <string>
#include <vector>

namespace synth
{
inline constexpr int SampleRate = 44'100;

/// A signal by the seconds since its start. It is asked for each sample in turn, so it may keep state.
using Signal = std::function<double(double)>;

struct Note
{
    Signal signal;
    double seconds;
};

/// A piece of stereo sound being put together.
class Track
{
public:
    /// In a loop, whatever runs past the end sounds at the start.
    explicit Track(double seconds, bool loops = false);

    /// `pan` is from -1 at the left to 1. The note's two ends are smoothed, so that it cannot click.
    Track& Add(double start, const Note& note, double level = 1, double pan = 0);
    /// `seconds` is how long the echoes take to fall by 60 dB.
    Track& AddReverb(double seconds, double level);
    /// Scales it to that peak, in decibels below full scale, and fades out the end of what does not loop.
    Track& Finish(double peakDecibels);

    /// A loop as stereo Ogg Vorbis, and anything else as mono FLAC. The extension is added.
    [[nodiscard]] lantern::Result<> Save(const std::string& stem) const;

private:
    std::vector<glm::dvec2> frames_;
    bool loops_;
};
}
