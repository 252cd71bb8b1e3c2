#include "src/DeviceState.h"

#include <cstring>

namespace lantern::rhi
{
namespace
{
constexpr ImageUse ShaderSource{VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT | VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
                                VK_ACCESS_2_SHADER_SAMPLED_READ_BIT, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
constexpr ImageUse ColorTarget{VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
                               VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
                               VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL};
constexpr ImageUse DepthTarget{
    VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT,
    VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT,
    VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL};

VkPipelineStageFlags2 ToStages(Access access)
{
    const auto has = [&](Access kind) { return (access | kind) == access; };
    constexpr VkPipelineStageFlags2 DrawStages =
        VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT | VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT |
        VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT;
    return (has(Access::Copy) ? VK_PIPELINE_STAGE_2_TRANSFER_BIT : 0) |
           (has(Access::Compute) ? VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT : 0) | (has(Access::Draw) ? DrawStages : 0) |
           (has(Access::Host) ? VK_PIPELINE_STAGE_2_HOST_BIT : 0);
}

VkBufferImageCopy DescribeMip(const TextureOptions& texture, std::uint32_t mip, std::size_t offset)
{
    return {.bufferOffset = offset,
            .imageSubresource = {GetAspect(texture.format), mip, 0, 1},
            .imageExtent = {std::max(texture.size.x >> mip, 1U), std::max(texture.size.y >> mip, 1U), 1}};
}
}

void DeviceState::Transition(TextureId texture, const ImageUse& use, bool keepsContent)
{
    TextureRecord& record = textures[texture];
    if (keepsContent && record.lastUse.layout == use.layout && use.layout != ColorTarget.layout)
        return;
    ImageUse before = std::exchange(record.lastUse, use);
    if (!keepsContent)
        before.layout = VK_IMAGE_LAYOUT_UNDEFINED;
    RecordImageBarrier(GetCommands(), record.handle, GetAspect(record.options.format), before, use);
}

void CommandList::Barrier(Access before, Access after)
{
    const VkMemoryBarrier2 barrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                   .srcStageMask = ToStages(before),
                                   .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
                                   .dstStageMask = ToStages(after),
                                   .dstAccessMask = VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT};
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .memoryBarrierCount = 1, .pMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(device_.GetCommands(), &dependency);
}

void CommandList::CopyBuffer(BufferView from, BufferView to, std::size_t size)
{
    const VkBufferCopy region{from.offset, to.offset, size};
    if (size > 0)
        vkCmdCopyBuffer(device_.GetCommands(), device_.buffers[from.buffer].handle, device_.buffers[to.buffer].handle,
                        1, &region);
}

void CommandList::FillTexture(BufferView from, TextureId texture)
{
    const TextureRecord& record = device_.textures[texture];
    device_.Transition(texture, CopyTarget, false);
    for (std::uint32_t mip = 0; mip < record.options.mipCount; ++mip)
    {
        const VkBufferImageCopy region = DescribeMip(record.options, mip, from.offset);
        vkCmdCopyBufferToImage(device_.GetCommands(), device_.buffers[from.buffer].handle, record.handle,
                               CopyTarget.layout, 1, &region);
        from.offset += GetPixelSize(record.options.format) * region.imageExtent.width * region.imageExtent.height;
    }
    device_.Transition(texture, ShaderSource, true);
}

void CommandList::UpdateTexture(BufferView from, TextureId texture, glm::uvec2 corner, glm::uvec2 size)
{
    const TextureRecord& record = device_.textures[texture];
    device_.Transition(texture, CopyTarget, true);
    VkBufferImageCopy region = DescribeMip(record.options, 0, from.offset);
    region.imageOffset = {static_cast<std::int32_t>(corner.x), static_cast<std::int32_t>(corner.y), 0};
    region.imageExtent = {size.x, size.y, 1};
    vkCmdCopyBufferToImage(device_.GetCommands(), device_.buffers[from.buffer].handle, record.handle, CopyTarget.layout,
                           1, &region);
    device_.Transition(texture, ShaderSource, true);
}

void CommandList::ReadTexture(TextureId texture, BufferView to)
{
    const TextureRecord& record = device_.textures[texture];
    device_.Transition(texture, CopySource, true);
    const VkBufferImageCopy region = DescribeMip(record.options, 0, to.offset);
    vkCmdCopyImageToBuffer(device_.GetCommands(), record.handle, CopySource.layout, device_.buffers[to.buffer].handle,
                           1, &region);
    Barrier(Access::Copy, Access::Host);
}

void CommandList::BeginPass(const PassOptions& options)
{
    for (const TextureId texture : options.reads)
        device_.Transition(texture, ShaderSource, true);

    glm::uvec2 size{0};
    const auto attach = [&](TextureId texture, const ImageUse& use) -> VkImageView {
        if (texture == TextureId{})
            return VK_NULL_HANDLE;
        device_.Transition(texture, use, options.keepsColor && texture == options.color);
        size = device_.textures[texture].options.size;
        return device_.textures[texture].view;
    };
    const bool resolves = options.resolve != TextureId{};
    const VkRenderingAttachmentInfo color{
        .sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
        .imageView = attach(options.color, ColorTarget),
        .imageLayout = ColorTarget.layout,
        .resolveMode = resolves ? VK_RESOLVE_MODE_AVERAGE_BIT : VK_RESOLVE_MODE_NONE,
        .resolveImageView = attach(options.resolve, ColorTarget),
        .resolveImageLayout = ColorTarget.layout,
        .loadOp = options.keepsColor ? VK_ATTACHMENT_LOAD_OP_LOAD : VK_ATTACHMENT_LOAD_OP_DONT_CARE,
        .storeOp = resolves ? VK_ATTACHMENT_STORE_OP_DONT_CARE : VK_ATTACHMENT_STORE_OP_STORE};
    const VkRenderingAttachmentInfo depth{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                          .imageView = attach(options.depth, DepthTarget),
                                          .imageLayout = DepthTarget.layout,
                                          .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                          .storeOp = options.keepsDepth ? VK_ATTACHMENT_STORE_OP_STORE
                                                                        : VK_ATTACHMENT_STORE_OP_DONT_CARE};
    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = {{}, {size.x, size.y}},
                               .layerCount = 1,
                               .colorAttachmentCount = color.imageView ? 1U : 0U,
                               .pColorAttachments = &color,
                               .pDepthAttachment = depth.imageView ? &depth : nullptr};
    vkCmdBeginRendering(device_.GetCommands(), &info);
    SetViewport({0, 0}, size);
    SetFaces(false, false);
}

