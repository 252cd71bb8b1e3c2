#include "Meddler.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/testing/TestGame.h>

#include <gmock/gmock.h>

namespace lantern::test
{
namespace
{
std::string MakeWildMap(std::string_view name, std::string_view header)
{
    return Format(R"({{{1} "Actors": {{
        "Placed{0}1": {{"Class": "WildProp", "Tags": ["Kept"]}},
        "Placed{0}2": {{"Class": "WildPawn", "Location": [0.5, 0, 0], "AiControllerClass": "WildBot"}},
        "Placed{0}3": {{"Class": "WildBot", "WantsPlayerState": true}},
        "Placed{0}4": {{"Class": "WildProp", "Location": [1, 0, 0]}},
        "Start{0}": {{"Class": "PlayerStart", "Location": [1, 0.5, 0]}}}}}})",
                  name, header);
}

/// Plays one game to its end or its first broken rule, and tells what happened in it.
std::vector<std::string> PlayWildGame(std::uint64_t seed, int workers, Meddler::Tally& tally)
{
    constexpr int Frames = 150;
    Meddler meddler(seed, tally);
    {
        TestGame game({.content = {{"East.lmap", MakeWildMap("East", R"("Settings": {"GameMode": "WildMode"},)")},
                                   {"West.lmap", MakeWildMap("West", R"("Settings": {"GameMode": "OtherWildMode"},
                                                                        "Sublevels": ["/Game/Cellar"],)")},
                                   {"Between.lmap", MakeWildMap("Between", "")},
                                   {"Cellar.lmap", MakeWildMap("Cellar", "")},
                                   {"Cave.lmap", MakeWildMap("Cave", "")},
                                   {"Tower.lmap", MakeWildMap("Tower", R"("Sublevels": ["/Game/Cave"],)")}},
                       .framesPerSecond = seed % 2 == 0 ? 60.0F : 25.0F,
                       .workers = workers});
        game.Execute(Format("Physics.InFrame {}", seed % 3 == 0));
        meddler.Join(game.GetEngine());
        game.GetGameInstance().OpenLevel("East");
        for (int frame = 0; frame < Frames && meddler.rules.breaches.empty() && !game.HasExited(); ++frame)
        {
            meddler.story.push_back(Format("Frame {}", frame));
            meddler.rules.BeginFrame();
            game.Step();
            if (!game.HasExited())
                meddler.rules.EndFrame(game.GetWorld(), meddler.unfinished);
        }
        EXPECT_FALSE(game.HasExited()) << "seed " << seed;
        const std::string problems = game.TakeProblems();
        for (const std::string_view problem : Split(problems, '\n'))
            EXPECT_THAT(problem,
                        testing::ContainsRegex("^$|Nowhere|could not join|has no GameState|Cave stays|Tower stays"))
                << "seed " << seed;
    }
    meddler.rules.CheckAllEnded();
    const std::span story = meddler.story;
    EXPECT_THAT(meddler.rules.breaches, testing::IsEmpty())
        << "seed " << seed << ", after\n"
        << Join(story.last(std::min<std::size_t>(story.size(), 40)), "\n");
    return std::move(meddler.story);
}
}

// LANTERN_SEEDS=FIRST-LAST plays other games.
TEST(LifecycleProperty, TheRulesHoldWhateverAnyHookDoes)
{
    const std::optional<std::string> chosen = os::GetEnvironment("LANTERN_SEEDS");
    const std::string range = chosen.value_or("0-39");
    const std::vector<std::string_view> ends = Split(range, '-');
    const std::optional<std::int64_t> first = ParseInteger(ends.front());
    const std::optional<std::int64_t> last = ParseInteger(ends.back());
    ASSERT_TRUE(first && last && *first <= *last) << "LANTERN_SEEDS must be like 7 or 100-199";
    Meddler::Tally tally;
    for (std::int64_t seed = *first; seed <= *last && !HasFailure(); ++seed)
        PlayWildGame(seed, seed % 4 == 3 ? 2 : 0, tally);
    if (chosen || HasFailure())
        return;

    for (const std::string_view hook : Split(
             "OnConstruction PreInitializeComponents PostInitializeComponents BeginPlay Tick FixedTick Idle EndPlay "
             "OnRegister Activate InitializeComponent Deactivate OnUnregister OnBeginOverlap OnEndOverlap OnHit Timer "
             "Tickable PossessedBy UnPossessed OnDied OnPossess OnUnPossess ModifyView RegisterPlayer HandleBeginPlay "
             "InitGame InitGameState OnLogin PostLogin HandleStartingNewPlayer OnRestartPlayer SetPlayerDefaults "
             "OnPawnDied StartPlay Logout ChoosePlayerStart CanRestartPlayer HandleMatchIsWaitingToStart "
             "HandleMatchHasStarted HandleMatchHasEnded HandleMatchAborted HandleLeavingMap GetSeamlessTravelActors "
             "HandleSeamlessTravelPlayer PostSeamlessTravel Initialize OnWorldBeginPlay Deinitialize onPreLoadMap "
             "onInitWorld onWorldInitializedActors onPostLoadMap onWorldEnded onTravelFailed onCoreTicker "
             "onLevelLoaded onLevelUnloaded onObjectCreated onObjectDestroyed",
             ' '))
        EXPECT_GT(tally.hooks[std::string(hook)], 0) << "Nothing was done inside " << hook;
    EXPECT_GT(tally.deeds["Travel"], 100);
    for (const EndPlayReason reason : {EndPlayReason::Destroyed, EndPlayReason::LevelTransition,
                                       EndPlayReason::RemovedFromWorld, EndPlayReason::Quit})
        EXPECT_GT(tally.deeds[Format("EndPlay {}", std::to_underlying(reason))], 100);
}

TEST(LifecycleProperty, ASeedAlwaysGivesTheSameGame)
{
    Meddler::Tally tally;
    const std::vector<std::string> story = PlayWildGame(5, 0, tally);
    EXPECT_GT(story.size(), 1000);
    EXPECT_TRUE(PlayWildGame(5, 0, tally) == story);
}
}
