#pragma once

#include <lantern/engine/Engine.h>

namespace lantern
{
/// One of the games that a dedicated server started with.
struct MatchStatus
{
    struct Traffic
    {
        std::uint64_t bytes = 0; ///< Without the IP and UDP headers.
        std::uint64_t packets = 0;
    };

    int number = 0; ///< From 1.
    GameInstance* game = nullptr;
    bool isReady = false;             ///< It listens, and has a map.
    std::vector<std::string> players; ///< The identities of those who were let in, also while they load.
    std::size_t connections = 0;
    Traffic sent;
    Traffic received;
};

/// Those that have not ended, by number. Empty unless the engine was started as a server.
[[nodiscard]] ENGINE_API std::vector<MatchStatus> GetMatches(const Engine& engine);

/// The game that a console command is meant for: the one that `match` named, or else the first. May be null.
[[nodiscard]] ENGINE_API GameInstance* GetAddressedGame(const Engine& engine);
}
