#pragma once

#include <cstdint>
#include <vector>

namespace lantern
{
class Actor;
class Engine;
}

namespace lantern::replay
{
/// Of each world's clock, random numbers and number of actors. It costs the same with any number of them.
[[nodiscard]] std::uint64_t HashSummary(const Engine& engine);

/// The state of every game in an engine: the summary, and each property of each actor and component.
struct GameStateHash
{
    explicit GameStateHash(const Engine& engine);

    struct Part
    {
        const Actor* actor;
        std::uint16_t hash;
    };

    std::vector<Part> actors; ///< By game and level, and then in the order that they were made.
    std::uint64_t whole = 0;
};

/// On standard output.
void PrintHash(std::uint64_t hash);
}
