#pragma once

#include "src/passes/BlendedDraws.h"
#include "src/passes/CullPass.h"

namespace lantern
{
/// What the passes before it made for the scene pass.
struct SceneLighting
{
    rhi::TextureId shadow{};
    rhi::TextureId sky{};
    rhi::BufferId lights{};
    rhi::BufferId clusters{};
};

/// In linear light. Alpha is the share of it that ambient occlusion may take away.
struct ScenePicture
{
    rhi::TextureId color{};
    rhi::TextureId depth{}; ///< Only where it was asked for.
};

/// Draws what the camera sees: solid surfaces, the sky behind them, then all that is blended.
class ScenePass
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device, const RenderSettings& settings);
    [[nodiscard]] Result<ScenePicture> Record(const ViewContext& view, const DrawLists& lists,
                                              const SceneLighting& lighting, bool keepsDepth);
    /// Opens the pass, and leaves it to the caller to draw and to end it.
    [[nodiscard]] static Result<ScenePicture> Begin(const ViewContext& view, const DrawLists& lists,
                                                    const SceneLighting& lighting, bool keepsDepth);

    [[nodiscard]] std::uint32_t CountBlendedInView() const { return blended_.CountObjects(); }

private:
    Result<> Draw(const ViewContext& view, const DrawLists& lists) const;

    rhi::Pipeline sky_;
    BlendedDraws blended_;
};
}
