#include "src/DeviceState.h"

#include <algorithm>

namespace lantern::rhi
{
namespace
{
VmaAllocationCreateInfo DescribeMemory(MemoryKind kind)
{
    if (kind == MemoryKind::Gpu)
        return {.usage = VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE};
    const VmaAllocationCreateFlags access = kind == MemoryKind::Upload
                                                ? VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT
                                                : VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
    return {.flags = access | VMA_ALLOCATION_CREATE_MAPPED_BIT,
            .usage = VMA_MEMORY_USAGE_AUTO_PREFER_HOST,
            .requiredFlags = VK_MEMORY_PROPERTY_HOST_COHERENT_BIT};
}

VkImageUsageFlags GetImageUsage(const TextureOptions& options)
{
    VkImageUsageFlags usage = VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    if (options.isTarget)
        usage = GetAspect(options.format) == VK_IMAGE_ASPECT_DEPTH_BIT ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                                                       : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    return options.samples == 1 ? usage | VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT : usage;
}

VkSamplerAddressMode ToAddressMode(Wrap wrap)
{
    if (wrap == Wrap::Clamp)
        return VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    return wrap == Wrap::Mirror ? VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT : VK_SAMPLER_ADDRESS_MODE_REPEAT;
}

void PublishToShaders(const DeviceState& state, std::uint32_t index, const VkDescriptorImageInfo& item)
{
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = state.sets[0],
                                     .dstBinding = item.sampler ? 1U : 0U,
                                     .dstArrayElement = index,
                                     .descriptorCount = 1,
                                     .descriptorType =
                                         item.sampler ? VK_DESCRIPTOR_TYPE_SAMPLER : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
                                     .pImageInfo = &item};
    vkUpdateDescriptorSets(state.device, 1, &write, 0, nullptr);
}

void Destroy(DeviceState& state, BufferId id)
{
    const BufferRecord buffer = state.buffers.Take(id);
    vmaDestroyBuffer(state.allocator, buffer.handle, buffer.allocation);
}

void DestroyImage(const DeviceState& state, const TextureRecord& texture)
{
    vkDestroyImageView(state.device, texture.view, nullptr);
    for (VkImageView view : texture.faceViews)
        vkDestroyImageView(state.device, view, nullptr);
    vmaDestroyImage(state.allocator, texture.handle, texture.allocation);
}

Result<> CreateViews(const DeviceState& state, TextureRecord& record, std::string_view action)
{
    const TextureOptions& options = record.options;
    const VkImageAspectFlags aspect = GetAspect(options.format);
    VkImageViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                               .image = record.handle,
                               .viewType = options.isCube ? VK_IMAGE_VIEW_TYPE_CUBE : VK_IMAGE_VIEW_TYPE_2D,
                               .format = ToVulkan(options.format),
                               .subresourceRange = {aspect, 0, options.mipCount, 0, VK_REMAINING_ARRAY_LAYERS}};
    LN_TRY(Check(vkCreateImageView(state.device, &info, nullptr, &record.view), action));
    info.viewType = VK_IMAGE_VIEW_TYPE_2D;
    for (std::uint32_t index = 0; options.isCube && index < options.mipCount * 6; ++index)
    {
        info.subresourceRange = {aspect, index / 6, 1, index % 6, 1};
        LN_TRY(Check(vkCreateImageView(state.device, &info, nullptr, &record.faceViews.emplace_back()), action));
    }
    return {};
}

Result<TextureRecord> CreateImage(const DeviceState& state, const TextureOptions& options)
{
    const glm::uvec2 size = options.size;
    if (std::min(size.x, size.y) == 0 || std::max(size.x, size.y) > state.info.maxTextureSize)
        return BadInput("{}: a size of {}x{} is outside this GPU's range of 1 to {}", options.name, size.x, size.y,
                        state.info.maxTextureSize);
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .flags = options.isCube ? VkImageCreateFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
                                 .imageType = VK_IMAGE_TYPE_2D,
                                 .format = ToVulkan(options.format),
                                 .extent = {size.x, size.y, 1},
                                 .mipLevels = options.mipCount,
                                 .arrayLayers = options.isCube ? 6U : 1U,
                                 .samples = static_cast<VkSampleCountFlagBits>(options.samples),
                                 .usage = GetImageUsage(options)};
    const VmaAllocationCreateInfo memory = DescribeMemory(MemoryKind::Gpu);
    const std::string action = Format("making room for {} ({}x{})", options.name, size.x, size.y);
    TextureRecord record{.options = options};
    record.options.name = "a target";
    LN_TRY(Check(vmaCreateImage(state.allocator, &info, &memory, &record.handle, &record.allocation, nullptr), action));
    state.SetName(VK_OBJECT_TYPE_IMAGE, record.handle, options.name);
    if (Result<> viewed = CreateViews(state, record, action); !viewed)
    {
        DestroyImage(state, record);
        return std::unexpected(std::move(viewed).error());
    }
    return record;
}

void PublishTexture(DeviceState& state, TextureId id)
{
    if (const TextureRecord& record = state.textures[id]; record.options.samples == 1)
        PublishToShaders(state, std::to_underlying(id),
                         {VK_NULL_HANDLE, record.view, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL});
}

