#include "Instruments.h"

#include <lantern/core/Random.h>

#include <cmath>

namespace synth
{
namespace
{
double ToHertz(int key)
{
    return 440 * std::exp2((key - 69) / 12.0);
}

double Sine(double turns)
{
    return std::sin(2 * std::numbers::pi * turns);
}

double Slide(double from, double to, double share)
{
    return from * std::pow(to / from, share);
}
}

Note Chime(int key, double seconds)
{
    return {[hertz = ToHertz(key), seconds](double time) {
                const double fade = std::exp(-4 * time / seconds);
                return Sine(hertz * time) * fade + 0.25 * Sine(2 * hertz * time) * std::pow(fade, 3) +
                       0.1 * Sine(5.4 * hertz * time) * std::exp(-45 * time);
            },
            seconds};
}

Note Harp(int key, double seconds)
{
    return {[hertz = ToHertz(key)](double time) {
                // A string plucked a fifth of the way along, whose higher partials die sooner.
                double sum = 0;
                for (int partial = 1; partial <= 9; ++partial)
                    sum += Sine(partial * 0.1) / std::pow(partial, 1.6) * Sine(partial * hertz * time) *
                           std::exp(-time * (1.2 + 0.9 * partial));
                return sum * glm::smoothstep(0.0, 0.006, time);
            },
            seconds};
}

Note Flute(int key, double seconds)
{
    return {[hertz = ToHertz(key)](double time) {
                const double vibrato = 0.00015 * Sine(5 * time) * glm::smoothstep(0.2, 0.7, time);
                const double turns = hertz * (time + vibrato);
                return (Sine(turns) + 0.2 * Sine(2 * turns) + 0.07 * Sine(3 * turns)) *
                       glm::smoothstep(0.0, 0.09, time) * std::exp(-0.25 * time);
            },
            seconds};
}

Note Pad(int key, double seconds)
{
    return {[hertz = ToHertz(key), seconds](double time) {
                double sum = 0;
                for (const double detune : {0.9975, 1.0, 1.003})
                    for (int partial = 1; partial <= 4; ++partial)
                        sum += Sine(partial * hertz * detune * time) / (3 * partial * partial);
                return sum * Sine(time / seconds / 2);
            },
            seconds};
}

Note Bass(int key, double seconds)
{
    return {[hertz = ToHertz(key)](double time) {
                return (Sine(hertz * time) + 0.4 * Sine(2 * hertz * time) + 0.12 * Sine(3 * hertz * time)) *
                       glm::smoothstep(0.0, 0.02, time) * std::exp(-1.1 * time);
            },
            seconds};
}

Note Glide(double fromHertz, double toHertz, double seconds)
{
    return {[=, turns = 0.0](double time) mutable {
                turns += Slide(fromHertz, toHertz, time / seconds) / SampleRate;
                return (Sine(turns) + 0.2 * Sine(2 * turns)) * std::exp(-3 * time / seconds);
            },
            seconds};
}

Note Rustle(double fromHertz, double toHertz, double attack, double seconds, std::uint64_t seed)
{
    return {[=, random = lantern::Random(seed), low = 0.0, band = 0.0](double time) mutable {
                // A state-variable filter, which is stable up to about a sixth of the sample rate.
                const double step = 2 * Sine(Slide(fromHertz, toHertz, time / seconds) / SampleRate / 2);
                low += step * band;
                band += step * (random.Between(-1, 1) - low - 0.7 * band);
                return band / std::sqrt(step) * glm::smoothstep(0.0, attack, time) *
                       std::exp(-5 * std::max(time - attack, 0.0) / (seconds - attack));
            },
            seconds};
}
}
