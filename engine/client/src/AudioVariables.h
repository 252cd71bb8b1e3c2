#pragma once

#include <lantern/audio/Mixer.h>
#include <lantern/core/Console.h>

namespace lantern::variables
{
inline constexpr ConsoleVariable<std::string_view> AudioOutput{
    "Audio.Output", "Auto", "At start: Device, Memory, None, or Auto, which is Device in a window and otherwise None"};
inline constexpr ConsoleVariable<float> Volume{"Audio.Volume", 1, "Of all sound", 0, 1};
inline constexpr ConsoleVariable<float> MusicVolume{"Audio.MusicVolume", 1, "Of music", 0, 1};
inline constexpr ConsoleVariable<float> EffectsVolume{"Audio.EffectsVolume", 1, "Of the world's sounds", 0, 1};
inline constexpr ConsoleVariable<float> InterfaceVolume{"Audio.InterfaceVolume", 1, "Of the interface's sounds", 0, 1};
inline constexpr ConsoleVariable<int> MaxVoices{"Audio.MaxVoices", 64, "Sounds that are heard at once", 1,
                                                audio::Mixer::MaxVoiceLimit};
}
