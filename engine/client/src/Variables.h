#pragma once

#include <lantern/core/Console.h>

namespace lantern::variables
{
inline constexpr ConsoleVariable<int> WindowWidth{"Window.Width", 1280, "At start, unless --size is given", 1, 16384};
inline constexpr ConsoleVariable<int> WindowHeight{"Window.Height", 720, "At start, unless --size is given", 1, 16384};
inline constexpr ConsoleVariable<std::string_view> WindowTitle{"Window.Title", "",
                                                               "At start; empty is the project's name"};
inline constexpr ConsoleVariable<bool> FullScreen{"Window.FullScreen", false, "Fill the display"};
inline constexpr ConsoleVariable<bool> OffScreen{"Window.OffScreen", false,
                                                 "At start: open no window, even on a display"};
inline constexpr ConsoleVariable<bool> CaptureMouse{"Window.CaptureMouse", true,
                                                    "At start: the game steers with the mouse"};
}
