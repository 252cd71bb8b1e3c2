#pragma once

#include <lantern/core/Result.h>

namespace lantern
{
/// What the engine asks of the Scripting module. It is a service, and absent in a game without scripts.
class ScriptingInterface
{
public:
    virtual ~ScriptingInterface() = default;

    /// Once the C++ classes that scripts may extend are registered.
    [[nodiscard]] virtual Result<> LoadClasses() = 0;
    /// Empty if scripts have no part in it.
    [[nodiscard]] virtual std::string ExplainMissingClass(std::string_view name) const = 0;
    /// How many versions of the scripts have been loaded.
    [[nodiscard]] virtual int CountLoads() const = 0;
    /// In FrameStart, with no object on the call stack.
    virtual void BeginFrame() = 0;
    virtual void EndFrame() = 0;
};
}
