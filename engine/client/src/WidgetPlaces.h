#pragma once

#include <lantern/gameplay/GameInstance.h>
#include <lantern/ui/detail/UiHost.h>

namespace lantern
{
/// Within a screen of that size. `game` may be null.
[[nodiscard]] WidgetPlace FindWidgetPlace(const Object& owner, const GameInstance* game, glm::uvec2 size,
                                          float displayScale);
}
