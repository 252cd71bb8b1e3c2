#pragma once

#include "src/ViewContext.h"

namespace lantern
{
/// For the camera and each cascade, an indirect draw of each batch at each level of detail.
struct DrawLists
{
    rhi::BufferId commands{};
    rhi::BufferId objects{}; ///< The draws' second vertex stream.
    std::span<const gpu::BatchBounds> batches;
    std::uint32_t viewCount = 0;
    std::uint32_t commandsInView = 0;
};

/// Tests every object against the camera's view and the cascades', and chooses its level of detail, on the GPU.
class CullPass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device);
    /// The lists last until the next call.
    [[nodiscard]] Result<DrawLists> Record(const ViewContext& view);

private:
    /// Gives the length of all the lists together.
    std::size_t PlanDraws(const Batches& batches, std::uint32_t viewCount);

    rhi::Pipeline pipeline_;
    std::vector<gpu::BatchBounds> plannedBounds_;
    std::vector<rhi::DrawCommand> plannedCommands_;
    GrowingBuffer bounds_{"the meshes' bounds"};
    GrowingBuffer commands_{"the indirect draws"};
    GrowingBuffer objects_{"the lists of objects in view"};
};
}
