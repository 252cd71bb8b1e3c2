#pragma once

#include <lantern/modules/detail/LoadPlan.h>
#include <lantern/object/ClassRegistry.h>

namespace lantern
{
/// Why a class that is not registered is missing, if the sources of some module that has not loaded declare it.
/// A disabled plugin has no library to ask, so this reads headers; it is only for the way to an error.
std::string ExplainMissingClass(std::string_view name, const ProjectDescriptor& project, const LoadPlan& plan);

/// As ClassRegistry::Resolve, but a game whose scripts cannot run gets `base` for a class that it lacks, with a
/// warning.
[[nodiscard]] Result<const Class*> ResolveOrStandIn(const ClassRegistry& classes, std::string_view name,
                                                    const Class& base);
}
