#pragma once

#include "src/GpuScene.h"
#include "src/GrowingBuffer.h"

namespace lantern
{
/// Writes the objects that changed into the GPU's copy of the scene.
class UpdatePass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device);
    /// Gives the address of all the objects. They are ready after a barrier on Access::Compute.
    [[nodiscard]] Result<rhi::Address> Record(rhi::Device& device, const GpuScene& scene);

private:
    rhi::Pipeline pipeline_;
    GrowingBuffer objects_{"the scene's objects"};
};
}
