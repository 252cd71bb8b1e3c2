#pragma once

#include <lantern/engine/Engine.h>

namespace lantern
{
/// Adds headless clients to this engine, which join `url` and then press keys at random. Each ends with its connection.
[[nodiscard]] Result<> AddLoadBots(Engine& engine, int count, const std::string& url);
}
