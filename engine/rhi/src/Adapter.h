#pragma once

#include "src/Instance.h"

namespace lantern::rhi
{
/// A physical device that can run the renderer.
struct Adapter
{
    /// The best GPU, else the software driver. The error says why each one was passed over.
    [[nodiscard]] static Result<Adapter> Choose(const DeviceOptions& options);
    [[nodiscard]] Result<VkDevice> CreateDevice() const;
    [[nodiscard]] bool IsSoftware() const { return properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU; }

    std::unique_ptr<Instance> instance;
    VkPhysicalDevice handle = VK_NULL_HANDLE;
    VkPhysicalDeviceProperties properties{};
    std::uint32_t queueFamily = 0;
};
}
