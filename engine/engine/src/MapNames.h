#pragma once

#include <lantern/core/FileSystem.h>

namespace lantern
{
/// The path of the map that a path or a bare name means. At boot, a name might have been meant as a project.
[[nodiscard]] Result<std::string> ResolveMap(const FileSystem& files, const std::string& name, bool isAtBoot = false);
}
