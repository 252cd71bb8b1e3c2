#pragma once

#include "Track.h"

namespace synth
{
/// Each with its name.
[[nodiscard]] std::vector<std::pair<std::string, Track>> MakeEffects();
/// Sixteen bars in D major, for a courtyard at dusk.
[[nodiscard]] Track MakeDusk();
}
