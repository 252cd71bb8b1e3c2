#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lantern
{
class Engine;
}

namespace lantern::detail
{
/// How a replay's screen differs from that of the run which was recorded.
enum class ReplayScreen : std::uint8_t
{
    Same,   ///< Also for a run that is no replay.
    Hidden, ///< The game's client code and its UI run, since they take part, but with no window, GPU or sound.
    Added,  ///< The picture only looks on: none of the game's client code runs, and nothing takes input.
};

[[nodiscard]] ENGINE_API ReplayScreen GetReplayScreen(const Engine& engine);

/// What takes the place of each of a password's letters in a recording.
inline constexpr char PasswordStandIn = 'x';

/// Hides what follows "Password=" or "Password ", up to the end of its line or of its option in a URL. In `isScript`
/// text, such as commands and config, quotes stay and an unquoted ';' ends it too. The length does not change.
[[nodiscard]] ENGINE_API std::string MaskPasswords(std::string_view text, bool isScript);
}
