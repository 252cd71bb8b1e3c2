#include "src/Commands.h"

#include "src/Explain.h"
#include "src/Variables.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/engine/Matches.h>
#include <lantern/object/GarbageCollector.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/world/detail/Maps.h>

#include <algorithm>
#include <thread>

namespace lantern
{
namespace
{
using Words = std::span<const std::string>;

[[gnu::noinline]] void CrashOnPurpose()
{
    int* volatile nowhere = nullptr;
    *nowhere = 1;
}

[[gnu::noinline]] int OverflowOnPurpose(int depth)
{
    const volatile int deeper = depth + 1;
    return depth < 0 ? 0 : OverflowOnPurpose(deeper) + deeper;
}

void AddDebugCommands(Engine& engine)
{
    Console& console = engine.GetConsole();
    console.AddCommand(
        engine, "debug.crash", "Crashes; with 'stack' by overflowing it, with 'thread' on a new one", [](Words words) {
            const auto crash = [&] {
                std::ranges::contains(words, "stack") ? static_cast<void>(OverflowOnPurpose(0)) : CrashOnPurpose();
            };
            std::ranges::contains(words, "thread") ? std::thread(crash).join() : crash();
            return "";
        });
    console.AddCommand(
        engine, "debug.hang", "Stalls for some seconds, or until a signal asks it to exit", [](Words words) {
            const double end = os::NowSeconds() + (words.empty() ? 1e9 : ParseNumber(words[0]).value_or(0));
            for (const int signals = os::CountExitSignals();
                 os::NowSeconds() < end && os::CountExitSignals() == signals;)
                os::SleepSeconds(0.02);
            return "";
        });
}
}

Result<> AddEngineCommands(Engine& engine)
{
    Console& console = engine.GetConsole();
    LN_TRY(console.Declare(variables::MaxFps));
    LN_TRY(console.Declare(variables::HangSeconds));
    LN_TRY(console.Declare(variables::CollectBudgetMs));
    LN_TRY(console.Declare(variables::CollectIntervalSeconds));
    LN_TRY(console.Declare(variables::WaitForLoading));
    LN_TRY(console.Declare(variables::ReloadWith));
    LN_TRY(console.Declare(variables::CrashRecordingMegabytes));
    LN_TRY(console.Declare(variables::ServerTickRate));
    LN_TRY(console.Declare(variables::PhysicsInFrame));
    LN_TRY(console.Declare(detail::KeepUnknownClasses));
    LN_TRY(console.Declare(PhysicsScene::MaxBodies));
    LN_TRY(console.Declare(PhysicsScene::MaxBodyPairs));
    LN_TRY(console.Declare(PhysicsScene::MaxContacts));
    LN_TRY(console.Declare(NavigationScene::CacheMegabytes));

    const auto travel = [&engine](void (GameInstance::*request)(const std::string&)) {
        return [&engine, request](Words words) -> Result<std::string> {
            if (words.size() != 1 || !GetAddressedGame(engine))
                return BadInput("travel needs a running game and one URL, such as: open /Game/Maps/Arena");
            (GetAddressedGame(engine)->*request)(words[0]);
            return "";
        };
    };
    console.AddCommand(engine, "open", "Travels to a URL", travel(&GameInstance::OpenLevel));
    console.AddCommand(engine, "servertravel", "Takes the server and its players to a URL",
                       travel(&GameInstance::ServerTravel));
    console.AddCommand(engine, "pause", "Pauses the world, or lets it go on", [&engine](Words) -> Result<std::string> {
        const GameInstance* game = GetAddressedGame(engine);
        World* world = game ? game->GetWorld() : nullptr;
        if (!world)
            return BadInput("there is no world to pause");
        world->SetPaused(!world->IsPaused());
        return world->IsPaused() ? "Paused" : "Playing";
    });
    console.AddCommand(engine, "disconnect", "Leaves this game for the default map", [&engine](Words) {
        if (GameInstance* game = GetAddressedGame(engine))
            game->Disconnect("the player left");
        return "";
    });
    console.AddCommand(engine, "explain", "Prints the order of 'boot' or 'ticks'",
                       [&engine](Words words) { return Explain(engine, Join(words, " "), false); });
    console.AddCommand(engine, "collect", "Frees all garbage at the end of this frame", [&engine](Words) {
        engine.GetServices().Get<GarbageCollector>().RequestFullCollection();
        return "";
    });
    console.AddCommand(engine, "quit", "Asks the engine to exit", [&engine](Words) {
        engine.RequestExit();
        return "";
    });
    if constexpr (LN_CHECKS)
    {
        LN_TRY(console.Declare(variables::FailBootStep));
        AddDebugCommands(engine);
    }
    return {};
}
}
