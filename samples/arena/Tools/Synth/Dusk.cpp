#include "Instruments.h"
#include "Pieces.h"

#include <lantern/core/Random.h>

#include <array>

namespace synth
{
namespace
{
constexpr double Beat = 0.75;
constexpr double BarSeconds = 4 * Beat;
constexpr int Rest = 0;

struct Chord
{
    int bass;
    std::array<int, 4> keys;
};

constexpr Chord DMajor9{38, {57, 62, 64, 66}};
constexpr Chord DOverFSharp{42, {57, 62, 66, 69}};
constexpr Chord EMinor7{40, {55, 59, 62, 67}};
constexpr Chord FSharpMinor7{42, {57, 61, 64, 66}};
constexpr Chord GMajor7{43, {55, 59, 62, 66}};
constexpr Chord ASuspended{45, {57, 62, 64, 69}};
constexpr Chord AMajor{45, {57, 61, 64, 69}};
constexpr Chord BMinor7{47, {57, 59, 62, 66}};

struct Bar
{
    Chord chord;
    std::vector<std::pair<int, double>> melody; ///< Keys, and their lengths in beats.
};

const Bar Score[] = {
    {DMajor9, {{78, 1.5}, {81, 0.5}, {76, 1}, {74, 1}}},
    {BMinor7, {{74, 0.5}, {78, 1}, {71, 2.5}}},
    {GMajor7, {{71, 1}, {74, 0.5}, {78, 1.5}, {76, 0.5}, {74, 0.5}}},
    {ASuspended, {{76, 3}, {Rest, 1}}},
    {DMajor9, {{78, 1.5}, {81, 0.5}, {83, 1}, {81, 1}}},
    {FSharpMinor7, {{81, 0.5}, {78, 1}, {76, 1.5}, {73, 1}}},
    {GMajor7, {{74, 1}, {71, 0.5}, {74, 0.5}, {78, 1}, {79, 1}}},
    {AMajor, {{76, 3}, {Rest, 1}}},
    {EMinor7, {{79, 1.5}, {78, 0.5}, {76, 1}, {71, 1}}},
    {BMinor7, {{74, 1.5}, {76, 0.5}, {78, 2}}},
    {GMajor7, {{83, 1.5}, {81, 0.5}, {79, 1}, {78, 1}}},
    {DOverFSharp, {{81, 3}, {78, 1}}},
    {EMinor7, {{79, 1}, {78, 0.5}, {76, 1.5}, {74, 1}}},
    {GMajor7, {{71, 1}, {74, 1}, {78, 2}}},
    {ASuspended, {{76, 2}, {74, 2}}},
    {AMajor, {{73, 1}, {76, 2}, {Rest, 1}}},
};

void AddAccompaniment(Track& track, double start, const Chord& chord, lantern::Random& random)
{
    track.Add(start, Bass(chord.bass, 2.6 * Beat), 0.3).Add(start + 2.5 * Beat, Bass(chord.bass, 1.5 * Beat), 0.17);
    for (double pan = -0.6; const int key : chord.keys)
        track.Add(start, Pad(key, BarSeconds + 0.6), 0.075, std::exchange(pan, pan + 0.4));
    for (int eighth = 0; const int string : {0, 1, 2, 3, 1, 2, 3, 2})
    {
        // A little unevenness keeps it from sounding like a machine.
        const double time = start + eighth * Beat / 2 + random.Between(0, 0.012F);
        const double stress = eighth++ % 4 == 0 ? 0.42 : 0.3;
        track.Add(time, Harp(chord.keys[string], 1.8), stress * random.Between(0.85F, 1), -0.5 + 0.2 * string);
        track.Add(time, Rustle(5200, 4600, 0.015, 0.1, random.Next()), eighth % 2 == 0 ? 0.022 : 0.01, 0.5);
    }
}

void AddMelody(Track& track, double start, const Bar& bar, bool isOnFlute)
{
    for (const auto& [key, beats] : bar.melody)
    {
        if (key != Rest && isOnFlute)
            track.Add(start, Flute(key, beats * Beat + 0.08), 0.17, 0.2);
        else if (key != Rest)
            track.Add(start, Chime(key, 2.2), 0.3, 0.2).Add(start + 0.75 * Beat, Chime(key, 1.5), 0.05, -0.6);
        start += beats * Beat;
    }
}
}

Track MakeDusk()
{
    Track track(BarSeconds * std::size(Score), true);
    lantern::Random random(1);
    for (std::size_t index = 0; index < std::size(Score); ++index)
    {
        const double start = BarSeconds * static_cast<double>(index);
        AddAccompaniment(track, start, Score[index].chord, random);
        AddMelody(track, start, Score[index], index >= std::size(Score) / 2);
    }
    return track.AddReverb(2.4, 0.55).Finish(-5);
}
}
