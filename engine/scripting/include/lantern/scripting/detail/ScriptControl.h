#pragma once

#include <lantern/core/Result.h>

#include <cstdint>

namespace lantern::detail
{
/// For tools, tests and benchmarks. It is one of the engine's services while .NET runs. Game thread only.
class ScriptControl
{
public:
    struct Memory
    {
        std::int64_t heapBytes = 0;
        std::int64_t allocatedBytes = 0; ///< By the game thread, since .NET started.
        int oldVersions = 0;             ///< Scripts that have been replaced, and are still in memory.
    };

    virtual ~ScriptControl() = default;

    /// Compiles the scripts and puts them in the place of those that run, which go on if it fails. Between frames.
    [[nodiscard]] virtual Result<> Reload() = 0;
    /// How many versions have been loaded.
    [[nodiscard]] virtual int CountLoads() const = 0;
    /// How often a tick has crossed into .NET.
    [[nodiscard]] virtual std::uint64_t CountTickCrossings() const = 0;
    [[nodiscard]] virtual Memory MeasureMemory(bool collectsFirst) const = 0;
};
}
