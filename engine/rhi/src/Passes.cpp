#include "src/DeviceState.h"

namespace lantern::rhi
{
namespace
{
constexpr ImageUse ColorTarget{VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
                               VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
                               VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL};
// Depth is resolved in the colour stage.
constexpr ImageUse DepthTarget{
    VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT | ColorTarget.stages,
    VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT | ColorTarget.access,
    VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL};

/// Notes the pass's use of its buffers, and gives the kinds of earlier work that it must wait for.
Access UseBuffers(DeviceState& state, const PassOptions& pass)
{
    Access awaited = Access::None;
    for (const BufferId id : pass.reads)
    {
        if (id == BufferId{})
            continue;
        BufferRecord& buffer = state.buffers[id];
        if ((buffer.readers | pass.work) != buffer.readers)
            awaited = awaited | buffer.writer;
        buffer.readers = buffer.readers | pass.work;
    }
    for (const BufferId id : pass.writes)
    {
        if (id == BufferId{})
            continue;
        BufferRecord& buffer = state.buffers[id];
        awaited = awaited | std::exchange(buffer.writer, pass.work) | std::exchange(buffer.readers, Access::None);
    }
    return awaited;
}

VkAttachmentLoadOp ToLoadOperation(Start start)
{
    if (start == Start::Undefined)
        return VK_ATTACHMENT_LOAD_OP_DONT_CARE;
    return start == Start::Kept ? VK_ATTACHMENT_LOAD_OP_LOAD : VK_ATTACHMENT_LOAD_OP_CLEAR;
}

/// Gives the size of its targets.
glm::uvec2 BeginDrawing(DeviceState& state, const PassOptions& pass)
{
    glm::uvec2 size{0};
    const auto attach = [&](TextureId texture, const ImageUse& use, bool keepsContent = false) -> VkImageView {
        if (texture == TextureId{})
            return VK_NULL_HANDLE;
        const TextureRecord& record = state.textures[texture];
        state.Transition(texture, use, keepsContent || record.options.isCube);
        size = record.options.size >> pass.mip;
        return record.options.isCube ? record.faceViews[pass.mip * 6 + pass.face] : record.view;
    };
    const bool resolves = pass.resolve != TextureId{};
    const VkRenderingAttachmentInfo color{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                          .imageView = attach(pass.color, ColorTarget, pass.start == Start::Kept),
                                          .imageLayout = ColorTarget.layout,
                                          .resolveMode = resolves ? VK_RESOLVE_MODE_AVERAGE_BIT : VK_RESOLVE_MODE_NONE,
                                          .resolveImageView = attach(pass.resolve, ColorTarget),
                                          .resolveImageLayout = ColorTarget.layout,
                                          .loadOp = ToLoadOperation(pass.start),
                                          .storeOp = resolves ? VK_ATTACHMENT_STORE_OP_DONT_CARE
                                                              : VK_ATTACHMENT_STORE_OP_STORE,
                                          .clearValue = {.color = {{0, 0, 0, 1}}}};
    const VkRenderingAttachmentInfo depth{
        .sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
        .imageView = attach(pass.depth, DepthTarget),
        .imageLayout = DepthTarget.layout,
        .resolveMode = pass.depthResolve == TextureId{} ? VK_RESOLVE_MODE_NONE : VK_RESOLVE_MODE_SAMPLE_ZERO_BIT,
        .resolveImageView = attach(pass.depthResolve, DepthTarget),
        .resolveImageLayout = DepthTarget.layout,
        .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
        .storeOp = pass.keepsDepth ? VK_ATTACHMENT_STORE_OP_STORE : VK_ATTACHMENT_STORE_OP_DONT_CARE};
    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = {{}, {size.x, size.y}},
                               .layerCount = 1,
                               .colorAttachmentCount = color.imageView ? 1U : 0U,
                               .pColorAttachments = &color,
                               .pDepthAttachment = depth.imageView ? &depth : nullptr};
    vkCmdBeginRendering(state.GetCommands(), &info);
    return size;
}
}

void DeviceState::Transition(TextureId texture, const ImageUse& use, bool keepsContent)
{
    TextureRecord& record = textures[texture];
    const bool onlyReads = use.layout == ShaderSource.layout || use.layout == CopySource.layout;
    if (onlyReads && record.lastUse.layout == use.layout)
        return;
    ImageUse before = std::exchange(record.lastUse, use);
    if (!keepsContent)
        before.layout = VK_IMAGE_LAYOUT_UNDEFINED;
    RecordImageBarrier(GetCommands(), record.handle, GetAspect(record.options.format), before, use);
}

void CommandList::BeginPass(const PassOptions& options)
{
    device_.StartTiming(options.name);
    if (const Access awaited = UseBuffers(device_, options); awaited != Access::None)
        Barrier(awaited, options.work);
    for (const TextureId texture : options.samples)
        if (texture != TextureId{})
            device_.Transition(texture, ShaderSource, true);

    device_.isDrawing = options.color != TextureId{} || options.depth != TextureId{};
    if (!device_.isDrawing)
        return;
    SetViewport({0, 0}, BeginDrawing(device_, options));
    SetFaces(false, false);
}

void CommandList::EndPass()
{
    if (std::exchange(device_.isDrawing, false))
        vkCmdEndRendering(device_.GetCommands());
}
}
