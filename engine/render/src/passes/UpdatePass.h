#pragma once

#include "src/GpuScene.h"

namespace lantern
{
/// Writes the objects and poses that changed into the GPU's copy of a scene.
class UpdatePass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device);
    [[nodiscard]] Result<> Record(rhi::Device& device, GpuScene& scene) const;

private:
    rhi::Pipeline pipeline_;
};
}
