#include "src/passes/BlendedDraws.h"

#include "src/BatchBinder.h"
#include "src/Shaders.h"
#include "src/Staging.h"
#include "src/Views.h"

#include <cstddef>

namespace lantern
{
namespace
{
using enum rhi::AttributeType;
constexpr std::array<rhi::VertexAttribute, 3> SpriteAttributes{{{0, Float4, offsetof(Sprite, location)},
                                                                {1, Float4, offsetof(Sprite, streak)},
                                                                {2, Float4, offsetof(Sprite, light)}}};
constexpr std::array<rhi::VertexAttribute, 3> LineAttributes{{{0, Float3, offsetof(RenderLine, from)},
                                                              {1, Float3, offsetof(RenderLine, to)},
                                                              {2, Float4, offsetof(RenderLine, color)}}};
}

Result<> BlendedDraws::Create(rhi::Device& device, const RenderSettings& settings)
{
    rhi::VertexStream stream{sizeof(Sprite), true, SpriteAttributes};
    rhi::GraphicsPipelineOptions options{.name = "Sprite",
                                         .vertexShader = GetShader("Sprite.vert"),
                                         .fragmentShader = GetShader("Sprite.frag"),
                                         .streams = {&stream, 1},
                                         .colorFormat = SceneColorFormat,
                                         .depthFormat = SceneDepthFormat,
                                         .samples = settings.samples,
                                         .writesDepth = false,
                                         .blends = true};
    spritePipeline_ = LN_TRY(device.CreateGraphicsPipeline(options));
    stream = {sizeof(RenderLine), true, LineAttributes};
    options.name = "Line";
    options.vertexShader = GetShader("Line.vert");
    options.fragmentShader = GetShader("Line.frag");
    options.drawsLines = true;
    linePipeline_ = LN_TRY(device.CreateGraphicsPipeline(options));
    spriteSampler_ = LN_TRY(device.GetSampler({.blendsMips = true}));
    return {};
}

Result<> BlendedDraws::AddSpriteGroups(const ViewContext& view)
{
    for (std::uint32_t first = 0; const SpriteGroup& group : view.content.spriteGroups)
    {
        if (group.count > view.content.sprites.size() - first)
            return Failure("A scene's groups hold more than its {} sprites", view.content.sprites.size());
        const std::uint32_t map =
            group.texture ? gpu::PackMap(*LN_TRY(view.assets.Get(group.texture)), spriteSampler_) : 0;
        if (const float distance = glm::distance(group.center, view.frame.cameraLocation);
            group.count > 0 && distance >= 0)
            items_.push_back({distance, first, group.count, map});
        first += group.count;
    }
    return {};
}

Result<> BlendedDraws::Prepare(const ViewContext& view)
{
    items_.clear();
    for (const std::uint32_t index : view.scene.GetBlendedObjects())
    {
        const gpu::Object& object = view.scene.GetObjects()[index];
        const Batch& batch = view.scene.GetBatches()[object.GetBatch()];
        if ((object.batchAndFlags & gpu::Object::InCameraView) != 0 &&
            IsInside(view.frame.frustums[0], object, batch.mesh->bounds, batch.material->reach))
            items_.push_back(
                {glm::distance(TransformPoint(object, batch.mesh->bounds.GetCenter()), view.frame.cameraLocation),
                 index});
    }
    LN_TRY(AddSpriteGroups(view));
    std::ranges::sort(items_, {},
                      [](const Item& item) { return std::tuple(-item.distance, item.spriteCount, item.first); });
    objects_.clear();
    for (const Item& item : items_)
        if (item.spriteCount == 0)
            objects_.push_back(item.first);
    return {};
}

Result<> BlendedDraws::Record(const ViewContext& view) const
{
    rhi::CommandList commands = view.device.GetCommands();
    const rhi::BufferView sprites = LN_TRY(Stage(view.device, view.content.sprites)).view;
    const rhi::BufferView objects = LN_TRY(Stage(view.device, objects_)).view;
    const auto batchOf = [&](const Item& item) { return view.scene.GetObjects()[item.first].GetBatch(); };
    const auto areOneDraw = [&](const Item& first, const Item& second) {
        return first.spriteCount + second.spriteCount == 0 && batchOf(first) == batchOf(second);
    };
    for (std::uint32_t drawn = 0; const auto run : items_ | std::views::chunk_by(areOneDraw))
    {
        if (const Item& item = run.front(); item.spriteCount > 0)
        {
            commands.SetPipeline(spritePipeline_);
            commands.SetFaces(false, false);
            commands.SetVertices(0, sprites);
            commands.Push(item.spriteMap);
            commands.Draw(6, item.spriteCount, item.first);
            continue;
        }
        const Batch& batch = view.scene.GetBatches()[batchOf(run.front())];
        const auto count = static_cast<std::uint32_t>(run.size());
        LN_TRY(BatchBinder(view).Bind(batch));
        commands.SetVertices(1, objects);
        commands.DrawIndexed({.indexCount = batch.mesh->levels[0].indexCount,
                              .instanceCount = count,
                              .firstInstance = std::exchange(drawn, drawn + count)});
    }

    if (view.content.lines.empty())
        return {};
    commands.SetPipeline(linePipeline_);
    commands.SetVertices(0, LN_TRY(Stage(view.device, view.content.lines)).view);
    commands.Draw(2, view.content.lines.size());
    return {};
}
}
