#pragma once

#include <string_view>

/// The built-in animated humanoid: 1.76 m tall, with its feet at the origin, facing Forward. Its suit is white, for a
/// mesh's colour to tint. docs/animation.md lists its clips and joints.
namespace lantern::figure
{
inline constexpr std::string_view ModelPath = "/Engine/Models/Figure";
inline constexpr std::string_view StateMachinePath = "/Engine/Animation/Figure";
}
