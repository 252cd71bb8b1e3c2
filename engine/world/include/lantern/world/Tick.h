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

/// When a system runs.
struct SystemSettings
{
    std::string name;
    TickStage stage = TickStage::PrePhysics;
    std::uint8_t priority = TickPriority::Normal;
    bool runsWhilePaused = false;
};

/// One loop of a world's schedule.
struct ScheduledTick
{
    std::string name; ///< "Class.Method", or a system's name.
    TickStage stage;
    TickStage declaredStage; ///< Earlier than `stage` where a prerequisite pushed it.
    std::uint8_t priority;
    bool isParallel;
    std::vector<std::string> after; ///< Its prerequisites.
};
}
