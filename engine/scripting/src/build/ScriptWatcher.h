#pragma once

#include "src/build/ScriptBuild.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace lantern::scripting
{
/// Compiles the scripts on a thread of its own whenever one is saved.
class ScriptWatcher
{
public:
    /// `inputs` is what the build's DescribeInputs gave before the version that runs was compiled.
    ScriptWatcher(const ScriptBuild& build, std::string inputs);

    /// The newest outcome that has not been taken.
    [[nodiscard]] std::optional<Result<Assemblies>> Take();

private:
    void Watch(const std::stop_token& stop, std::string compiled);

    const ScriptBuild& build_;
    std::mutex mutex_;
    std::condition_variable_any wakeUp_;
    std::optional<Result<Assemblies>> outcome_;
    std::jthread thread_;
};
}
