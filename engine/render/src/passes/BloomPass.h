#pragma once

#include "src/ViewContext.h"

namespace lantern
{
/// Spreads the light that is brighter than white: it is halved again and again, and each half is laid over the last.
class BloomPass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device);
    /// None if the view has no bloom.
    [[nodiscard]] Result<rhi::TextureId> Record(const ViewContext& view, rhi::TextureId picture,
                                                rhi::BufferId gain) const;

private:
    rhi::Pipeline pick_;
    rhi::Pipeline shrink_;
    rhi::Pipeline spread_;
};
}
