#pragma once

#include "src/ViewContext.h"

namespace lantern
{
/// The last part of the scene pass: blended objects and sprites from far to near, and then lines.
class BlendedDraws
{
public:
    [[nodiscard]] Result<> Create(rhi::Device& device, const RenderSettings& settings);
    /// Outside any pass.
    [[nodiscard]] Result<> Prepare(const ViewContext& view);
    [[nodiscard]] Result<> Record(const ViewContext& view) const;

    [[nodiscard]] std::uint32_t CountObjects() const { return objects_.size(); }

private:
    struct Item
    {
        float distance = 0;
        std::uint32_t first = 0; ///< An object, or a sprite.
        std::uint32_t spriteCount = 0;
        std::uint32_t spriteMap = 0;
    };

    Result<> AddSpriteGroups(const ViewContext& view);

    rhi::Pipeline spritePipeline_;
    rhi::Pipeline linePipeline_;
    rhi::SamplerId spriteSampler_{};
    std::vector<Item> items_;
    std::vector<std::uint32_t> objects_; ///< In the order of `items_`.
};
}
