#include "src/Swapchain.h"

#include <algorithm>

namespace lantern::rhi
{
namespace
{
// The picture is already encoded as sRGB, so the copy must not encode it again.
Result<VkSurfaceFormatKHR> ChooseSurfaceFormat(VkPhysicalDevice device, VkSurfaceKHR surface)
{
    const auto formats = Enumerate<VkSurfaceFormatKHR>(vkGetPhysicalDeviceSurfaceFormatsKHR, device, surface);
    for (const VkFormat wanted : {VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_R8G8B8A8_UNORM,
                                  VK_FORMAT_A2R10G10B10_UNORM_PACK32, VK_FORMAT_A2B10G10R10_UNORM_PACK32})
        for (const VkSurfaceFormatKHR& format : formats)
            if (format.format == wanted && format.colorSpace == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                return format;
    return Failure("The display offers no 24-bit or 30-bit colour");
}

VkPresentModeKHR ChoosePresentMode(VkPhysicalDevice device, VkSurfaceKHR surface, bool waitsForVerticalSync)
{
    const auto modes = Enumerate<VkPresentModeKHR>(vkGetPhysicalDeviceSurfacePresentModesKHR, device, surface);
    for (const VkPresentModeKHR wanted : {VK_PRESENT_MODE_MAILBOX_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR})
        if (!waitsForVerticalSync && std::ranges::contains(modes, wanted))
            return wanted;
    return VK_PRESENT_MODE_FIFO_KHR;
}

VkOffset3D ToCorner(std::uint32_t width, std::uint32_t height)
{
    return {static_cast<std::int32_t>(width), static_cast<std::int32_t>(height), 1};
}
}

Swapchain::~Swapchain()
{
    DestroyImages();
}

void Swapchain::DestroyImages()
{
    for (const Image& image : images_)
        vkDestroySemaphore(device_, image.isDrawn, nullptr);
    images_.clear();
    vkDestroySwapchainKHR(device_, std::exchange(handle_, VK_NULL_HANDLE), nullptr);
}

Result<> Swapchain::Rebuild()
{
    LN_TRY(Check(vkDeviceWaitIdle(device_), "resizing the window"));
    const VkSurfaceKHR surface = adapter_.instance->surface;
    const VkSurfaceFormatKHR format = LN_TRY(ChooseSurfaceFormat(adapter_.handle, surface));
    const VkPresentModeKHR mode = ChoosePresentMode(adapter_.handle, surface, waitsForVerticalSync_);
    VkSurfaceCapabilitiesKHR limits;
    LN_TRY(Check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(adapter_.handle, surface, &limits), "measuring the window"));
    extent_ = {std::clamp(requestedSize_.x, limits.minImageExtent.width, limits.maxImageExtent.width),
               std::clamp(requestedSize_.y, limits.minImageExtent.height, limits.maxImageExtent.height)};
    if (extent_.width == 0 || extent_.height == 0)
        return {};

    const std::uint32_t imageCount = std::max(limits.minImageCount, 3U);
    const VkSwapchainCreateInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
        .surface = surface,
        .minImageCount = limits.maxImageCount == 0 ? imageCount : std::min(imageCount, limits.maxImageCount),
        .imageFormat = format.format,
        .imageColorSpace = format.colorSpace,
        .imageExtent = extent_,
        .imageArrayLayers = 1,
        .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
        .preTransform = limits.currentTransform,
        // The lowest bit is "opaque", where that is offered.
        .compositeAlpha =
            static_cast<VkCompositeAlphaFlagBitsKHR>(limits.supportedCompositeAlpha & -limits.supportedCompositeAlpha),
        .presentMode = mode,
        .clipped = VK_TRUE,
        .oldSwapchain = handle_};
    VkSwapchainKHR created = VK_NULL_HANDLE;
    const VkResult result = vkCreateSwapchainKHR(device_, &info, nullptr, &created);
    DestroyImages();
    if (result == VK_ERROR_OUT_OF_DATE_KHR)
        return {};
    LN_TRY(Check(result, "making the window's images"));
    handle_ = created;

    const VkSemaphoreCreateInfo semaphore{VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    for (VkImage image : Enumerate<VkImage>(vkGetSwapchainImagesKHR, device_, handle_))
        LN_TRY(Check(vkCreateSemaphore(device_, &semaphore, nullptr, &images_.emplace_back(image).isDrawn),
                     "making the window's images"));
    isStale_ = false;
    return {};
}

Result<const Swapchain::Image*> Swapchain::Acquire(glm::uvec2 size, bool waitsForVerticalSync, VkSemaphore isAcquired)
{
    isStale_ |= size != requestedSize_ || waitsForVerticalSync != waitsForVerticalSync_;
    requestedSize_ = size;
    waitsForVerticalSync_ = waitsForVerticalSync;
    if (isStale_)
        LN_TRY(Rebuild());
    if (isStale_)
        return nullptr;

    // A compositor may keep a hidden window's images for good.
    constexpr std::uint64_t PatienceNanoseconds = 250'000'000;
    const VkResult result =
        vkAcquireNextImageKHR(device_, handle_, PatienceNanoseconds, isAcquired, VK_NULL_HANDLE, &acquired_);
    isStale_ = result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR;
    if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_TIMEOUT || result == VK_NOT_READY)
        return nullptr;
    if (result != VK_SUBOPTIMAL_KHR)
        LN_TRY(Check(result, "waiting for the window"));
    return &images_[acquired_];
}

void Swapchain::RecordCopy(VkCommandBuffer commands, VkImage picture, glm::uvec2 size) const
{
    const VkImage image = images_[acquired_].handle;
    RecordImageBarrier(commands, image, VK_IMAGE_ASPECT_COLOR_BIT, {CopyTarget.stages}, CopyTarget);
    constexpr VkImageSubresourceLayers Color{VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1};
    const VkImageBlit region{
        Color, {{}, ToCorner(size.x, size.y)}, Color, {{}, ToCorner(extent_.width, extent_.height)}};
    vkCmdBlitImage(commands, picture, CopySource.layout, image, CopyTarget.layout, 1, &region, VK_FILTER_NEAREST);
    RecordImageBarrier(commands, image, VK_IMAGE_ASPECT_COLOR_BIT, CopyTarget,
                       {CopyTarget.stages, VK_ACCESS_2_NONE, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR});
}

Result<> Swapchain::Present(VkQueue queue)
{
    const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                .waitSemaphoreCount = 1,
                                .pWaitSemaphores = &images_[acquired_].isDrawn,
                                .swapchainCount = 1,
                                .pSwapchains = &handle_,
                                .pImageIndices = &acquired_};
    const VkResult result = vkQueuePresentKHR(queue, &info);
    if (result != VK_ERROR_OUT_OF_DATE_KHR && result != VK_SUBOPTIMAL_KHR)
        return Check(result, "showing a frame");
    isStale_ = true;
    return {};
}
}
