#pragma once

#include <string>

/// What `lantern explain` prints.
namespace lantern
{
class Engine;
class World;

[[nodiscard]] ENGINE_API std::string ExplainBoot(const Engine& engine, bool asJson);
/// With every class that could tick there.
[[nodiscard]] ENGINE_API std::string ExplainTicks(const World& world, bool asJson);
}
