#include "WitnessedGame.h"

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Match, StartsWithTheMapWhenEnoughPlayersAreThere)
{
    WitnessedGame game("?game=MatchMode");
    EXPECT_THAT(game.TakeNotes(), ElementsAre("Mode.Waiting", "State.Waiting", "Pawn.PossessedBy", "Pawn.BeginPlay",
                                              "Mode.Started", "State.Started"));
    EXPECT_EQ(game.GetState<GameState>().GetMatchState(), MatchState::InProgress);
    EXPECT_EQ(game.GetState<GameState>().GetRemainingSeconds(), std::nullopt);
}

TEST(Match, WaitsWithoutPawnsForPlayersOfWhomSpectatorsAreNone)
{
    WitnessedGame game("?game=MatchMode?Needs=2");
    EXPECT_TRUE(game.Join("?SpectatorOnly").GetPawn()->IsA<SpectatorPawn>());
    game.Play(1);
    EXPECT_TRUE(game.GetWorld().HasBegunPlay());
    EXPECT_EQ(game.GetMode<GameMode>().GetMatchState(), MatchState::WaitingToStart);
    EXPECT_EQ(game.Count<Walker>(), 0);

    const Bot& bot = game.AddBot();
    EXPECT_EQ(bot.GetPawn(), nullptr);
    game.Step();
    EXPECT_TRUE(game.GetMode<GameMode>().IsMatchInProgress());
    EXPECT_TRUE(bot.GetPawn() && game.GetController().GetPawn());
    EXPECT_TRUE(game.Join().GetPawn()) << "A late player starts at once";
}

TEST(Match, ADelayedOneWaitsToBeStartedAndAHookMayEndIt)
{
    WitnessedGame game("?game=MatchMode?Needs=2");
    auto& mode = game.GetMode<MatchMode>();
    mode.delayedStart = true;
    game.Join();
    mode.EndMatch();
    game.Play(1);
    EXPECT_EQ(mode.GetMatchState(), MatchState::WaitingToStart);
    mode.StartMatch();
    game.Play(1);
    mode.isWon = true;
    game.Play(5);
    mode.StartMatch();
    mode.AbortMatch();
    EXPECT_EQ(mode.GetMatchState(), MatchState::WaitingPostMatch);
    EXPECT_NEAR(game.GetState<GameState>().GetElapsedSeconds(), 1, 0.02);
    EXPECT_EQ(game.Join().GetPawn(), nullptr);
}

TEST(Match, ItsClockStopsInAPauseAndTheRotationFollows)
{
    WitnessedGame game("?game=MatchMode?Name=Ada");
    for (const auto& [before, after] : {std::pair("/Game/Yard", "/Game/Maps/Hall"), {"/Game/Maps/Hall", "/Game/Yard"}})
    {
        const Handle<GameMode> mode = game.GetMode<GameMode>();
        EXPECT_EQ(mode->GetUrl().map, before);
        mode->matchSeconds = 3;
        mode->postMatchSeconds = 2;
        mode->mapRotation = {"/Game/Yard.lmap", "hall"};
        game.TakeNotes();
        game.Play(1);
        game.GetWorld().SetPaused(true);
        game.Play(5);
        game.GetWorld().SetPaused(false);
        EXPECT_NEAR(*game.GetState<GameState>().GetRemainingSeconds(), 2, 0.02);
        game.Play(3.9);
        EXPECT_THAT(game.TakeNotes(), ElementsAre("Mode.Ended", "State.Ended"));
        ASSERT_TRUE(game.PlayUntil([&] { return !mode; }, 0.2));
        EXPECT_THAT(std::span(game.GetWitness().notes).first(2), ElementsAre("Mode.Leaving", "State.Leaving"));
        EXPECT_EQ(game.GetMode().GetUrl().map, after);
        EXPECT_EQ(game.GetController().GetPlayerState()->playerName, "Ada");
    }
}

TEST(Match, StatesAskedForInsideAHookAreHeardInOrder)
{
    WitnessedGame game("?game=MatchMode?Needs=2");
    auto& mode = game.GetMode<GameMode>();
    mode.pawnClass = nullptr;
    std::vector<MatchState> heard;
    game.GetState<GameState>().onMatchStateChanged.Add(mode, [&](MatchState state) { heard.push_back(state); });
    game.GetWitness().onHook = [&](const std::string&) { mode.EndMatch(); };
    game.TakeNotes();
    mode.StartMatch();
    EXPECT_THAT(game.TakeNotes(), ElementsAre("Mode.Started", "State.Started", "Mode.Ended", "State.Ended"));
    EXPECT_THAT(heard, ElementsAre(MatchState::InProgress, MatchState::WaitingPostMatch));
}

TEST(Match, AnAbortedOneStaysAndAMissingNextMapIsTriedOnce)
{
    WitnessedGame game("?game=MatchMode");
    game.GetMode<GameMode>().postMatchSeconds = 0;
    game.TakeNotes();
    game.GetMode<GameMode>().AbortMatch();
    game.Play(1);
    EXPECT_THAT(game.TakeNotes(), ElementsAre("Mode.Aborted", "State.Aborted"));

    game.OpenLevel("Yard?game=MatchMode");
    auto& mode = game.GetMode<GameMode>();
    mode.postMatchSeconds = 0;
    mode.mapRotation = {"Nowhere"};
    mode.EndMatch();
    game.Step(2);
    EXPECT_THAT(game.TakeProblems(), HasSubstr("Nowhere"));
    game.Play(1);
    EXPECT_THAT(game.TakeProblems(), IsEmpty());
    EXPECT_EQ(mode.GetMatchState(), MatchState::WaitingPostMatch);
}

TEST(ServerTravel, KeepsTheOptionsThatAreNotGivenAnew)
{
    WitnessedGame game("?game=WalkingMode?Laps=3?Name=Ada#Blue");
    game.Execute("servertravel ?laps=5");
    game.Step();
    EXPECT_EQ(game.GetMode().GetUrl().ToText(), "/Game/Yard?game=WalkingMode?Name=Ada?laps=5");
    game.Execute("open Hall");
    game.Step();
    EXPECT_EQ(game.GetMode().GetUrl().ToText(), "/Game/Maps/Hall");
}
}
