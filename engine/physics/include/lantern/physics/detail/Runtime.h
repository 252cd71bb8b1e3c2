#pragma once

#include <lantern/core/Result.h>

#include <memory>

namespace lantern::physics
{
/// Keeps Jolt started. One must exist while shapes are made or simulations live; a process may hold several.
class PHYSICS_API Runtime
{
public:
    /// Fails if the Jolt library is not the build that the engine was compiled against. Any thread.
    [[nodiscard]] static Result<std::unique_ptr<Runtime>> Start();
    ~Runtime();
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    [[nodiscard]] static bool IsStarted();

private:
    Runtime() = default;
};
}
