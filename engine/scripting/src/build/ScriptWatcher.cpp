#include "src/build/ScriptWatcher.h"

#include <lantern/core/detail/Os.h>

namespace lantern::scripting
{
ScriptWatcher::ScriptWatcher(const ScriptBuild& build, std::string inputs)
    : build_(build), thread_(std::bind_front(&ScriptWatcher::Watch, this), std::move(inputs))
{
}

std::optional<Result<Assemblies>> ScriptWatcher::Take()
{
    const std::scoped_lock lock(mutex_);
    return std::exchange(outcome_, std::nullopt);
}

void ScriptWatcher::Watch(const std::stop_token& stop, std::string compiled)
{
    os::SetUpThread("Scripts");
    constexpr std::chrono::milliseconds Interval(75);
    for (std::string seen = compiled; !stop.stop_requested();)
    {
        // An editor may save in several steps, so the files must look the same twice.
        const std::string before = std::exchange(seen, build_.DescribeInputs());
        std::optional<Result<Assemblies>> outcome;
        if (seen == before && std::exchange(compiled, seen) != seen)
            outcome = build_.CompileAll();
        std::unique_lock lock(mutex_);
        if (outcome)
            outcome_ = std::move(outcome);
        wakeUp_.wait_for(lock, stop, Interval, [] { return false; });
    }
}
}
