#pragma once

#include <lantern/core/Console.h>

namespace lantern::variables
{
inline constexpr ConsoleVariable<std::string_view> Quality{"Render.Quality", "Auto", "Auto, Low, Medium or High"};
inline constexpr ConsoleVariable<bool> VSync{"Render.VSync", true, "Show frames in step with the display"};
inline constexpr ConsoleVariable<bool> SkipFrames{"Render.SkipFrames", false,
                                                  "Play on without a picture while the renderer is busy"};
inline constexpr ConsoleVariable<bool> ShowCollision{"Render.ShowCollision", false,
                                                     "Outline the bodies near the camera"};
inline constexpr ConsoleVariable<bool> ShowNavigation{"Render.ShowNavigation", false, "Outline the navmesh"};
inline constexpr ConsoleVariable<bool> Validation{"Render.Validation", false,
                                                  "At start: run Vulkan's validation, and fail the run on any message"};
inline constexpr ConsoleVariable<bool> Software{"Render.Software", false, "At start: use lavapipe, even with a GPU"};
inline constexpr ConsoleVariable<int> MemoryLimit{"Render.MemoryLimit", 0, "At start: MiB of GPU memory; 0 is all", 0,
                                                  1e6};
}
