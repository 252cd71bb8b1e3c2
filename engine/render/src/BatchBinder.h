#pragma once

#include "src/passes/CullPass.h"

namespace lantern
{
/// Sets up the draws of batches within one pass.
class BatchBinder
{
public:
    /// Without a cascade, for the camera.
    explicit BatchBinder(const ViewContext& view, std::optional<std::uint32_t> cascade = {})
        : view_(view), cascade_(cascade)
    {
    }

    [[nodiscard]] Result<> Bind(const Batch& batch);
    /// All that the GPU found in this view, which leaves out the camera's blended objects.
    [[nodiscard]] Result<> DrawCulled(const DrawLists& lists);
    /// The same for the depth of the camera's opaque objects, so that no hidden pixel is shaded after it.
    [[nodiscard]] Result<> DrawDepth(const DrawLists& lists);

private:
    const ViewContext& view_;
    std::optional<std::uint32_t> cascade_;
    rhi::PipelineId bound_{};
    bool isDepthOnly_ = false;
};
}
