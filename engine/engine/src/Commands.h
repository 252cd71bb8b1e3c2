#pragma once

#include <lantern/engine/Engine.h>

namespace lantern
{
/// Declares the engine's own console variables and commands.
Result<> AddEngineCommands(Engine& engine);
}
