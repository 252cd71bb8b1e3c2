#pragma once

#include "src/ViewContext.h"

namespace lantern
{
/// Sorts the point and spot lights in view into boxes of it, so that a pixel meets only those that are near.
class ClusterPass
{
public:
    /// Of more, the furthest are left out.
    static constexpr std::size_t MaxLights = 1024;

    [[nodiscard]] Result<> Create(rhi::Device& device);
    /// Sends the lights, and names them and the boxes in the view's constants.
    [[nodiscard]] Result<> Prepare(ViewContext& view);
    void Record(const ViewContext& view) const;

    [[nodiscard]] rhi::BufferId GetLights() const { return lights_; }
    [[nodiscard]] rhi::BufferId GetClusters() const { return clusters_; }

private:
    rhi::Pipeline pipeline_;
    std::vector<gpu::LocalLight> inView_;
    GrowingBuffer lights_{"the lights in view"};
    GrowingBuffer clusters_{"the lights' clusters"};
};
}