void CommandList::EndPass()
{
    vkCmdEndRendering(device_.GetCommands());
}

void CommandList::SetViewport(glm::uvec2 corner, glm::uvec2 size)
{
    const Vec4 area(corner, size);
    const VkViewport viewport{area.x, area.y, area.z, area.w, 0, 1};
    vkCmdSetViewport(device_.GetCommands(), 0, 1, &viewport);
    SetScissor(corner, size);
}

void CommandList::SetScissor(glm::uvec2 corner, glm::uvec2 size)
{
    const VkRect2D scissor{{static_cast<std::int32_t>(corner.x), static_cast<std::int32_t>(corner.y)},
                           {size.x, size.y}};
    vkCmdSetScissor(device_.GetCommands(), 0, 1, &scissor);
}

void CommandList::SetFaces(bool cullsBack, bool isMirrored)
{
    vkCmdSetCullMode(device_.GetCommands(), cullsBack ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE);
    vkCmdSetFrontFace(device_.GetCommands(), isMirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
}

void CommandList::SetPipeline(PipelineId pipeline)
{
    const PipelineRecord& record = device_.pipelines[pipeline];
    vkCmdBindPipeline(device_.GetCommands(), record.bindPoint, record.handle);
}

void CommandList::SetConstantBytes(const void* bytes, std::size_t size)
{
    const std::size_t block = device_.GetSlot().constantBlocksUsed++;
    LN_VERIFY(block < MaxConstantBlocksPerFrame, "Constants are set too often in a frame: use Push for each draw");
    const auto offset = static_cast<std::uint32_t>(
        (device_.frame % FramesInFlight * MaxConstantBlocksPerFrame + block) * MaxConstantsSize);
    std::memcpy(device_.buffers[device_.constants].mapping + offset, bytes, size);
    for (const VkPipelineBindPoint point : {VK_PIPELINE_BIND_POINT_GRAPHICS, VK_PIPELINE_BIND_POINT_COMPUTE})
        vkCmdBindDescriptorSets(device_.GetCommands(), point, device_.pipelineLayout, 1, 1, &device_.sets[1], 1,
                                &offset);
}

void CommandList::PushBytes(const void* bytes, std::size_t size)
{
    vkCmdPushConstants(device_.GetCommands(), device_.pipelineLayout, VK_SHADER_STAGE_ALL, 0, size, bytes);
}

void CommandList::SetVertices(std::uint32_t stream, BufferView vertices)
{
    vkCmdBindVertexBuffers(device_.GetCommands(), stream, 1, &device_.buffers[vertices.buffer].handle,
                           &vertices.offset);
}

void CommandList::SetIndices(BufferView indices)
{
    vkCmdBindIndexBuffer(device_.GetCommands(), device_.buffers[indices.buffer].handle, indices.offset,
                         VK_INDEX_TYPE_UINT32);
}

void CommandList::Draw(std::uint32_t vertexCount)
{
    vkCmdDraw(device_.GetCommands(), vertexCount, 1, 0, 0);
}

void CommandList::DrawIndexed(const DrawCommand& command)
{
    vkCmdDrawIndexed(device_.GetCommands(), command.indexCount, command.instanceCount, command.firstIndex,
                     command.firstVertex, command.firstInstance);
}

void CommandList::DrawIndirect(BufferView commands, std::uint32_t count)
{
    static_assert(sizeof(DrawCommand) == sizeof(VkDrawIndexedIndirectCommand));
    vkCmdDrawIndexedIndirect(device_.GetCommands(), device_.buffers[commands.buffer].handle, commands.offset, count,
                             sizeof(DrawCommand));
}

void CommandList::Dispatch(std::uint32_t groupCount)
{
    vkCmdDispatch(device_.GetCommands(), groupCount, 1, 1);
}
}
