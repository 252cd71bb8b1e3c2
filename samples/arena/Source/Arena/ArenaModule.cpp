#include "ArenaGameMode.h"
#include "ArenaGameState.h"

#include <lantern/engine/Matches.h>
#include <lantern/modules/ModuleInterface.h>

class ArenaModule : public lantern::ModuleInterface
{
public:
    lantern::Result<> StartupModule(lantern::Engine& engine) override
    {
        engine.GetConsole().AddCommand(*this, "arena.scores", "Prints the scores", [&engine](auto /*words*/) {
            const lantern::GameInstance* match = lantern::GetAddressedGame(engine);
            const auto* game = match ? lantern::GetGameState<ArenaGameState>(*match) : nullptr;
            return game ? game->DescribeScores() : "No game of Arena is running";
        });
        LN_TRY(engine.GetConsole().Declare(ArenaGameMode::MatchLength));
        return engine.GetConsole().Declare(ArenaGameMode::BotCount);
    }
};

LN_MODULE(ArenaModule)
