#pragma once

#include <lantern/modules/detail/LoadPlan.h>

namespace lantern
{
/// Why a class that is not registered is missing, if the sources of some module that has not loaded declare it.
/// A disabled plugin has no library to ask, so this reads headers; it is only for the way to an error.
std::string ExplainMissingClass(std::string_view name, const ProjectDescriptor& project, const LoadPlan& plan);
}
