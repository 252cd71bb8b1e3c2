#include "Hud.h"

#include "Flag.h"

#include <lantern/core/Log.h>
#include <lantern/engine/Engine.h>
#include <lantern/modules/ModuleInterface.h>
#include <lantern/ui/GameUi.h>
#include <lantern/world/World.h>

using namespace lantern;

void Hud::Update(float /*dt*/)
{
    const auto* player = GetOwner<PlayerController>();
    game = GetGameState<FlagsGameState>(*player);
    news = "Bring the other team's flag to yours";
    for (const Flag* flag : player->GetWorld().FindActors<Flag>())
        if (const PlayerState* thief = flag->carrier ? flag->carrier->GetPlayerState() : nullptr)
            news = Format("{} has the {} flag", thief->playerName, flag->team == Team::Red ? "red" : "blue");
    if (game && game->GetMatchState() == MatchState::WaitingPostMatch)
        news = game->redScore > game->blueScore ? "Red wins" : "Blue wins";
}

class FlagsClientModule : public ModuleInterface
{
    Result<> StartupModule(Engine& engine) override
    {
        engine.onLocalPlayerReady.Add(*this, [](LocalPlayer& player) {
            if (const Result<Hud*> hud = OpenWidget<Hud>(*player.GetController()); !hud)
                LogError("{}", hud.error().message);
        });
        return {};
    }
};
LN_MODULE(FlagsClientModule)
