#include "src/passes/BloomPass.h"

#include "src/Shaders.h"

namespace lantern
{
Result<> BloomPass::Create(rhi::Device& device)
{
    pick_ = LN_TRY(CreateScreenPipeline(device, "Bloom.frag", SceneColorFormat, {0}));
    shrink_ = LN_TRY(CreateScreenPipeline(device, "Bloom.frag", SceneColorFormat, {1}));
    spread_ = LN_TRY(CreateScreenPipeline(device, "Bloom.frag", SceneColorFormat, {2}, true));
    return {};
}

Result<rhi::TextureId> BloomPass::Record(const ViewContext& view, rhi::TextureId picture, rhi::BufferId gain) const
{
    // Ending at a size, and not after a count, makes the glow as wide at any resolution.
    constexpr std::uint32_t SmallestHeight = 10;
    if (!(view.view.effects.bloom > 0))
        return {};
    struct Arguments
    {
        rhi::Address gain;
        Vec2 reach;
        std::uint32_t source;
        std::uint32_t adapts;
    };
    const bool adapts = gain != rhi::BufferId{};
    const auto describe = [&](rhi::TextureId source, glm::uvec2 size, float pixels) {
        return Arguments{adapts ? view.device.GetAddress(gain) : 0, pixels / Vec2(size), view.ToMap(source), adapts};
    };

    std::array<rhi::TextureId, 16> levels{};
    std::size_t count = 0;
    for (glm::uvec2 size = glm::max(view.size >> view.settings.firstBloomMip, 1U);
         count == 0 || size.y >= SmallestHeight; size = glm::max(size / 2U, 1U), ++count)
    {
        const rhi::TextureId source = count == 0 ? picture : levels[count - 1];
        levels[count] = LN_TRY(view.GetTarget("the bloom", size, SceneColorFormat));
        DrawScreen(view.device, {.name = "Bloom", .samples = {source}, .reads = {gain}, .color = levels[count]},
                   count == 0 ? pick_ : shrink_, describe(source, size, count == 0 ? 0.25F : 0.5F));
    }
    while (--count > 0)
        DrawScreen(view.device,
                   {.name = "Bloom", .samples = {levels[count]}, .color = levels[count - 1], .start = rhi::Start::Kept},
                   spread_, describe(levels[count], view.device.GetSize(levels[count]), 0.6F));
    return levels[0];
}
}
