#include "src/DeviceState.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace lantern::rhi
{
namespace
{
constexpr std::size_t MinUploadSize = std::size_t{256} << 10U;
// More than this is the loading of a level, and is not worth keeping for the next frame.
constexpr std::size_t MaxKeptUploadSize = std::size_t{32} << 20U;

void ReadTimes(DeviceState& state, const FrameSlot& slot)
{
    const auto count = static_cast<std::uint32_t>(slot.timedPasses.size());
    std::array<std::uint64_t, MaxTimedPasses + 1> ticks{};
    if (count == 0 || vkGetQueryPoolResults(state.device, slot.timestamps, 0, count + 1, sizeof(ticks), ticks.data(),
                                            sizeof(ticks[0]), VK_QUERY_RESULT_64_BIT) != VK_SUCCESS)
        return;
    const auto between = [&](std::uint32_t first, std::uint32_t last) {
        return static_cast<double>(ticks[last] - ticks[first]) * state.adapter.properties.limits.timestampPeriod * 1e-9;
    };
    state.frameSeconds = between(0, count);
    state.passTimes.clear();
    for (std::uint32_t index = 0; index < count; ++index)
    {
        const std::string_view name = slot.timedPasses[index];
        const auto known = std::ranges::find(state.passTimes, name, &PassTime::name);
        (known == state.passTimes.end() ? state.passTimes.emplace_back(slot.timedPasses[index]) : *known).seconds +=
            between(index, index + 1);
    }
}

Result<> FinishFrame(DeviceState& state, std::uint64_t frame)
{
    const VkSemaphoreWaitInfo wait{VK_STRUCTURE_TYPE_SEMAPHORE_WAIT_INFO, nullptr, 0, 1, &state.finishedFrames, &frame};
    LN_TRY(Check(vkWaitSemaphores(state.device, &wait, std::numeric_limits<std::uint64_t>::max()), "drawing a frame"));
    state.DestroyReleased(frame);
    ReadTimes(state, state.slots[frame % FramesInFlight]);
    return {};
}

VkSemaphoreSubmitInfo DescribeSemaphore(VkSemaphore semaphore, std::uint64_t value, VkPipelineStageFlags2 stages)
{
    return {VK_STRUCTURE_TYPE_SEMAPHORE_SUBMIT_INFO, nullptr, semaphore, value, stages};
}

Result<> SubmitFrame(DeviceState& state, const Swapchain::Image* image)
{
    const FrameSlot& slot = state.GetSlot();
    LN_TRY(Check(vkEndCommandBuffer(slot.commands), "recording a frame"));
    const VkSemaphoreSubmitInfo wait = DescribeSemaphore(slot.isImageAcquired, 0, CopyTarget.stages);
    const std::array signals{
        DescribeSemaphore(state.finishedFrames, state.frame, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT),
        DescribeSemaphore(image ? image->isDrawn : VK_NULL_HANDLE, 0, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)};
    const VkCommandBufferSubmitInfo commands{VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO, nullptr, slot.commands};
    const VkSubmitInfo2 submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO_2,
                               .waitSemaphoreInfoCount = image ? 1U : 0U,
                               .pWaitSemaphoreInfos = &wait,
                               .commandBufferInfoCount = 1,
                               .pCommandBufferInfos = &commands,
                               .signalSemaphoreInfoCount = image ? 2U : 1U,
                               .pSignalSemaphoreInfos = signals.data()};
    return Check(vkQueueSubmit2(state.queue, 1, &submit, VK_NULL_HANDLE), "starting a frame");
}
}

