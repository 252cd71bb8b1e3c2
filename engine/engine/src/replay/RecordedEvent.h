#pragma once

#include "src/replay/Recording.h"

#include <lantern/transport/detail/Host.h>

namespace lantern::replay
{
/// What a host told the game, without a greeting's credentials.
[[nodiscard]] std::string WriteEvent(const net::Event& event);
/// The event points into the reader's bytes, and is whole if the reader IsDone.
[[nodiscard]] net::Event ReadEvent(net::Reader& in);
}
