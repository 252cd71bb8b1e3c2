#pragma once

#include <lantern/world/detail/Blueprints.h>

namespace lantern::graphs
{
/// For AddBlueprintSource. Each engine needs one of its own.
[[nodiscard]] GRAPHS_API detail::BlueprintCodeMaker MakeCompiler();
}
