#include "src/BatchBinder.h"

namespace lantern
{
Result<> BatchBinder::Bind(const Batch& batch)
{
    const GpuMaterial& material = *batch.material;
    const bool isShadow = cascade_.has_value();
    using enum SurfaceProgram::Use;
    const rhi::PipelineId pipeline = LN_TRY(material.program->GetPipeline(view_.device, view_.settings,
                                                                          {material.alphaMode, material.isDetailed,
                                                                           isShadow       ? Shadow
                                                                           : isDepthOnly_ ? Depth
                                                                                          : Picture}));
    rhi::CommandList commands = view_.device.GetCommands();
    if (std::exchange(bound_, pipeline) != pipeline)
        commands.SetPipeline(pipeline);

    gpu::Material pushed = material.pushed;
    pushed.cascade = cascade_.value_or(0);
    pushed.weights = batch.mesh->weights;
    pushed.flags |= batch.mesh->IsSkinned() ? gpu::Material::IsSkinned : 0;
    commands.Push(pushed);
    commands.SetVertices(0, batch.mesh->vertices);
    commands.SetIndices(batch.mesh->indices);
    // Unlike the camera's picture, a cascade is not flipped to put Y down, and so is itself a mirror image.
    commands.SetFaces(!material.isDoubleSided, batch.isMirrored != isShadow);
    return {};
}

Result<> BatchBinder::DrawDepth(const DrawLists& lists)
{
    isDepthOnly_ = true;
    const Result<> drawn = DrawCulled(lists);
    isDepthOnly_ = false;
    return drawn;
}

Result<> BatchBinder::DrawCulled(const DrawLists& lists)
{
    const Batches& batches = view_.scene.GetBatches();
    rhi::CommandList commands = view_.device.GetCommands();
    commands.SetVertices(1, {lists.objects});
    for (const std::uint32_t id : batches.GetOrder())
    {
        const gpu::BatchBounds& culled = lists.batches[id];
        if ((culled.viewFlags & (cascade_ ? gpu::Object::InShadowViews : gpu::Object::InCameraView)) == 0 ||
            (isDepthOnly_ && batches[id].material->alphaMode != AlphaMode::Opaque))
            continue;
        LN_TRY(Bind(batches[id]));
        const std::size_t first =
            std::size_t{cascade_ ? *cascade_ + 1 : 0} * lists.commandsInView + culled.firstCommand;
        commands.DrawIndirect({lists.commands, first * sizeof(rhi::DrawCommand)}, 1 + culled.coarserLevels);
    }
    return {};
}
}