Result<VkSampler> CreateSampler(const DeviceState& state, const SamplerOptions& options)
{
    const bool isSharpened = options.isForSurfaces && state.anisotropy > 1;
    const VkFilter filter = options.isNearest ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
    const VkSamplerCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
        .magFilter = filter,
        .minFilter = filter,
        .mipmapMode =
            options.blendsMips || isSharpened ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
        .addressModeU = ToAddressMode(options.wrapU),
        .addressModeV = ToAddressMode(options.wrapV),
        .anisotropyEnable = isSharpened && !options.isNearest,
        .maxAnisotropy = std::min<float>(state.anisotropy, state.adapter.properties.limits.maxSamplerAnisotropy),
        .compareEnable = options.comparesDepth,
        .compareOp = VK_COMPARE_OP_GREATER_OR_EQUAL,
        .maxLod = options.usesMips ? VK_LOD_CLAMP_NONE : 0};
    VkSampler sampler = VK_NULL_HANDLE;
    LN_TRY(Check(vkCreateSampler(state.device, &info, nullptr, &sampler), "making a sampler"));
    return sampler;
}

void Destroy(DeviceState& state, TextureId id)
{
    DestroyImage(state, state.textures.Take(id));
}

void Destroy(DeviceState& state, PipelineId id)
{
    vkDestroyPipeline(state.device, state.pipelines.Take(id).handle, nullptr);
}
}

Result<Buffer> Device::CreateBuffer(const BufferOptions& options)
{
    const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                  .size = std::max<std::size_t>(options.size, 16),
                                  .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                                           VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                                           VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
                                           VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT |
                                           VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT};
    const VmaAllocationCreateInfo memory = DescribeMemory(options.memory);
    BufferRecord buffer;
    VmaAllocationInfo allocated{};
    const VkResult result = vmaCreateBufferWithAlignment(state_->allocator, &info, &memory, 16, &buffer.handle,
                                                         &buffer.allocation, &allocated);
    LN_TRY(Check(result, Format("making room for {} ({} KiB)", options.name, options.size >> 10U)));
    const VkBufferDeviceAddressInfo address{VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, nullptr, buffer.handle};
    buffer.address = vkGetBufferDeviceAddress(state_->device, &address);
    buffer.mapping = static_cast<std::byte*>(allocated.pMappedData);
    state_->SetName(VK_OBJECT_TYPE_BUFFER, buffer.handle, options.name);
    return Buffer(*this, state_->buffers.Add(buffer));
}

Result<Texture> Device::CreateTexture(const TextureOptions& options)
{
    if (state_->textures.Count() + 1 >= MaxTextures)
        return Failure("{}: {} textures are loaded, which is the limit", options.name, state_->textures.Count());
    Texture texture(*this, state_->textures.Add(LN_TRY(CreateImage(*state_, options))));
    PublishTexture(*state_, texture);
    return texture;
}

Result<> Device::Resize(TextureId target, glm::uvec2 size)
{
    LN_TRY(WaitUntilIdle());
    TextureRecord& record = state_->textures[target];
    TextureOptions options = record.options;
    options.size = size;
    DestroyImage(*state_, std::exchange(record, LN_TRY(CreateImage(*state_, options))));
    PublishTexture(*state_, target);
    return {};
}

Result<SamplerId> Device::GetSampler(const SamplerOptions& options)
{
    auto& samplers = state_->samplers;
    for (std::uint32_t index = 0; index < samplers.size(); ++index)
        if (samplers[index].first == options)
            return SamplerId{index + 1};
    if (samplers.size() + 1 >= MaxSamplers)
        return Failure("{} kinds of sampler are in use, which is the limit", samplers.size());

    VkSampler sampler = LN_TRY(CreateSampler(*state_, options));
    samplers.emplace_back(options, sampler);
    PublishToShaders(*state_, samplers.size(), {sampler});
    return static_cast<SamplerId>(samplers.size());
}

Result<> Device::SetAnisotropy(std::uint8_t anisotropy)
{
    LN_TRY(WaitUntilIdle());
    state_->anisotropy = anisotropy;
    for (std::uint32_t id = 1; auto& [options, sampler] : state_->samplers)
    {
        vkDestroySampler(state_->device, std::exchange(sampler, LN_TRY(CreateSampler(*state_, options))), nullptr);
        PublishToShaders(*state_, id++, {sampler});
    }
    return {};
}

glm::uvec2 Device::GetSize(TextureId texture) const
{
    return state_->textures[texture].options.size;
}

Address Device::GetAddress(BufferId buffer) const
{
    return state_->buffers[buffer].address;
}

std::byte* Device::GetMapping(BufferId buffer) const
{
    return state_->buffers[buffer].mapping;
}

void Device::Release(BufferId buffer)
{
    state_->released.push_back({state_->frame, buffer});
}

void Device::Release(TextureId texture)
{
    state_->released.push_back({state_->frame, texture});
}

void Device::Release(PipelineId pipeline)
{
    state_->released.push_back({state_->frame, pipeline});
}

void DeviceState::DestroyReleased(std::uint64_t finishedFrame)
{
    const auto end = std::ranges::upper_bound(released, finishedFrame, {}, &ReleasedResource::lastFrame);
    for (const ReleasedResource& resource : std::span(released.begin(), end))
        std::visit([this](auto id) { Destroy(*this, id); }, resource.id);
    released.erase(released.begin(), end);
}
}