Result<> DeviceState::CreateFrameSlots()
{
    constexpr std::string_view Action = "preparing for frames";
    const VkSemaphoreTypeCreateInfo timeline{VK_STRUCTURE_TYPE_SEMAPHORE_TYPE_CREATE_INFO, nullptr,
                                             VK_SEMAPHORE_TYPE_TIMELINE};
    const VkSemaphoreCreateInfo counter{VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO, &timeline};
    LN_TRY(Check(vkCreateSemaphore(device, &counter, nullptr, &finishedFrames), Action));
    for (FrameSlot& slot : slots)
    {
        const VkCommandPoolCreateInfo pool{VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, nullptr,
                                           VK_COMMAND_POOL_CREATE_TRANSIENT_BIT, adapter.queueFamily};
        LN_TRY(Check(vkCreateCommandPool(device, &pool, nullptr, &slot.pool), Action));
        const VkCommandBufferAllocateInfo commands{VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, slot.pool,
                                                   VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
        LN_TRY(Check(vkAllocateCommandBuffers(device, &commands, &slot.commands), Action));
        const VkSemaphoreCreateInfo semaphore{VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
        LN_TRY(Check(vkCreateSemaphore(device, &semaphore, nullptr, &slot.isImageAcquired), Action));
        const VkQueryPoolCreateInfo queries{VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO, nullptr, 0,
                                            VK_QUERY_TYPE_TIMESTAMP, MaxTimedPasses + 1};
        if (adapter.properties.limits.timestampComputeAndGraphics)
            LN_TRY(Check(vkCreateQueryPool(device, &queries, nullptr, &slot.timestamps), Action));
    }
    return {};
}

void DeviceState::StartTiming(const char* name)
{
    FrameSlot& slot = GetSlot();
    std::vector<const char*>& passes = slot.timedPasses;
    if (!slot.timestamps || passes.size() == MaxTimedPasses ||
        (!passes.empty() && std::string_view(name) == passes.back()))
        return;
    vkCmdWriteTimestamp2(GetCommands(), VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, slot.timestamps, passes.size());
    passes.push_back(name);
}

Result<> Device::BeginFrame()
{
    DeviceState& state = *state_;
    LN_CHECK(!state.isFrameOpen, "BeginFrame was called twice without EndFrame");
    if (state.frame >= FramesInFlight)
        LN_TRY(FinishFrame(state, state.frame + 1 - FramesInFlight));
    ++state.frame;

    FrameSlot& slot = state.GetSlot();
    slot.uploadUsed = 0;
    slot.constantBlocksUsed = 0;
    LN_TRY(Check(vkResetCommandPool(state.device, slot.pool, 0), "recording a frame"));
    const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO, nullptr,
                                         VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    LN_TRY(Check(vkBeginCommandBuffer(slot.commands, &begin), "recording a frame"));
    state.isFrameOpen = true;

    slot.timedPasses.clear();
    if (slot.timestamps)
        vkCmdResetQueryPool(slot.commands, slot.timestamps, 0, MaxTimedPasses + 1);
    state.StartTiming("Upload");
    for (const VkPipelineBindPoint point : {VK_PIPELINE_BIND_POINT_GRAPHICS, VK_PIPELINE_BIND_POINT_COMPUTE})
        vkCmdBindDescriptorSets(slot.commands, point, state.pipelineLayout, 0, 1, state.sets.data(), 0, nullptr);
    return {};
}

CommandList Device::GetCommands()
{
    return CommandList(*state_);
}

Result<Upload> Device::AllocateUpload(std::size_t size)
{
    LN_CHECK(state_->isFrameOpen, "Uploads are made between BeginFrame and EndFrame");
    FrameSlot& slot = state_->GetSlot();
    size = (size + 15) & ~std::size_t{15};
    if (!slot.upload || size > slot.uploadSize - slot.uploadUsed)
    {
        // Earlier uploads stay where they are: a released buffer outlasts the frame.
        const std::size_t doubled = std::clamp(2 * std::max(slot.uploadSize, size), MinUploadSize, MaxKeptUploadSize);
        const std::size_t newSize = std::max(size, doubled);
        slot.upload = LN_TRY(CreateBuffer({"uploads", newSize, MemoryKind::Upload}));
        slot.uploadSize = newSize;
        slot.uploadUsed = 0;
    }
    const BufferRecord& buffer = state_->buffers[slot.upload];
    const std::size_t offset = std::exchange(slot.uploadUsed, slot.uploadUsed + size);
    return Upload{{slot.upload, offset}, buffer.address + offset, buffer.mapping + offset};
}

Result<> Device::EndFrame(TextureId shown, bool waitsForVerticalSync)
{
    DeviceState& state = *state_;
    FrameSlot& slot = state.GetSlot();
    if (slot.timestamps)
        vkCmdWriteTimestamp2(state.GetCommands(), VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, slot.timestamps,
                             slot.timedPasses.size());
    if (slot.uploadSize > MaxKeptUploadSize)
    {
        slot.upload = {};
        slot.uploadSize = 0;
    }

    const Swapchain::Image* image = nullptr;
    if (state.swapchain && shown != TextureId{})
    {
        const TextureRecord& picture = state.textures[shown];
        image = LN_TRY(state.swapchain->Acquire(picture.options.size, waitsForVerticalSync, slot.isImageAcquired));
        if (image)
        {
            state.Transition(shown, CopySource, true);
            state.swapchain->RecordCopy(slot.commands, picture.handle, picture.options.size);
        }
    }
    state.isFrameOpen = false;
    LN_TRY(SubmitFrame(state, image));
    return image ? state.swapchain->Present(state.queue) : Result<>();
}

Result<> Device::WaitUntilIdle()
{
    LN_CHECK(!state_->isFrameOpen, "An open frame cannot finish: call EndFrame first");
    return FinishFrame(*state_, state_->frame);
}

double Device::GetFrameSeconds() const
{
    return state_->frameSeconds;
}

std::span<const PassTime> Device::GetPassTimes() const
{
    return state_->passTimes;
}
}
