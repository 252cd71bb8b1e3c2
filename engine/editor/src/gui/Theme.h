#pragma once

#include <imgui.h>

/// Cool, dark greys that leave the colour to the scene, and one warm accent for what is chosen.
namespace lantern::editor::theme
{
inline constexpr float FontSize = 18;

inline constexpr ImU32 Frame = IM_COL32(18, 19, 23, 255);
inline constexpr ImU32 Panel = IM_COL32(32, 34, 40, 255);
inline constexpr ImU32 Field = IM_COL32(21, 22, 27, 255);
inline constexpr ImU32 Control = IM_COL32(50, 53, 62, 255);
inline constexpr ImU32 Hover = IM_COL32(66, 70, 82, 255);
inline constexpr ImU32 Text = IM_COL32(224, 226, 232, 255);
inline constexpr ImU32 Dim = IM_COL32(146, 151, 164, 255);
inline constexpr ImU32 Accent = IM_COL32(255, 176, 59, 255);
inline constexpr ImU32 Chosen = IM_COL32(110, 78, 32, 255);
inline constexpr ImU32 Good = IM_COL32(112, 207, 128, 255);
inline constexpr ImU32 Warning = IM_COL32(240, 205, 96, 255);
inline constexpr ImU32 Error = IM_COL32(255, 118, 108, 255);
inline constexpr ImU32 Axes[] = {IM_COL32(235, 84, 84, 255), IM_COL32(122, 208, 84, 255), IM_COL32(84, 146, 250, 255)};

[[nodiscard]] constexpr ImU32 WithAlpha(ImU32 color, unsigned alpha)
{
    return (color & 0xFFFFFFU) | alpha << 24U;
}

void Apply(float scale);
}
