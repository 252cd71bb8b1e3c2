#pragma once

#include "src/ViewContext.h"

namespace lantern
{
/// Puts a view's pictures together, and turns linear light into the colours of a screen.
class ToneMapPass
{
public:
    /// All but the first may be none.
    struct Inputs
    {
        rhi::TextureId picture{};
        rhi::TextureId occlusion{};
        rhi::TextureId bloom{};
        rhi::BufferId gain{};
    };

    [[nodiscard]] Result<> Create(rhi::Device& device, const RenderSettings& settings);
    /// `output` is the view's target if it has one, and otherwise the frame.
    void Record(const ViewContext& view, const Inputs& inputs, rhi::TextureId output, rhi::Start start) const;

private:
    rhi::Pipeline toFrame_;
    rhi::Pipeline toTarget_;
};
}
