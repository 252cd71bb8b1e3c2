#pragma once

#include "src/Vulkan.h"

#include <lantern/rhi/detail/Device.h>

#include <atomic>
#include <memory>
#include <optional>
#include <string>

namespace lantern::rhi
{
/// The connection to the drivers, with the validation layer and the window's surface.
struct Instance
{
    /// `driverFile` names the only driver to load; without it the system's are loaded.
    [[nodiscard]] static Result<std::unique_ptr<Instance>> Create(const DeviceOptions& options,
                                                                  const std::optional<std::string>& driverFile);
    ~Instance();

    VkInstance handle = VK_NULL_HANDLE;
    VkDebugUtilsMessengerEXT messenger = VK_NULL_HANDLE;
    PFN_vkSetDebugUtilsObjectNameEXT setObjectName = nullptr;
    VkSurfaceKHR surface = VK_NULL_HANDLE;
    std::atomic<std::uint32_t> validationMessages = 0;
};
}
