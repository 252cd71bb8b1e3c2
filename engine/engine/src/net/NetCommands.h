#pragma once

#include <lantern/engine/Engine.h>

namespace lantern
{
/// The variables and commands whose names start with "net.".
[[nodiscard]] Result<> AddNetCommands(Engine& engine);
}
