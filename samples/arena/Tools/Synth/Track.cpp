#include "Track.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace synth
{
namespace
{
std::size_t CountFrames(double seconds)
{
    return static_cast<std::size_t>(std::lround(seconds * SampleRate));
}

class Delay
{
public:
    explicit Delay(double seconds) : samples_(CountFrames(seconds)) {}

    [[nodiscard]] double Peek() const { return samples_[next_]; }
    void Push(double sample)
    {
        samples_[next_] = sample;
        next_ = (next_ + 1) % samples_.size();
    }

private:
    std::vector<double> samples_;
    std::size_t next_ = 0;
};

/// Eight delays that feed each other through a reflection, and lose their highs as a stone yard does.
class Reverb
{
public:
    explicit Reverb(double decaySeconds)
    {
        for (const double seconds : {0.0297, 0.0371, 0.0411, 0.0533, 0.0619, 0.0731, 0.0839, 0.0971})
            lines_.push_back({Delay(seconds), std::pow(0.001, seconds / decaySeconds)});
    }

    glm::dvec2 Process(const glm::dvec2& input)
    {
        double sum = 0;
        for (Line& line : lines_)
        {
            line.dulled = std::lerp(line.dulled, line.delay.Peek() * line.feedback, 0.45);
            sum += line.dulled;
        }
        glm::dvec2 output(0);
        for (int index = 0; Line& line : lines_)
        {
            const int side = index % 2;
            const double sign = index++ % 4 < 2 ? 1 : -1;
            output[side] += sign * line.dulled / 4;
            line.delay.Push(line.dulled - sum / 4 + input[side]);
        }
        return output;
    }

private:
    struct Line
    {
        Delay delay;
        double feedback;
        double dulled = 0;
    };
    std::vector<Line> lines_;
};
}

Track::Track(double seconds, bool loops) : frames_(CountFrames(seconds), glm::dvec2(0)), loops_(loops) {}

Track& Track::Add(double start, const Note& note, double level, double pan)
{
    const double angle = (pan + 1) * std::numbers::pi / 4;
    const glm::dvec2 gains = glm::dvec2(std::cos(angle), std::sin(angle)) * level;
    const std::size_t first = CountFrames(start);
    for (std::size_t frame = 0; frame < CountFrames(note.seconds) && (loops_ || first + frame < frames_.size());
         ++frame)
    {
        const double time = static_cast<double>(frame) / SampleRate;
        const double window =
            glm::smoothstep(0.0, 0.002, time) * glm::smoothstep(0.0, note.seconds / 5, note.seconds - time);
        frames_[(first + frame) % frames_.size()] += gains * (note.signal(time) * window);
    }
    return *this;
}

Track& Track::AddReverb(double seconds, double level)
{
    Reverb reverb(seconds);
    // A loop starts amid the echoes of its own end.
    if (loops_)
        for (const glm::dvec2& frame : frames_)
            reverb.Process(frame);
    for (glm::dvec2& frame : frames_)
        frame += reverb.Process(frame) * level;
    return *this;
}

Track& Track::Finish(double peakDecibels)
{
    double peak = 0;
    for (std::size_t index = 0; index < frames_.size(); ++index)
    {
        glm::dvec2& frame = frames_[index];
        const double shareLeft = 1 - static_cast<double>(index + 1) / static_cast<double>(frames_.size());
        if (!loops_)
            frame = glm::dvec2((frame.x + frame.y) * glm::smoothstep(0.0, 0.2, shareLeft));
        peak = std::max({peak, std::abs(frame.x), std::abs(frame.y)});
    }
    for (glm::dvec2& frame : frames_)
        frame *= std::pow(10, peakDecibels / 20) / peak;
    return *this;
}

lantern::Result<> Track::Save(const std::string& stem) const
{
    const std::string path = stem + (loops_ ? ".ogg" : ".flac");
    SF_INFO info{.samplerate = SampleRate,
                 .channels = loops_ ? 2 : 1,
                 .format = loops_ ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_FLAC | SF_FORMAT_PCM_16};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open(path.c_str(), SFM_WRITE, &info), sf_close);
    if (!file)
        return lantern::Failure("{}: {}", path, sf_strerror(nullptr));
    if (double quality = 0.1; loops_)
        sf_command(file.get(), SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof(quality));
    for (const glm::dvec2& frame : frames_)
        if (sf_writef_double(file.get(), &frame.x, 1) != 1)
            return lantern::Failure("{}: {}", path, sf_strerror(file.get()));
    return {};
}
}
