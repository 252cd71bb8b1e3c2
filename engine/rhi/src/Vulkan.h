#pragma once

#include <lantern/core/Result.h>
#include <lantern/rhi/detail/Types.h>

#include <string_view>
#include <vector>

#include <vulkan/vulkan_core.h>

namespace lantern::rhi
{
/// Explains a failed call to a player. `action` completes "while ...".
[[nodiscard]] Result<> Check(VkResult result, std::string_view action);

[[nodiscard]] VkFormat ToVulkan(PixelFormat format);
[[nodiscard]] std::size_t GetPixelSize(PixelFormat format);
[[nodiscard]] VkImageAspectFlags GetAspect(PixelFormat format);

/// Runs one of the calls that give first a count and then a list.
template <class Item, class Function, class... Args>
[[nodiscard]] std::vector<Item> Enumerate(Function function, Args... arguments)
{
    std::uint32_t count = 0;
    function(arguments..., &count, nullptr);
    std::vector<Item> items(count);
    function(arguments..., &count, items.data());
    items.resize(count);
    return items;
}

/// What is being done with an image.
struct ImageUse
{
    VkPipelineStageFlags2 stages = VK_PIPELINE_STAGE_2_NONE;
    VkAccessFlags2 access = VK_ACCESS_2_NONE;
    VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;
};

inline constexpr ImageUse ShaderSource{VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT |
                                           VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
                                       VK_ACCESS_2_SHADER_SAMPLED_READ_BIT, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
inline constexpr ImageUse CopySource{VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_READ_BIT,
                                     VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
inline constexpr ImageUse CopyTarget{VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_WRITE_BIT,
                                     VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};

void RecordImageBarrier(VkCommandBuffer commands, VkImage image, VkImageAspectFlags aspect, const ImageUse& before,
                        const ImageUse& after);
}
