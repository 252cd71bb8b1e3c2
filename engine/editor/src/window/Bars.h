#pragma once

#include "src/Session.h"

/// The parts of the window that are not panels.
namespace lantern::editor
{
void DrawMenuBar(Session& session);
void DrawToolbar(Session& session);
/// Runs the first enabled action whose shortcut was pressed, unless a field, a menu or a drag has the keys.
void FollowShortcuts(Session& session);
/// The first that waits, if any.
void DrawDialog(Session& session);
}
