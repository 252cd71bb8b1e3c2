#pragma once

#include "src/Adapter.h"
#include "src/Swapchain.h"

#include <lantern/core/Check.h>
#include <lantern/rhi/detail/Device.h>

#include <array>
#include <optional>
#include <variant>
#include <vector>

#include <vma/vk_mem_alloc.h>

namespace lantern::rhi
{
inline constexpr std::uint32_t MaxTextures = 16384;
inline constexpr std::uint32_t MaxSamplers = 256;
inline constexpr std::size_t MaxConstantBlocksPerFrame = 128;
/// Later passes are timed as a part of the last of these.
inline constexpr std::uint32_t MaxTimedPasses = 511;

struct BufferRecord
{
    VkBuffer handle = VK_NULL_HANDLE;
    VmaAllocation allocation = VK_NULL_HANDLE;
    Address address = 0;
    std::byte* mapping = nullptr;
    Access writer = Access::None;
    Access readers = Access::None; ///< Since that write.
};

struct TextureRecord
{
    VkImage handle = VK_NULL_HANDLE;
    VmaAllocation allocation = VK_NULL_HANDLE;
    VkImageView view = VK_NULL_HANDLE;
    std::vector<VkImageView> faceViews; ///< A cube's, by mip and then by face.
    TextureOptions options;
    ImageUse lastUse;
};

struct PipelineRecord
{
    VkPipeline handle = VK_NULL_HANDLE;
    VkPipelineBindPoint bindPoint = VK_PIPELINE_BIND_POINT_GRAPHICS;
};

/// Records by id. Zero is never handed out.
template <class Id, class Record>
class RecordTable
{
public:
    Id Add(const Record& record)
    {
        if (unused_.empty())
        {
            records_.push_back(record);
            return static_cast<Id>(records_.size() - 1);
        }
        const Id id = unused_.back();
        unused_.pop_back();
        records_[std::to_underlying(id)] = record;
        return id;
    }

    Record Take(Id id)
    {
        unused_.push_back(id);
        return std::exchange(records_[std::to_underlying(id)], {});
    }

    Record& operator[](Id id)
    {
        Record& record = records_[std::to_underlying(id)];
        LN_CHECK(record.handle, "GPU resource {} does not exist", std::to_underlying(id));
        return record;
    }

    [[nodiscard]] std::size_t Count() const { return records_.size() - unused_.size() - 1; }

private:
    std::vector<Record> records_{1};
    std::vector<Id> unused_;
};

struct FrameSlot
{
    VkCommandPool pool = VK_NULL_HANDLE;
    VkCommandBuffer commands = VK_NULL_HANDLE;
    VkSemaphore isImageAcquired = VK_NULL_HANDLE;
    VkQueryPool timestamps = VK_NULL_HANDLE;
    std::vector<const char*> timedPasses; ///< Each begins at the timestamp of its index.
    Buffer upload;
    std::size_t uploadSize = 0;
    std::size_t uploadUsed = 0;
    std::size_t constantBlocksUsed = 0;
};

struct ReleasedResource
{
    std::uint64_t lastFrame = 0;
    std::variant<BufferId, TextureId, PipelineId> id;
};

struct DeviceState
{
    ~DeviceState();

    Result<> CreateBindings(Device& owner);
    Result<> CreateFrameSlots();
    Result<> LoadPipelineCache();
    void SavePipelineCache() const;
    /// Starts the clock of a pass, and stops that of the one before.
    void StartTiming(const char* name);
    /// Destroys what no frame after this one uses.
    void DestroyReleased(std::uint64_t finishedFrame);
    void SetName(VkObjectType type, void* object, const char* name) const;
    /// Records the barrier between a texture's last use and its next.
    void Transition(TextureId texture, const ImageUse& use, bool keepsContent);

    [[nodiscard]] FrameSlot& GetSlot() { return slots[frame % FramesInFlight]; }
    [[nodiscard]] VkCommandBuffer GetCommands()
    {
        LN_CHECK(isFrameOpen, "Commands are recorded between BeginFrame and EndFrame");
        return GetSlot().commands;
    }

    Adapter adapter;
    DeviceInfo info;
    VkDevice device = VK_NULL_HANDLE;
    VkQueue queue = VK_NULL_HANDLE;
    VmaAllocator allocator = VK_NULL_HANDLE;
    std::optional<Swapchain> swapchain;

    // Every pipeline has the same layout: set 0 holds all textures and samplers, and set 1 the constants.
    std::array<VkDescriptorSetLayout, 2> setLayouts{};
    std::array<VkDescriptorSet, 2> sets{};
    VkDescriptorPool descriptorPool = VK_NULL_HANDLE;
    VkPipelineLayout pipelineLayout = VK_NULL_HANDLE;
    Buffer constants;
    VkPipelineCache pipelineCache = VK_NULL_HANDLE;
    std::string pipelineCacheFile;
    std::uint8_t anisotropy = 1;

    RecordTable<BufferId, BufferRecord> buffers;
    RecordTable<TextureId, TextureRecord> textures;
    RecordTable<PipelineId, PipelineRecord> pipelines;
    std::vector<std::pair<SamplerOptions, VkSampler>> samplers;
    std::vector<ReleasedResource> released;

    std::array<FrameSlot, FramesInFlight> slots;
    VkSemaphore finishedFrames = VK_NULL_HANDLE;
    std::uint64_t frame = 0; ///< The open frame or else the last one, counted from 1.
    bool isFrameOpen = false;
    bool isDrawing = false; ///< The open pass has a target.
    double frameSeconds = 0;
    std::vector<PassTime> passTimes;
};
}
