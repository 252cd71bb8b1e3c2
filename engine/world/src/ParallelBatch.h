#pragma once

#include <functional>
#include <vector>

namespace lantern
{
class SceneComponent;

/// What one range of a parallel tick left for the game thread. Batches are applied in their order, so the result
/// does not depend on which thread ran which.
struct ParallelBatch
{
    std::vector<SceneComponent*> moved;
    std::vector<std::function<void()>> deferred;
};

[[gnu::tls_model("initial-exec")]] inline thread_local constinit ParallelBatch* currentBatch = nullptr;
}
