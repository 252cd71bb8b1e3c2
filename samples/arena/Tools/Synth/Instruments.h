#pragma once

#include "Track.h"

/// A key is a MIDI note number: 69 is the A of 440 Hz, and each step a semitone.
namespace synth
{
/// A small struck metal bar.
[[nodiscard]] Note Chime(int key, double seconds);
[[nodiscard]] Note Harp(int key, double seconds);
[[nodiscard]] Note Flute(int key, double seconds);
/// It swells and ebbs, like soft strings.
[[nodiscard]] Note Pad(int key, double seconds);
[[nodiscard]] Note Bass(int key, double seconds);

/// A fading tone whose pitch slides.
[[nodiscard]] Note Glide(double fromHertz, double toHertz, double seconds);
/// Noise about a pitch that slides, which rises for `attack` seconds and then fades.
[[nodiscard]] Note Rustle(double fromHertz, double toHertz, double attack, double seconds, std::uint64_t seed);
}
