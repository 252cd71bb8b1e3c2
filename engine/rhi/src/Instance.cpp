#include "src/Instance.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>

#include <vulkan/vulkan_wayland.h>

// Vulkan's header wants three names from Xlib's, which would also bring a few hundred macros.
namespace xlib
{
struct Display;
using Window = unsigned long;
using VisualID = unsigned long;
#include <vulkan/vulkan_xlib.h>
}

namespace lantern::rhi
{
namespace
{
constexpr const char* ValidationLayer = "VK_LAYER_KHRONOS_validation";

// The loader takes its search paths from the environment only.
class ScopedVariable
{
public:
    ScopedVariable(const char* name, const std::optional<std::string>& value)
        : name_(value ? name : nullptr), previous_(os::GetEnvironment(name))
    {
        if (name_)
            os::SetEnvironment(name_, value);
    }
    ~ScopedVariable()
    {
        if (name_)
            os::SetEnvironment(name_, previous_);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    const char* name_;
    std::optional<std::string> previous_;
};

// A loader that is not the system's does not search the layers that were installed with it.
std::optional<std::string> FindLayersBesideLoader()
{
    if (os::GetEnvironment("VK_ADD_LAYER_PATH"))
        return std::nullopt;
    for (const std::string& library : os::ListLoadedLibraries())
        if (GetFileName(library).starts_with("libvulkan.so"))
            return JoinPath(GetParentPath(library), "../share/vulkan/explicit_layer.d");
    return std::nullopt;
}

bool HasValidationLayer()
{
    return std::ranges::any_of(
        Enumerate<VkLayerProperties>(vkEnumerateInstanceLayerProperties),
        [](const VkLayerProperties& layer) { return std::string_view(layer.layerName) == ValidationLayer; });
}

VkBool32 OnValidationMessage(VkDebugUtilsMessageSeverityFlagBitsEXT, VkDebugUtilsMessageTypeFlagsEXT,
                             const VkDebugUtilsMessengerCallbackDataEXT* message, void* instance)
{
    const std::string_view id = message->pMessageIdName ? message->pMessageIdName : "";
    // The loader's remarks are about drivers that it passed over, and not about this program.
    if (id == "Loader Message")
    {
        LogDebug("Vulkan loader: {}", message->pMessage);
        return VK_FALSE;
    }
    ++static_cast<Instance*>(instance)->validationMessages;
    LogError("Vulkan validation: {}: {}", id, message->pMessage);
    return VK_FALSE;
}

template <class Function>
Function FindFunction(VkInstance instance, const char* name)
{
    return reinterpret_cast<Function>(vkGetInstanceProcAddr(instance, name));
}

VkResult CreateSurface(Instance& instance, const Surface& surface)
{
    if (surface.system == Surface::System::X11)
    {
        const xlib::VkXlibSurfaceCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_XLIB_SURFACE_CREATE_INFO_KHR,
                                                    .dpy = static_cast<xlib::Display*>(surface.display),
                                                    .window = surface.window};
        return FindFunction<xlib::PFN_vkCreateXlibSurfaceKHR>(instance.handle, "vkCreateXlibSurfaceKHR")(
            instance.handle, &info, nullptr, &instance.surface);
    }
    const VkWaylandSurfaceCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_WAYLAND_SURFACE_CREATE_INFO_KHR,
                                             .display = static_cast<wl_display*>(surface.display),
                                             .surface = reinterpret_cast<wl_surface*>(surface.window)};
    return FindFunction<PFN_vkCreateWaylandSurfaceKHR>(instance.handle, "vkCreateWaylandSurfaceKHR")(
        instance.handle, &info, nullptr, &instance.surface);
}
}

Result<std::unique_ptr<Instance>> Instance::Create(const DeviceOptions& options,
                                                   const std::optional<std::string>& driverFile)
{
    const ScopedVariable drivers("VK_DRIVER_FILES", driverFile);
    const ScopedVariable layers("VK_ADD_LAYER_PATH", options.validates ? FindLayersBesideLoader() : std::nullopt);
    if (options.validates && !HasValidationLayer())
        return BadInput("Validation was asked for, but the layer {} is not installed", ValidationLayer);

    const bool hasSurface = options.surface.system != Surface::System::None;
    std::vector<const char*> extensions;
    if (hasSurface)
        extensions = {VK_KHR_SURFACE_EXTENSION_NAME, options.surface.system == Surface::System::X11
                                                         ? VK_KHR_XLIB_SURFACE_EXTENSION_NAME
                                                         : VK_KHR_WAYLAND_SURFACE_EXTENSION_NAME};
    if (options.validates)
        extensions.insert(extensions.end(), {VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_LAYER_SETTINGS_EXTENSION_NAME});

    auto instance = std::make_unique<Instance>();
    const VkDebugUtilsMessengerCreateInfoEXT messenger{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity =
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = OnValidationMessage,
        .pUserData = instance.get()};
    const VkBool32 on = VK_TRUE;
    const VkLayerSettingEXT synchronisation{ValidationLayer, "validate_sync", VK_LAYER_SETTING_TYPE_BOOL32_EXT, 1, &on};
    const VkLayerSettingsCreateInfoEXT settings{VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT, &messenger, 1,
                                                &synchronisation};
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pEngineName = "Lantern", .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                    .pNext = options.validates ? &settings : nullptr,
                                    .pApplicationInfo = &application,
                                    .enabledLayerCount = options.validates ? 1U : 0U,
                                    .ppEnabledLayerNames = &ValidationLayer,
                                    .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
                                    .ppEnabledExtensionNames = extensions.data()};
    LN_TRY(Check(vkCreateInstance(&info, nullptr, &instance->handle),
                 hasSurface ? "starting Vulkan for a window" : "starting Vulkan"));

    const VkInstance handle = instance->handle;
    if (options.validates)
    {
        instance->setObjectName =
            FindFunction<PFN_vkSetDebugUtilsObjectNameEXT>(handle, "vkSetDebugUtilsObjectNameEXT");
        const auto create = FindFunction<PFN_vkCreateDebugUtilsMessengerEXT>(handle, "vkCreateDebugUtilsMessengerEXT");
        LN_TRY(Check(create(handle, &messenger, nullptr, &instance->messenger), "starting validation"));
    }
    if (hasSurface)
        LN_TRY(Check(CreateSurface(*instance, options.surface), "attaching to the window"));
    return instance;
}

Instance::~Instance()
{
    if (surface)
        vkDestroySurfaceKHR(handle, surface, nullptr);
    if (messenger)
        FindFunction<PFN_vkDestroyDebugUtilsMessengerEXT>(handle, "vkDestroyDebugUtilsMessengerEXT")(handle, messenger,
                                                                                                     nullptr);
    vkDestroyInstance(handle, nullptr);
}
}
