#pragma once

#include <lantern/core/FileSystem.h>

namespace lantern
{
/// The path of the map that a path or a bare name means.
[[nodiscard]] Result<std::string> ResolveMap(const FileSystem& files, const std::string& name);
}
