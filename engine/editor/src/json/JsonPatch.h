#pragma once

#include <lantern/core/Json.h>

namespace lantern::editor
{
/// A file's bytes, changed as little as it takes to hold `wanted`: its comments, layout and line endings stay. If
/// anything changes, UTF-16 becomes UTF-8. Bytes that are not JSON are replaced whole.
[[nodiscard]] EDITOR_API std::string PatchJson(std::string_view bytes, const Json& wanted);
}
