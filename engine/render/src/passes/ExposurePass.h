#pragma once

#include "src/ViewContext.h"

namespace lantern
{
/// Automatic exposure: moves a gain, which stays on the GPU, towards the one that makes the picture mid grey.
class ExposurePass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device);
    /// `gain` is the view's from frame to frame. It is left empty if the view does not adapt.
    [[nodiscard]] Result<> Record(const ViewContext& view, rhi::TextureId picture, float seconds,
                                  rhi::Buffer& gain) const;

private:
    rhi::Pipeline pipeline_;
};
}
