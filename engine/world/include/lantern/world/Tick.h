#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lantern
{
/// The parts of a frame, in order.
enum class TickStage : std::uint8_t
{
    FrameStart,
    Paused, ///< Only in a paused world.
    PrePhysics,
    Fixed, ///< Once before each physics step, with the step's length; a frame may have none or several.
    DuringPhysics,
    PostPhysics,
    FrameEnd,
};
inline constexpr std::size_t TickStageCount = 7;

[[nodiscard]] WORLD_API std::string_view GetStageName(TickStage stage);

/// Within a stage, lower runs first.
struct TickPriority
{
    static constexpr std::uint8_t Highest = 0;
    static constexpr std::uint8_t High = 64;
    static constexpr std::uint8_t Normal = 128;
    static constexpr std::uint8_t Low = 192;
    static constexpr std::uint8_t Disabled = 255;
};

struct TickSlot
{
    TickStage stage = TickStage::PrePhysics;
    std::uint8_t priority = TickPriority::Normal;
};

/// Narrows a prerequisite between two objects to one tick of either, or of both.
struct TickMethods
{
    std::string_view own;   ///< Empty is every tick.
    std::string_view first; ///< Empty is Tick, and any other tick in the same stage.
};

/// When a system runs.
struct SystemSettings
{
    std::string name;
    TickStage stage = TickStage::PrePhysics;
    std::uint8_t priority = TickPriority::Normal;
    bool runsWhilePaused = false;
    float interval = 0;             ///< In seconds; 0 is every time that its stage comes.
    std::vector<std::string> after; ///< Names of systems, and "Class" or "Class.Method".
};

/// When a tickable object runs.
struct TickableSettings
{
    std::string name; ///< For traces and reports. An Object's is by default that of its class.
    bool runsWhilePaused = false;
    float interval = 0;
};
}
