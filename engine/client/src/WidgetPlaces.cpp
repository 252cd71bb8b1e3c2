#include "src/WidgetPlaces.h"

#include "src/SplitScreen.h"
#include "src/UiVariables.h"

#include <lantern/gameplay/PlayerController.h>

namespace lantern
{
namespace
{
/// The picture in which a CSS pixel is one pixel. A narrower one scales by its width, so that a menu still fits.
constexpr Vec2 UiDesignSize(960, 720);
constexpr float LeastUiScale = 0.25F;

const LocalPlayer* FindPlayerOf(const Object& owner)
{
    const auto* controller = Cast<PlayerController>(&owner);
    return controller ? controller->GetLocalPlayer() : Cast<LocalPlayer>(&owner);
}
}

WidgetPlace FindWidgetPlace(const Object& owner, const GameInstance* game, glm::uvec2 size, float displayScale)
{
    WidgetPlace place{.area = {Vec2(0), Vec2(size)}};
    const LocalPlayer* player = FindPlayerOf(owner);
    const std::span players = game ? game->GetLocalPlayers() : std::span<LocalPlayer* const>();
    if (const auto found = std::ranges::find(players, player); found != players.end())
    {
        place.area = GetSplitScreenArea(found - players.begin(), players.size(), size);
        place.hasKeyboardAndMouse = player->GetInput().GetDevices().hasKeyboardAndMouse;
        place.gamepad = player->GetInput().GetDevices().gamepad;
        place.hasEveryGamepad = false;
    }
    const Vec2 fit = place.area.GetSize() / UiDesignSize;
    const float wanted = owner.GetServices().Get<Console>().Get(variables::UiScale);
    place.windowScale = std::max(std::min(fit.x, fit.y) * wanted, LeastUiScale);
    place.displayScale = displayScale * wanted;
    return place;
}
}
