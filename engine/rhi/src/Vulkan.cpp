#include "src/Vulkan.h"

namespace lantern::rhi
{
Result<> Check(VkResult result, std::string_view action)
{
    switch (result)
    {
    case VK_SUCCESS: return {};
    case VK_ERROR_OUT_OF_DEVICE_MEMORY:
        return Failure("The GPU ran out of memory while {}; close other programs or lower the quality", action);
    case VK_ERROR_OUT_OF_HOST_MEMORY: return Failure("The graphics driver ran out of memory while {}", action);
    case VK_ERROR_DEVICE_LOST:
        return Failure("The GPU was lost while {}: its driver was reset, or it was removed", action);
    case VK_ERROR_SURFACE_LOST_KHR: return Failure("The window was lost while {}", action);
    case VK_ERROR_INCOMPATIBLE_DRIVER: return Failure("no Vulkan driver is installed");
    case VK_ERROR_EXTENSION_NOT_PRESENT: return Failure("the driver lacks an extension needed for {}", action);
    default: return Failure("Vulkan reported error {} while {}", static_cast<int>(result), action);
    }
}

VkFormat ToVulkan(PixelFormat format)
{
    switch (format)
    {
    case PixelFormat::None: break;
    case PixelFormat::Rgba8: return VK_FORMAT_R8G8B8A8_UNORM;
    case PixelFormat::Rgba8Srgb: return VK_FORMAT_R8G8B8A8_SRGB;
    case PixelFormat::Bgra8: return VK_FORMAT_B8G8R8A8_UNORM;
    case PixelFormat::Rg16Float: return VK_FORMAT_R16G16_SFLOAT;
    case PixelFormat::Rgb9E5: return VK_FORMAT_E5B9G9R9_UFLOAT_PACK32;
    case PixelFormat::Rgba16Float: return VK_FORMAT_R16G16B16A16_SFLOAT;
    case PixelFormat::Depth16: return VK_FORMAT_D16_UNORM;
    case PixelFormat::Depth32: return VK_FORMAT_D32_SFLOAT;
    }
    return VK_FORMAT_UNDEFINED;
}

std::size_t GetPixelSize(PixelFormat format)
{
    if (format == PixelFormat::Rgba16Float)
        return 8;
    return format == PixelFormat::Depth16 ? 2 : 4;
}

VkImageAspectFlags GetAspect(PixelFormat format)
{
    const bool isDepth = format == PixelFormat::Depth16 || format == PixelFormat::Depth32;
    return isDepth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

void RecordImageBarrier(VkCommandBuffer commands, VkImage image, VkImageAspectFlags aspect, const ImageUse& before,
                        const ImageUse& after)
{
    const VkImageMemoryBarrier2 barrier{
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
        .srcStageMask = before.stages,
        .srcAccessMask = before.access,
        .dstStageMask = after.stages,
        .dstAccessMask = after.access,
        .oldLayout = before.layout,
        .newLayout = after.layout,
        .image = image,
        .subresourceRange = {aspect, 0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS}};
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .imageMemoryBarrierCount = 1, .pImageMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(commands, &dependency);
}
}
