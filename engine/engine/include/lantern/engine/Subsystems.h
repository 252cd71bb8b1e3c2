#pragma once

#include <lantern/engine/Engine.h>
#include <lantern/gameplay/Subsystems.h>
#include <lantern/world/WorldSubsystem.h>

namespace lantern
{
/// One for each engine: from when its module's phase has started, until just before that phase stops.
LN_CLASS(Abstract)
class ENGINE_API EngineSubsystem : public Subsystem
{
    LN_BODY(EngineSubsystem)
public:
    [[nodiscard]] Engine& GetEngine() const { return static_cast<Engine&>(GetOwner()); }
};

/// The same, but only in an engine that was started as an editor, and from its Editor step on.
LN_CLASS(Abstract)
class ENGINE_API EditorSubsystem : public Subsystem
{
    LN_BODY(EditorSubsystem)
public:
    [[nodiscard]] Engine& GetEngine() const { return static_cast<Engine&>(GetOwner()); }
};
}
