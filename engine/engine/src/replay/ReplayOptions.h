#pragma once

#include "src/replay/Recording.h"

#include <lantern/engine/LaunchOptions.h>
#include <lantern/engine/detail/Replay.h>

namespace lantern::replay
{
/// Makes the options those of the recorded run, in all that the game can tell. What --set gives now comes on top.
[[nodiscard]] Result<detail::ReplayScreen> AdoptRecordedOptions(const Header& header, LaunchOptions& options);
}
