#pragma once

#include "src/Settings.h"

#include <lantern/assets/detail/MaterialAsset.h>

#include <array>

namespace lantern
{
/// The engine's surface shader or a game's, with the pipelines that have been made from it.
class SurfaceProgram
{
public:
    enum class Use : std::uint8_t
    {
        Picture,
        Depth, ///< The camera's, of an opaque surface.
        Shadow,
    };

    struct Variant
    {
        AlphaMode alphaMode = AlphaMode::Opaque;
        bool isDetailed = false; ///< It has more than plain numbers.
        Use use = Use::Picture;
    };

    SurfaceProgram();
    explicit SurfaceProgram(const SurfaceShader& shader);

    /// Each is made when it is first asked for, and again once the settings have changed.
    [[nodiscard]] Result<rhi::PipelineId> GetPipeline(rhi::Device& device, const RenderSettings& settings,
                                                      Variant variant);
    [[nodiscard]] const std::string& GetName() const { return shader_.path; }

private:
    SurfaceShader shader_;
    RenderSettings settings_;
    std::array<rhi::Pipeline, 18> pipelines_;
};
}
