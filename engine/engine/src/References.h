#pragma once

#include <lantern/engine/Engine.h>

namespace lantern
{
/// For packaging, which knows no classes: as JSON, the assets that each class, map and Blueprint names in its
/// properties, and why each file that cannot be loaded cannot. No hook runs.
[[nodiscard]] std::string DescribeReferences(const Engine& engine);
}
