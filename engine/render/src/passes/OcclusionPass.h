#pragma once

#include "src/ViewContext.h"

namespace lantern
{
/// Ambient occlusion from the picture's depth, at half its size. It follows the scene pass, which saves drawing
/// everything twice.
class OcclusionPass
{
public:
    [[nodiscard]] static bool IsWanted(const ViewContext& view)
    {
        return view.settings.occlusionTaps > 0 && view.view.effects.occlusion > 0;
    }

    [[nodiscard]] Result<> Create(rhi::Device& device);
    /// None unless it is wanted.
    [[nodiscard]] Result<rhi::TextureId> Record(const ViewContext& view, rhi::TextureId depth) const;

private:
    rhi::Pipeline search_;
    rhi::Pipeline blur_;
};
}
