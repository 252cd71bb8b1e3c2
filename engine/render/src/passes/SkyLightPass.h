#pragma once

#include "src/ViewContext.h"

namespace lantern
{
/// A scene's sky as surfaces reflect it: a cube whose mips go from smooth to rough.
struct SkyLight
{
    rhi::Texture cube;
    std::array<Vec4, 5> drawnSky{}; ///< What it was last drawn from.
    SharedTexture panorama;
    bool isStale = true;
};

/// Draws a SkyLight whenever the sky has changed.
class SkyLightPass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device);
    /// Names the cube and the panorama in the view's constants.
    [[nodiscard]] Result<> Prepare(ViewContext& view, SkyLight& light) const;
    void Record(const ViewContext& view, SkyLight& light) const;

private:
    rhi::Pipeline pipeline_;
    rhi::SamplerId cubeSampler_{};
    rhi::SamplerId panoramaSampler_{};
};
}
