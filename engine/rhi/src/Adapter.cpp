#include "src/Adapter.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>
#include <array>

namespace lantern::rhi
{
namespace
{
struct Features
{
    Features() = default;
    Features(const Features&) = delete;
    Features& operator=(const Features&) = delete;

    // One list serves both to check a device and to switch the features on.
    auto ListRequired()
    {
        return std::to_array<std::pair<const char*, VkBool32*>>({
            {"depth clamping", &base.features.depthClamp},
            {"multiple indirect draws", &base.features.multiDrawIndirect},
            {"indirect instance offsets", &base.features.drawIndirectFirstInstance},
            {"anisotropic filtering", &base.features.samplerAnisotropy},
            {"texture arrays", &base.features.shaderSampledImageArrayDynamicIndexing},
            {"unsized descriptor arrays", &v12.runtimeDescriptorArray},
            {"partly bound descriptors", &v12.descriptorBindingPartiallyBound},
            {"textures added after binding", &v12.descriptorBindingSampledImageUpdateAfterBind},
            {"textures added during a frame", &v12.descriptorBindingUpdateUnusedWhilePending},
            {"buffer addresses", &v12.bufferDeviceAddress},
            {"timeline semaphores", &v12.timelineSemaphore},
            {"dynamic rendering", &v13.dynamicRendering},
            {"synchronization2", &v13.synchronization2},
            {"maintenance4", &v13.maintenance4},
            {"helper invocations", &v13.shaderDemoteToHelperInvocation},
        });
    }

    VkPhysicalDeviceVulkan13Features v13{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
    VkPhysicalDeviceVulkan12Features v12{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, &v13};
    VkPhysicalDeviceFeatures2 base{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &v12};
};

int Rank(VkPhysicalDeviceType type)
{
    switch (type)
    {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU: return 3;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU: return 2;
    case VK_PHYSICAL_DEVICE_TYPE_CPU: return 0;
    default: return 1;
    }
}

bool CanPresent(VkPhysicalDevice device, std::uint32_t family, VkSurfaceKHR surface)
{
    const auto isSwapchain = [](const VkExtensionProperties& extension) {
        return std::string_view(extension.extensionName) == VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    };
    VkBool32 canPresent = VK_FALSE;
    vkGetPhysicalDeviceSurfaceSupportKHR(device, family, surface, &canPresent);
    return canPresent &&
           std::ranges::any_of(Enumerate<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, device, nullptr),
                               isSwapchain);
}

Result<Adapter> Inspect(VkPhysicalDevice device, VkSurfaceKHR surface)
{
    Adapter adapter{.handle = device};
    vkGetPhysicalDeviceProperties(device, &adapter.properties);
    const std::string_view name = adapter.properties.deviceName;
    if (adapter.properties.apiVersion < VK_API_VERSION_1_3)
        return Failure("{} has a driver older than Vulkan 1.3", name);

    Features features;
    vkGetPhysicalDeviceFeatures2(device, &features.base);
    for (const auto& [feature, isPresent] : features.ListRequired())
        if (!*isPresent)
            return Failure("{} lacks {}", name, feature);

    const auto families = Enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, device);
    constexpr VkQueueFlags Needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    for (; adapter.queueFamily < families.size(); ++adapter.queueFamily)
        if ((families[adapter.queueFamily].queueFlags & Needed) == Needed &&
            (!surface || CanPresent(device, adapter.queueFamily, surface)))
            return adapter;
    return Failure("{} cannot draw{}", name, surface ? " to this display" : "");
}

Result<Adapter> ChooseAmongDrivers(const DeviceOptions& options, const std::optional<std::string>& driverFile)
{
    std::unique_ptr<Instance> instance = LN_TRY(Instance::Create(options, driverFile));
    Adapter best;
    std::vector<std::string> reasons;
    for (VkPhysicalDevice device : Enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance->handle))
    {
        Result<Adapter> adapter = Inspect(device, instance->surface);
        if (!adapter)
            reasons.push_back(adapter.error().message);
        else if (options.forcesSoftware && !adapter->IsSoftware())
            reasons.push_back(Format("{} is no software driver", adapter->properties.deviceName));
        else if (!best.handle || Rank(adapter->properties.deviceType) > Rank(best.properties.deviceType))
            best = std::move(*adapter);
    }
    if (!best.handle)
        return Failure("{}", reasons.empty() ? "the drivers found no device" : Join(reasons, "; "));
    best.instance = std::move(instance);
    return best;
}
}

Result<Adapter> Adapter::Choose(const DeviceOptions& options)
{
    const std::optional<std::string> softwareDriver = os::GetEnvironment("LANTERN_SOFTWARE_VULKAN");
    Result<Adapter> adapter = ChooseAmongDrivers(options, options.forcesSoftware ? softwareDriver : std::nullopt);
    if (!adapter && adapter.error().kind == ErrorKind::BadInput)
        return adapter;

    const std::string reason = adapter ? "the drivers found none" : adapter.error().message;
    if (!adapter && softwareDriver && !options.forcesSoftware)
        adapter = ChooseAmongDrivers(options, softwareDriver);
    if (!adapter)
        return Failure("Nothing can draw: {}. Install a Vulkan 1.3 driver for the GPU, or Mesa's lavapipe{}", reason,
                       softwareDriver ? Format(" ({}: {})", *softwareDriver, adapter.error().message) : "");

    if (adapter->IsSoftware() && !options.forcesSoftware)
        LogWarning("No usable GPU ({}): drawing in software with lavapipe, which is slow", reason);
    LogInfo("Drawing with {}", adapter->properties.deviceName);
    return adapter;
}

Result<VkDevice> Adapter::CreateDevice() const
{
    Features features;
    for (const auto& [feature, isEnabled] : features.ListRequired())
        *isEnabled = VK_TRUE;
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = queueFamily,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const char* swapchain = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &features.base,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = instance->surface ? 1U : 0U,
                                  .ppEnabledExtensionNames = &swapchain};
    VkDevice device = VK_NULL_HANDLE;
    LN_TRY(Check(vkCreateDevice(handle, &info, nullptr, &device), "opening the GPU"));
    return device;
}
}
