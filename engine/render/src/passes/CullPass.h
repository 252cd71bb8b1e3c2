#pragma once

#include "src/GpuScene.h"
#include "src/GrowingBuffer.h"

namespace lantern
{
/// For each view and batch, an indirect draw of the objects in that view.
struct DrawLists
{
    [[nodiscard]] rhi::BufferView GetCommand(std::uint32_t view, std::uint32_t batch) const
    {
        return {commands, (std::size_t{view} * batchCount + batch) * sizeof(rhi::DrawCommand)};
    }

    rhi::BufferId commands{};
    rhi::BufferId objects{}; ///< The draws' second vertex stream.
    std::uint32_t viewCount = 0;
    std::uint32_t batchCount = 0;
};

/// Tests every object against the camera's view and the cascades', on the GPU.
class CullPass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device);
    /// Needs the frame's constants. Everything copied or computed so far is then ready for drawing.
    [[nodiscard]] Result<DrawLists> Record(rhi::Device& device, const GpuScene& scene, std::uint32_t viewCount);

private:
    rhi::Pipeline pipeline_;
    GrowingBuffer bounds_{"the meshes' bounds"};
    GrowingBuffer commands_{"the indirect draws"};
    GrowingBuffer objects_{"the lists of objects in view"};
};
}
