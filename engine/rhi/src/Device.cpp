#include "src/DeviceState.h"

#include <limits>

namespace lantern::rhi
{
namespace
{
Result<> CreateAllocator(DeviceState& state, std::size_t memoryLimit)
{
    std::array<VkDeviceSize, VK_MAX_MEMORY_HEAPS> heapLimits{};
    heapLimits.fill(memoryLimit == 0 ? VK_WHOLE_SIZE : memoryLimit);
    const VmaAllocatorCreateInfo info{.flags = VMA_ALLOCATOR_CREATE_BUFFER_DEVICE_ADDRESS_BIT |
                                               VMA_ALLOCATOR_CREATE_EXTERNALLY_SYNCHRONIZED_BIT,
                                      .physicalDevice = state.adapter.handle,
                                      .device = state.device,
                                      .pHeapSizeLimit = heapLimits.data(),
                                      .instance = state.adapter.instance->handle,
                                      .vulkanApiVersion = VK_API_VERSION_1_3};
    return Check(vmaCreateAllocator(&info, &state.allocator), "opening the GPU's memory");
}
}

Result<std::unique_ptr<Device>> Device::Create(const DeviceOptions& options)
{
    std::unique_ptr<Device> device(new Device(std::make_unique<DeviceState>()));
    DeviceState& state = *device->state_;
    state.adapter = LN_TRY(Adapter::Choose(options));
    const VkPhysicalDeviceProperties& properties = state.adapter.properties;
    state.info = {properties.deviceName, state.adapter.IsSoftware(), properties.limits.maxImageDimension2D};
    state.device = LN_TRY(state.adapter.CreateDevice());
    vkGetDeviceQueue(state.device, state.adapter.queueFamily, 0, &state.queue);
    LN_TRY(CreateAllocator(state, options.memoryLimit));
    LN_TRY(state.CreateBindings(*device));
    LN_TRY(state.CreateFrameSlots());
    state.pipelineCacheFile = options.pipelineCache;
    LN_TRY(state.LoadPipelineCache());
    if (state.adapter.instance->surface)
        state.swapchain.emplace(state.adapter, state.device);
    return device;
}

Device::Device(std::unique_ptr<DeviceState> state) : state_(std::move(state)) {}

Device::~Device()
{
    // These come back through Release, which needs the state whole.
    state_->constants = {};
    for (FrameSlot& slot : state_->slots)
        slot.upload = {};
}

DeviceState::~DeviceState()
{
    if (!device)
        return;
    // A lost device fails this, and may be taken apart all the same.
    vkDeviceWaitIdle(device);
    for (const FrameSlot& slot : slots)
    {
        vkDestroyCommandPool(device, slot.pool, nullptr);
        vkDestroySemaphore(device, slot.isImageAcquired, nullptr);
        vkDestroyQueryPool(device, slot.timestamps, nullptr);
    }
    DestroyReleased(std::numeric_limits<std::uint64_t>::max());
    LN_CHECK(buffers.Count() + textures.Count() + pipelines.Count() == 0, "GPU resources must end before their device");
    swapchain.reset();
    SavePipelineCache();
    vkDestroyPipelineCache(device, pipelineCache, nullptr);
    for (const auto& [options, sampler] : samplers)
        vkDestroySampler(device, sampler, nullptr);
    vkDestroySemaphore(device, finishedFrames, nullptr);
    vkDestroyPipelineLayout(device, pipelineLayout, nullptr);
    vkDestroyDescriptorPool(device, descriptorPool, nullptr);
    for (VkDescriptorSetLayout layout : setLayouts)
        vkDestroyDescriptorSetLayout(device, layout, nullptr);
    vmaDestroyAllocator(allocator);
    vkDestroyDevice(device, nullptr);
}

Result<> DeviceState::CreateBindings(Device& owner)
{
    constexpr std::string_view Action = "making the shaders' bindings";
    const std::array<VkDescriptorSetLayoutBinding, 2> arrays{
        {{0, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, MaxTextures, VK_SHADER_STAGE_ALL},
         {1, VK_DESCRIPTOR_TYPE_SAMPLER, MaxSamplers, VK_SHADER_STAGE_ALL}}};
    std::array<VkDescriptorBindingFlags, 2> arrayFlags{};
    arrayFlags.fill(VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT | VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT |
                    VK_DESCRIPTOR_BINDING_UPDATE_UNUSED_WHILE_PENDING_BIT);
    const VkDescriptorSetLayoutBindingFlagsCreateInfo flags{
        VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_BINDING_FLAGS_CREATE_INFO, nullptr, 2, arrayFlags.data()};
    const VkDescriptorSetLayoutBinding block{0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1, VK_SHADER_STAGE_ALL};
    const std::array<VkDescriptorSetLayoutCreateInfo, 2> layouts{
        {{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, &flags,
          VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT, 2, arrays.data()},
         {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0, 1, &block}}};
    for (std::size_t index = 0; index < layouts.size(); ++index)
        LN_TRY(Check(vkCreateDescriptorSetLayout(device, &layouts[index], nullptr, &setLayouts[index]), Action));

    const std::array<VkDescriptorPoolSize, 3> sizes{{{VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, MaxTextures},
                                                     {VK_DESCRIPTOR_TYPE_SAMPLER, MaxSamplers},
                                                     {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1}}};
    const VkDescriptorPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                          .flags = VK_DESCRIPTOR_POOL_CREATE_UPDATE_AFTER_BIND_BIT,
                                          .maxSets = 2,
                                          .poolSizeCount = sizes.size(),
                                          .pPoolSizes = sizes.data()};
    LN_TRY(Check(vkCreateDescriptorPool(device, &pool, nullptr, &descriptorPool), Action));
    const VkDescriptorSetAllocateInfo allocation{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr,
                                                 descriptorPool, 2, setLayouts.data()};
    LN_TRY(Check(vkAllocateDescriptorSets(device, &allocation, sets.data()), Action));

    const VkPushConstantRange push{VK_SHADER_STAGE_ALL, 0, MaxPushSize};
    const VkPipelineLayoutCreateInfo layout{
        VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, 2, setLayouts.data(), 1, &push};
    LN_TRY(Check(vkCreatePipelineLayout(device, &layout, nullptr, &pipelineLayout), Action));

    constants = LN_TRY(owner.CreateBuffer(
        {"constants", FramesInFlight * MaxConstantBlocksPerFrame * MaxConstantsSize, MemoryKind::Upload}));
    const VkDescriptorBufferInfo range{buffers[constants].handle, 0, MaxConstantsSize};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = sets[1],
                                     .descriptorCount = 1,
                                     .descriptorType = block.descriptorType,
                                     .pBufferInfo = &range};
    vkUpdateDescriptorSets(device, 1, &write, 0, nullptr);
    return {};
}

void DeviceState::SetName(VkObjectType type, void* object, const char* name) const
{
    const VkDebugUtilsObjectNameInfoEXT label{VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT, nullptr, type,
                                              reinterpret_cast<std::uint64_t>(object), name};
    if (adapter.instance->setObjectName)
        adapter.instance->setObjectName(device, &label);
}

const DeviceInfo& Device::GetInfo() const
{
    return state_->info;
}

std::uint32_t Device::CountValidationMessages() const
{
    return state_->adapter.instance->validationMessages;
}

std::size_t Device::GetMemoryInUse() const
{
    std::array<VmaBudget, VK_MAX_MEMORY_HEAPS> heaps{};
    vmaGetHeapBudgets(state_->allocator, heaps.data());
    std::size_t total = 0;
    for (const VmaBudget& heap : heaps)
        total += heap.statistics.allocationBytes;
    return total;
}
}
