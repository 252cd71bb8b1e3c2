#pragma once

#include <lantern/audio/detail/VoiceSettings.h>

namespace lantern::audio
{
/// False for NaN, and for what would overflow once it is squared.
[[nodiscard]] bool IsUsable(const Vec3& vector);

/// With every number in its range.
[[nodiscard]] VoiceSettings Sanitize(VoiceSettings settings);

/// Of its volume and its distance. The settings must be sanitized.
[[nodiscard]] float MeasureLoudness(const VoiceSettings& settings, const Listener& listener);
}
