#pragma once

#include <lantern/engine/Engine.h>

namespace lantern
{
/// The order of "boot" or "ticks" in an engine that has started, with the reasons, as text or one JSON object.
Result<std::string> Explain(const Engine& engine, std::string_view topic, bool asJson);
}
