#include "src/passes/OverlayPass.h"

#include "src/Settings.h"
#include "src/Shaders.h"
#include "src/Staging.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

namespace lantern
{
namespace
{
struct OverlayArguments
{
    Vec2 pixelsToClip;
    rhi::TextureId texture;
    rhi::SamplerId sampler;
};

Result<rhi::Pipeline> CreateOverlayPipeline(rhi::Device& device, std::uint32_t isTextured)
{
    static constexpr std::array<rhi::VertexAttribute, 3> Attributes{{
        {0, rhi::AttributeType::Float2, offsetof(OverlayVertex, position)},
        {1, rhi::AttributeType::Float2, offsetof(OverlayVertex, uv)},
        {2, rhi::AttributeType::Unorm8x4, offsetof(OverlayVertex, color)},
    }};
    const rhi::VertexStream stream{sizeof(OverlayVertex), false, Attributes};
    return device.CreateGraphicsPipeline({.name = "Overlay",
                                          .vertexShader = GetShader("Overlay.vert"),
                                          .fragmentShader = GetShader("Overlay.frag"),
                                          .constants = {&isTextured, 1},
                                          .streams = {&stream, 1},
                                          .colorFormat = FrameFormat,
                                          .blends = true});
}

bool HoldsAllPixels(const OverlayTextureChange& change)
{
    const glm::uvec2 size = change.size;
    if (std::min(size.x, size.y) == 0 || change.mipCount == 0 ||
        std::cmp_greater(change.mipCount, std::bit_width(std::max(size.x, size.y))))
        return false;
    std::size_t count = 0;
    for (std::uint32_t mip = 0; mip < change.mipCount; ++mip)
        count += std::size_t{std::max(size.x >> mip, 1U)} * std::max(size.y >> mip, 1U);
    return count == change.pixels.size();
}

// A GPU that reads past a buffer may take the whole device with it.
Result<> CheckOverlayRanges(const Overlay& overlay)
{
    for (const OverlayDraw& draw : overlay.draws)
        if (std::size_t{draw.firstIndex} + draw.indexCount > overlay.indices.size())
            return Failure("A draw of the overlay reaches past its {} indices", overlay.indices.size());
    if (std::ranges::max(overlay.indices) >= overlay.vertices.size())
        return Failure("An index of the overlay reaches past its {} vertices", overlay.vertices.size());
    return {};
}
}

Result<> OverlayPass::Create(rhi::Device& device)
{
    plainPipeline_ = LN_TRY(CreateOverlayPipeline(device, 0));
    texturedPipeline_ = LN_TRY(CreateOverlayPipeline(device, 1));
    clamping_ = LN_TRY(device.GetSampler({.blendsMips = true}));
    repeating_ =
        LN_TRY(device.GetSampler({.wrapU = rhi::Wrap::Repeat, .wrapV = rhi::Wrap::Repeat, .blendsMips = true}));
    return {};
}

Result<> OverlayPass::Apply(rhi::Device& device, const OverlayTextureChange& change)
{
    if (change.kind == OverlayTextureChange::Kind::Remove)
    {
        textures_.erase(change.id);
        return {};
    }
    if (!HoldsAllPixels(change))
        return Failure("Texture {} of the overlay has {} pixels, which is not {}x{} in {} mips", change.id,
                       change.pixels.size(), change.size.x, change.size.y, change.mipCount);
    const rhi::BufferView pixels = LN_TRY(Stage(device, change.pixels)).view;
    if (change.kind == OverlayTextureChange::Kind::Add)
    {
        rhi::Texture texture = LN_TRY(
            device.CreateTexture({"an overlay's texture", change.size, rhi::PixelFormat::Rgba8, change.mipCount}));
        device.GetCommands().FillTexture(pixels, texture);
        textures_[change.id] = {std::move(texture), change.size, change.mipCount};
        return {};
    }
    const auto found = textures_.find(change.id);
    if (found == textures_.end() || found->second.mipCount != 1 ||
        any(greaterThan(glm::u64vec2(change.corner) + glm::u64vec2(change.size), glm::u64vec2(found->second.size))))
        return Failure("The overlay has no texture {} of one mip that holds the part to update", change.id);
    device.GetCommands().UpdateTexture(pixels, found->second.texture, change.corner, change.size);
    return {};
}

Result<> OverlayPass::Record(rhi::Device& device, const Overlay& overlay, rhi::TextureId picture, glm::uvec2 size)
{
    for (const OverlayTextureChange& change : overlay.textureChanges)
        LN_TRY(Apply(device, change));
    if (overlay.indices.empty())
        return {};
    if (!textures_.contains(0))
        LN_TRY(Apply(device, {.size = {1, 1}, .pixels = {0xFFFF00FF}}));
    LN_TRY(CheckOverlayRanges(overlay));
    const rhi::BufferView vertices = LN_TRY(Stage(device, overlay.vertices)).view;
    const rhi::BufferView indices = LN_TRY(Stage(device, overlay.indices)).view;

    rhi::CommandList commands = device.GetCommands();
    commands.BeginPass({.name = "Overlay", .color = picture, .start = rhi::Start::Kept});
    commands.SetVertices(0, vertices);
    commands.SetIndices(indices);
    Draw(commands, overlay, size);
    commands.EndPass();
    return {};
}

void OverlayPass::Draw(rhi::CommandList commands, const Overlay& overlay, glm::uvec2 size) const
{
    rhi::PipelineId bound{};
    for (const OverlayDraw& draw : overlay.draws)
    {
        const glm::ivec2 from = glm::max(draw.clipMin, 0);
        const glm::ivec2 to = glm::min(draw.clipMax, glm::ivec2(size));
        if (from.x >= to.x || from.y >= to.y)
            continue;
        const rhi::PipelineId pipeline = draw.texture == 0 ? plainPipeline_ : texturedPipeline_;
        if (std::exchange(bound, pipeline) != pipeline)
            commands.SetPipeline(pipeline);
        const Entry& entry = textures_.at(textures_.contains(draw.texture) ? draw.texture : 0);
        commands.SetScissor(from, to - from);
        commands.Push(OverlayArguments{2.0F / Vec2(size), entry.texture, draw.repeatsTexture ? repeating_ : clamping_});
        commands.DrawIndexed({.indexCount = draw.indexCount, .instanceCount = 1, .firstIndex = draw.firstIndex});
    }
}
}
