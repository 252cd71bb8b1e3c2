#pragma once

#include <lantern/core/Console.h>

namespace lantern::variables
{
inline constexpr ConsoleVariable<float> UiScale{"Ui.Scale", 1, "Makes all of the UI larger or smaller", 0.5, 3};
inline constexpr ConsoleVariable<bool> ShowUi{"Ui.Show", true, "Off, no widget is drawn"};
inline constexpr ConsoleVariable<bool> LogUi{"Ui.Log", false, "Log what ui.list prints, whenever that changes"};
inline constexpr ConsoleVariable<bool> ShowStats{"Ui.Stats", false, "Show what each frame costs; F3 switches it"};
}
