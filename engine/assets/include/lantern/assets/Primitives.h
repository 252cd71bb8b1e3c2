#pragma once

#include <string_view>

/// The content paths of the built-in models. Each is centred, fits a cube of 1 m, and has one white material.
namespace lantern::shapes
{
inline constexpr std::string_view Cube = "/Engine/Shapes/Cube";
inline constexpr std::string_view Sphere = "/Engine/Shapes/Sphere";
inline constexpr std::string_view Capsule = "/Engine/Shapes/Capsule"; ///< The exception: it is 2 m tall.
inline constexpr std::string_view Cylinder = "/Engine/Shapes/Cylinder";
inline constexpr std::string_view Cone = "/Engine/Shapes/Cone";   ///< Points up.
inline constexpr std::string_view Plane = "/Engine/Shapes/Plane"; ///< Faces up.
}
