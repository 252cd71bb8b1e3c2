#include "src/DeviceState.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>

namespace lantern::rhi
{
namespace
{
constexpr std::size_t MaxPipelineCacheSize = std::size_t{256} << 20U;

// Drivers trust what they are given, so it is given only to the one that wrote it, and only whole.
std::string DescribePipelineCache(const VkPhysicalDeviceProperties& device, std::string_view data)
{
    std::string header = Format("Lantern pipelines 1 {:x} {:x} {:x} {:x} ", device.vendorID, device.deviceID,
                                device.driverVersion, std::hash<std::string_view>()(data));
    for (const std::uint8_t byte : device.pipelineCacheUUID)
        header += Format("{:02x}", byte);
    return header + "\n";
}
}

Result<> DeviceState::LoadPipelineCache()
{
    const std::string file =
        pipelineCacheFile.empty() ? "" : ReadFile(pipelineCacheFile, MaxPipelineCacheSize).value_or("");
    std::string_view data = std::string_view(file).substr(file.find('\n') + 1);
    if (!file.starts_with(DescribePipelineCache(adapter.properties, data)))
        data = {};
    const VkPipelineCacheCreateInfo cache{VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO, nullptr, 0, data.size(),
                                          data.data()};
    return Check(vkCreatePipelineCache(device, &cache, nullptr, &pipelineCache), "opening the cache of shaders");
}

void DeviceState::SavePipelineCache() const
{
    std::size_t size = 0;
    if (!pipelineCache || pipelineCacheFile.empty() ||
        vkGetPipelineCacheData(device, pipelineCache, &size, nullptr) != VK_SUCCESS)
        return;
    std::string data(size, '\0');
    if (vkGetPipelineCacheData(device, pipelineCache, &size, data.data()) != VK_SUCCESS)
        return;
    data.resize(size);
    if (const Result<> saved = WriteFile(pipelineCacheFile, DescribePipelineCache(adapter.properties, data) + data);
        !saved)
        LogWarning("Shaders will be compiled again at the next start: {}", saved.error().message);
}
}
