#include "ClientFixture.h"

#include <dlfcn.h>
#include <vulkan/vulkan_core.h>

namespace
{
std::atomic<bool> isDeviceLost = false;
}

/// Stands before the loader's function in this program. A driver's own loss cannot be brought about on purpose.
// NOLINTNEXTLINE(readability-identifier-naming, readability-inconsistent-declaration-parameter-name): Vulkan's
extern "C" [[gnu::visibility("default")]] VkResult vkQueueSubmit2(VkQueue queue, std::uint32_t count,
                                                                  const VkSubmitInfo2* work, VkFence fence)
{
    static const auto Real = reinterpret_cast<PFN_vkQueueSubmit2>(dlsym(RTLD_NEXT, "vkQueueSubmit2"));
    return isDeviceLost ? VK_ERROR_DEVICE_LOST : Real(queue, count, work, fence);
}

namespace lantern
{
TEST_F(ClientTest, ALostDeviceEndsTheGameWithTheCause)
{
    const auto game = Start();
    EXPECT_EQ(Look(*game), "red");
    isDeviceLost = true;
    EXPECT_FALSE(game->RunFrame(Step) && game->RunFrame(Step));
    const Result<> stopped = game->Stop();
    isDeviceLost = false;
    ASSERT_FALSE(stopped);
    EXPECT_THAT(stopped.error().message, testing::HasSubstr("The GPU was lost"));
}
}
