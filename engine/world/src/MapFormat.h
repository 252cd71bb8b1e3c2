#pragma once

#include <string_view>

namespace lantern::mapformat
{
/// An actor's entry may hold these for its root, unless the actor has a property of that name itself.
inline constexpr std::string_view RootKeys[] = {"Location", "Rotation", "Scale"};
inline constexpr std::string_view SettingsName = "WorldSettings";
}
