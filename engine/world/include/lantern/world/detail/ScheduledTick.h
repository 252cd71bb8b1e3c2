#pragma once

#include <lantern/world/Tick.h>

namespace lantern
{
/// A type in the registry that a parallel system has declared.
struct SystemAccess
{
    std::string type;
    bool isWritten = false;
};

/// One step of a world's schedule.
struct ScheduledTick
{
    enum class Kind : std::uint8_t
    {
        Class,
        Object, ///< One that its own prerequisites took out of its class's loop.
        System,
        Tickable,
    };

    std::string name; ///< "Class.Method", "Actor.Method", "Actor.Component.Method", or as given.
    Kind kind = Kind::Class;
    TickStage stage = TickStage::PrePhysics;
    TickStage declaredStage = TickStage::PrePhysics; ///< Earlier than `stage` where a prerequisite pushed it.
    std::uint8_t priority = TickPriority::Normal;
    float interval = 0;
    bool isParallel = false;
    std::vector<std::string> after;  ///< Its prerequisites.
    std::vector<std::string> beside; ///< The systems just before it that run at the same time.
    std::vector<SystemAccess> access;
};
}
