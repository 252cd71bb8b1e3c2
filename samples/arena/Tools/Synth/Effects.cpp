#include "Instruments.h"
#include "Pieces.h"

#include <lantern/core/Random.h>

namespace synth
{
namespace
{
/// The tuned effects keep to the music's key.
Track MakeRun(std::initializer_list<int> keys, double gap, double ring, double peak)
{
    Track track(gap * static_cast<double>(keys.size()) + ring);
    for (double start = 0; const int key : keys)
        track.Add(std::exchange(start, start + gap), Chime(key, ring));
    return track.AddReverb(ring, 0.3).Finish(peak);
}

Track MakeStep(int variant)
{
    const double tone = 1 + 0.13 * variant;
    return Track(0.12)
        .Add(0, Glide(170 * tone, 85, 0.06), 0.7)
        .Add(0, Rustle(1100 * tone, 600, 0.002, 0.05, variant), 0.5)
        .Add(0.022, Rustle(2400 / tone, 1500, 0.008, 0.08, 10 + variant), 0.18)
        .Finish(-14);
}

Track MakeSplash()
{
    Track track(0.6);
    track.Add(0, Rustle(2600, 700, 0.015, 0.55, 1)).Add(0, Glide(220, 90, 0.14), 0.6);
    lantern::Random random(7);
    for (int bubble = 0; bubble < 12; ++bubble)
    {
        const double hertz = random.Between(450, 1300);
        track.Add(0.04 + 0.035 * bubble, Glide(hertz, hertz * 1.6, 0.06), 0.4 - 0.025 * bubble);
    }
    return track.Finish(-6);
}

Track MakeFinale()
{
    Track track(1.9);
    for (double start = 0; const int key : {69, 74, 78})
        track.Add(std::exchange(start, start + 0.13), Chime(key, 0.6));
    for (const int key : {74, 81, 86})
        track.Add(0.42, Chime(key, 1.4), 0.7).Add(0.42, Harp(key - 24, 1.4), 0.7);
    return track.AddReverb(1.4, 0.4).Finish(-4);
}
}

std::vector<std::pair<std::string, Track>> MakeEffects()
{
    return {
        {"Coin", MakeRun({81, 86}, 0.07, 0.45, -6)},
        {"Heal", MakeRun({69, 74, 78, 81}, 0.06, 0.5, -7)},
        {"Jump", Track(0.2).Add(0, Glide(240, 560, 0.18)).Add(0, Rustle(700, 1800, 0.02, 0.16, 1), 0.25).Finish(-10)},
        {"Land", Track(0.2).Add(0, Glide(150, 55, 0.17)).Add(0, Rustle(1000, 350, 0.002, 0.14, 2), 0.5).Finish(-7)},
        {"Step1", MakeStep(0)},
        {"Step2", MakeStep(1)},
        {"Step3", MakeStep(2)},
        {"Dash", Track(0.38).Add(0, Rustle(450, 2800, 0.09, 0.38, 3)).Finish(-8)},
        {"Splash", MakeSplash()},
        {"Defeat", Track(0.7).Add(0, Glide(440, 110, 0.65)).Add(0, Rustle(3500, 500, 0.03, 0.6, 4), 0.3).Finish(-7)},
        {"Countdown", Track(0.2).Add(0, Chime(81, 0.18)).Add(0, Rustle(2000, 1500, 0.001, 0.02, 5), 0.3).Finish(-9)},
        {"MatchStart", MakeRun({62, 69, 74}, 0.11, 0.8, -6)},
        {"MatchEnd", MakeFinale()},
        {"Click",
         Track(0.06).Add(0, Glide(1175, 880, 0.05)).Add(0, Rustle(3000, 2500, 0.001, 0.012, 6), 0.3).Finish(-12)},
    };
}
}
