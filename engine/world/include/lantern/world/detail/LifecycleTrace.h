#pragma once

#include <lantern/core/Trace.h>
#include <lantern/object/Object.h>

namespace lantern::detail
{
/// Records a lifecycle step that is called on an object.
class WORLD_API LifecycleTrace
{
public:
    LifecycleTrace(std::string_view step, const Object& object) : scope_("lifecycle", step)
    {
        if (scope_.IsRecording()) [[unlikely]]
            Describe(object);
    }

private:
    void Describe(const Object& object);

    TraceScope scope_;
};

/// How far an actor, or a whole world, has come.
enum class PlayPhase : std::uint8_t
{
    Created,
    Registered,
    Constructed,
    PreInitialized,
    Initialized,
    Playing,
};
}
