#pragma once

#include "src/Adapter.h"

#include <vector>

namespace lantern::rhi
{
/// The window's images. A finished picture is copied into one, so nothing else depends on their size or format.
class Swapchain
{
public:
    struct Image
    {
        VkImage handle = VK_NULL_HANDLE;
        VkSemaphore isDrawn = VK_NULL_HANDLE;
    };

    Swapchain(const Adapter& adapter, VkDevice device) : adapter_(adapter), device_(device) {}
    ~Swapchain();
    Swapchain(const Swapchain&) = delete;
    Swapchain& operator=(const Swapchain&) = delete;

    /// Null while the window takes no picture. Otherwise the semaphore will be signalled, and Present must follow.
    [[nodiscard]] Result<const Image*> Acquire(glm::uvec2 size, bool waitsForVerticalSync, VkSemaphore isAcquired);
    /// Into the acquired image, from one that is a CopySource.
    void RecordCopy(VkCommandBuffer commands, VkImage picture, glm::uvec2 size) const;
    [[nodiscard]] Result<> Present(VkQueue queue);

private:
    Result<> Rebuild();
    void DestroyImages();

    const Adapter& adapter_;
    VkDevice device_;
    VkSwapchainKHR handle_ = VK_NULL_HANDLE;
    std::vector<Image> images_;
    std::uint32_t acquired_ = 0;
    VkExtent2D extent_{};
    glm::uvec2 requestedSize_{0};
    bool waitsForVerticalSync_ = true;
    bool isStale_ = true;
};
}
