#pragma once

#include "src/Session.h"

/// The panels that keep nothing from one frame to the next.
namespace lantern::editor
{
void DrawDetails(Session& session);
/// The order of the ticks in the inspected world, or else in any world, and that of the boot.
void DrawOrder(Session& session);
}
