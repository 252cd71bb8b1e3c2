#pragma once

#include <lantern/object/ClassRegistry.h>

namespace lantern::detail
{
inline constexpr int BlueprintFormatVersion = 1;

/// Lets `classes` find the .lclass files that are mounted in the services' FileSystem, whenever there is one.
/// docs/blueprints.md has the format.
WORLD_API ClassSource& AddBlueprintSource(ClassRegistry& classes, const Services& services);
/// Makes that source read each file again when it is next named. The old classes stay, for whatever still uses them.
WORLD_API void RetireBlueprints(ClassSource& source);
}
