#pragma once

#include "src/passes/CullPass.h"

namespace lantern
{
/// Draws the sun's cascades into one depth texture, two to a row.
class ShadowPass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device);
    /// Names the texture in the view's constants. It is none where there are no cascades.
    [[nodiscard]] Result<rhi::TextureId> Prepare(ViewContext& view) const;
    [[nodiscard]] static Result<> Record(const ViewContext& view, const DrawLists& lists, rhi::TextureId shadow);

private:
    rhi::SamplerId sampler_{};
};
}
