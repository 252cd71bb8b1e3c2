#include "src/DeviceState.h"

#include <cstring>

namespace lantern::rhi
{
namespace
{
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

void CommandList::Publish(TextureId texture)
{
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

void CommandList::Draw(std::uint32_t vertexCount, std::uint32_t instanceCount, std::uint32_t firstInstance)
{
    vkCmdDraw(device_.GetCommands(), vertexCount, instanceCount, 0, firstInstance);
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
