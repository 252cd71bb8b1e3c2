#pragma once

#include "src/content/ContentIndex.h"
#include "src/edits/Editing.h"

namespace lantern::editor
{
/// Shapes and lights, which need no class of their own. Each has a space in its name, and so is no class's.
[[nodiscard]] std::vector<std::string> ListBasicPlaceables();
/// The actors' classes and Blueprints, less those that only the framework spawns.
[[nodiscard]] std::vector<std::string> ListPlaceableClasses(const ContentIndex& content, const ClassRegistry& classes);
/// Adds one of either list, or an actor for the content path of a model, a sound or a Blueprint.
[[nodiscard]] EDITOR_API Result<> Place(Editing& editing, const std::string& what, const Vec3& location);
}
