#pragma once

#include <lantern/core/Result.h>

#include <string>

/// For the files that building a project makes, be it the command-line tool or the game that builds.
namespace lantern
{
/// A folder of that name in the launcher's cache.
[[nodiscard]] MODULES_API Result<std::string> FindCacheFolder(std::string_view name);
/// Leaves a file that has these bytes alone, so that no build starts over it and no IDE reloads it.
[[nodiscard]] MODULES_API Result<> WriteIfChanged(const std::string& path, std::string_view bytes);
}
