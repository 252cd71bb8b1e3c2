#include "WitnessedGame.h"

#include <lantern/gameplay/PlayerStart.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Players, TheModeChoosesEveryClassAndAPawnForEachPlayer)
{
    WitnessedGame game("?game=ChoosyMode");
    game.GetGameInstance().localPlayerClass = ClassOf<OwnPlayer>();
    const PlayerController& ada = game.Join("?Name=Ada");
    EXPECT_TRUE(ada.IsA<OwnController>() && ada.GetPlayerState()->IsA<OwnPlayerState>());
    EXPECT_TRUE(ada.GetPlayer()->IsA<OwnPlayer>() && ada.GetCameraManager()->IsA<ShakingCamera>());
    EXPECT_TRUE(game.GetState().IsA<MatchBoard>() && game.GetMode().GetNetworkManager());
    EXPECT_TRUE(ada.GetPawn()->IsA<Walker>() && game.GetPawn(0).IsA<DefaultPawn>());
    EXPECT_TRUE(game.Join("?SpectatorOnly").GetPawn()->IsA<OwnSpectator>());
    EXPECT_EQ(game.GetGameInstance().AddLocalPlayer("?Name=Mallory").error().message, "banned");

    Bot& bot = game.Spawn<Bot>();
    bot.pawnClass = ClassOf<Followed>();
    game.GetMode().RestartPlayer(bot);
    EXPECT_TRUE(bot.GetPawn()->IsA<Followed>());
}

TEST(Players, SeveralShareAMachineTravelAndLeave)
{
    WitnessedGame game("?game=WalkingMode?Name=Ada?MaxPlayers=3");
    GameInstance& instance = game.GetGameInstance();
    EXPECT_EQ(game.Join().GetPlayerState()->playerName, "Player 2");
    game.Join("?Name=Cy#Blue");
    EXPECT_THAT(instance.AddLocalPlayer().error().message, HasSubstr("full"));
    EXPECT_THAT(Refusal(instance.AddLocalPlayer("Hall")), HasSubstr("names a place"));

    game.OpenLevel("Yard?game=WalkingMode");
    ASSERT_EQ(game.GetState().GetPlayers().size(), 3);
    EXPECT_EQ(game.GetPawn(2).GetPlayerState()->playerName, "Cy");
    EXPECT_EQ(game.GetPawn(2).GetLocation().x, 20);

    const Handle<Pawn> pawn = game.GetPawn(1);
    game.TakeNotes();
    instance.RemoveLocalPlayer(game.GetPlayer(1));
    EXPECT_THAT(game.TakeNotes(), ElementsAre("Mode.Logout", "Pawn.UnPossessed"));
    EXPECT_FALSE(pawn);
    EXPECT_EQ(game.Count<PlayerCameraManager>(), 2);
    EXPECT_EQ(game.GetPawn(1).GetPlayerState()->playerName, "Cy");
    while (instance.GetLocalPlayers().size() < GameInstance::MaxLocalPlayers)
        game.Join();
    EXPECT_THAT(instance.AddLocalPlayer().error().message, HasSubstr("limit"));
}

TEST(Spectators, AFlagOrASettingStartsThemAndTheyFlyThroughWalls)
{
    for (const char* options : {"?game=WalkingMode?Watch", "?game=WalkingMode?Name=Guest"})
    {
        WitnessedGame game(options);
        game.Spawn<Actor>().AddComponent<BodyComponent>("Wall").SetRelativeLocation({0, 0, -2});
        game.Hold(Key::W, 1);
        game.Hold(Key::E, 1);
        EXPECT_THAT(game.GetPawn<SpectatorPawn>().GetLocation(), IsAt(Vec3(0, 6, -6))) << options;
    }
}

TEST(Spectators, LeaveTheGameAndComeBackIfThereIsRoom)
{
    WitnessedGame game("?game=WalkingMode?MaxPlayers=1");
    PlayerController& player = game.GetController();
    const Handle<Pawn> body = game.GetPawn();
    body->SetLocation({1, 2, 3});
    game.Step();
    game.GetMode().StartSpectating(player);
    EXPECT_THAT(game.GetPawn<SpectatorPawn>().GetLocation(), IsAt(Vec3(1, 2, 3)));
    EXPECT_EQ(body->GetController(), nullptr);

    game.Join();
    EXPECT_FALSE(game.GetMode().StopSpectating(player));
    game.GetGameInstance().RemoveLocalPlayer(game.GetPlayer(1));
    EXPECT_TRUE(game.GetMode().StopSpectating(player));
    EXPECT_TRUE(game.GetPawn().IsA<Walker>());
    EXPECT_EQ(game.Count<SpectatorPawn>(), 0);
}

TEST(StartSpots, GoByTagAndAvoidPawnsAndLooseBodies)
{
    WitnessedGame game("?game=WalkingMode?SpectatorOnly");
    const auto startAt = [&](const char* tag) {
        Bot& bot = game.Spawn<Bot>();
        bot.startTag = tag;
        game.GetMode().RestartPlayer(bot);
        return bot.GetPawn();
    };
    EXPECT_EQ(startAt("")->GetLocation().x, 0) << "A spectator takes no room";
    Pawn* blue = startAt("Blue");
    EXPECT_EQ(blue->GetLocation().x, 20);
    game.Spawn<Actor>().AddComponent<BodyComponent>("Crate", [](BodyComponent& crate) {
        crate.SetMotion(BodyMotion::Dynamic);
        crate.SetRelativeLocation({10, 0, 0});
    });
    EXPECT_TRUE(game.GetActor<PlayerStart>("B").IsOccupied());
    EXPECT_EQ(startAt("")->GetLocation().x, 30);

    blue->SetLocation({21, 0, 0});
    EXPECT_EQ(startAt("Blue")->GetLocation().x, 20) << "With none free, the emptiest";
    EXPECT_EQ(game.TakeProblems(), "");
    EXPECT_TRUE(startAt("Green"));
    EXPECT_THAT(game.TakeProblems(), HasSubstr("the tag 'Green'"));
}

TEST(Death, ThePawnStaysAndThePlayerRespawnsAfterTheDelay)
{
    WitnessedGame game;
    auto& mode = game.GetMode<WalkingMode>();
    mode.respawnSeconds = 2;
    Bot& killer = game.AddBot();
    PlayerController& player = game.GetController();
    const Handle<Pawn> body = game.GetPawn();
    game.TakeNotes();
    body->Die(&killer);
    body->Die();
    EXPECT_THAT(game.TakeNotes(), ElementsAre("Pawn.UnPossessed", "Pawn.OnDied", "Mode.OnPawnDied"));
    EXPECT_TRUE(mode.lastVictim.Get() == &player && mode.lastKiller.Get() == &killer);

    game.Play(1.9);
    EXPECT_EQ(player.GetPawn(), nullptr);
    EXPECT_EQ(player.GetCameraManager()->GetViewTarget(), body.Get());
    game.Play(0.2);
    ASSERT_TRUE(player.GetPawn() && body && body->IsDead());
    EXPECT_EQ(player.GetPawn()->GetLocation().x, 20) << "The body and the bot are in the way";

    mode.allowsRestarts = false;
    killer.GetPawn()->Destroy();
    game.Play(3);
    EXPECT_EQ(killer.GetPawn(), nullptr);
    mode.allowsRestarts = true;
    game.Step();
    EXPECT_NE(killer.GetPawn(), nullptr);
}

TEST(Death, RepossessingRevivesThePawnAndCallsOffTheRespawn)
{
    WitnessedGame game;
    game.GetMode().respawnSeconds = 1;
    Pawn& pawn = game.GetPawn();
    pawn.Die();
    game.GetController().Possess(pawn);
    EXPECT_FALSE(pawn.IsDead());
    game.GetController().UnPossess();
    game.Play(2);
    EXPECT_EQ(game.Count<Pawn>(), 1);
}

TEST(PlacedPawns, GoToAPlayerOrToABotOfTheirOwn)
{
    WitnessedGame game;
    game.OpenLevel("Placed");
    EXPECT_EQ(&game.GetPawn(), &game.GetActor("Hero"));
    const Handle<Controller> bot = game.GetActor<Pawn>("Guard").GetController();
    ASSERT_TRUE(bot && bot->IsA<AIController>());
    game.GetActor("Guard").Destroy();
    EXPECT_FALSE(bot);
    EXPECT_EQ(game.Count<Pawn>(), 1);
}

TEST(AIController, ArrivesAtAnyFrameRateAndFacesItsFocus)
{
    for (const float rate : {2.0F, 60.0F, 500.0F})
    {
        WitnessedGame game;
        game.SetFramesPerSecond(rate);
        Bot& bot = game.AddBot();
        bot.SetFocus(&game.GetActor("D"));
        bot.MoveToLocation({10, 50, -4.5F}, 0.05F);
        ASSERT_TRUE(game.PlayUntil([&] { return !bot.IsMoving(); }, 4));
        game.Play(1);
        EXPECT_THAT(bot.results, ElementsAre(MoveResult::Arrived));
        EXPECT_NEAR(bot.GetPawn()->GetLocation().z, -4.5, 0.06 + 2 / rate);
        EXPECT_GT((bot.GetControlRotation() * Forward).x, 0.9);
    }
}

TEST(AIController, LosesAFocusThatIsDestroyed)
{
    WitnessedGame game;
    Bot& bot = game.AddBot();
    Actor& target = game.GetActor("D");
    bot.SetFocus(&target);
    EXPECT_EQ(bot.GetFocus(), &target);
    target.Destroy();
    game.Play(0.1);
    EXPECT_EQ(bot.GetFocus(), nullptr);
}

TEST(AIController, EveryMoveEndsOnceWithItsReason)
{
    using enum MoveResult;
    WitnessedGame game;
    Bot& bot = game.AddBot();
    auto& goal = game.Spawn<Walker>({.location{10, 0, -2}});
    bot.MoveToLocation({99, 0, 0});
    bot.MoveToActor(goal);
    goal.SetLocation({10, 0, 3});
    game.Play(2);
    EXPECT_NEAR(bot.GetPawn()->GetLocation().z, 2.5, 0.05);

    bot.MoveToActor(goal, 0.01F);
    goal.Destroy();
    game.Step();
    Cast<Walker>(bot.GetPawn())->speed = 0;
    bot.MoveToLocation({99, 0, 0});
    game.Play(2.1);
    bot.MoveToLocation({99, 0, 0});
    bot.GetPawn()->Die();
    game.Step();
    bot.StopMovement();
    EXPECT_THAT(bot.results, ElementsAre(Aborted, Arrived, Aborted, Blocked, Aborted));
}

TEST(Possession, StaysOneToOneWhateverTheHooksDo)
{
    for (std::uint64_t seed = 0; seed < 20; ++seed)
    {
        WitnessedGame game;
        game.GetMode().respawnSeconds = 0;
        Random random(seed);
        const auto pick = [&]<class T>(T* picked) {
            std::uint32_t seen = 0;
            game.GetWorld().ForEach<T>([&](T& each) { picked = random.Below(++seen) == 0 ? &each : picked; });
            return picked;
        };
        int budget = 0;
        const auto act = [&](const std::string& /*hook*/) {
            if (budget-- <= 0)
                return;
            Pawn* pawn = pick(static_cast<Pawn*>(nullptr));
            Controller* controller = pick(static_cast<Controller*>(nullptr));
            auto* player = Cast<PlayerController>(controller);
            const std::uint32_t choice = random.Below(10);
            if (choice == 0)
                static_cast<void>(game.GetGameInstance().AddLocalPlayer());
            else if (choice == 1 || !controller)
                game.GetWorld().SpawnActor<Bot>();
            else if (choice == 2 || !pawn)
                game.GetMode().RestartPlayer(*controller);
            else if (choice == 3)
                pawn->Die(controller);
            else if (choice == 4)
                pawn->Destroy();
            else if (choice == 5 && player && player->GetPlayer())
                game.GetGameInstance().RemoveLocalPlayer(*Cast<LocalPlayer>(player->GetPlayer()));
            else if (choice == 5)
                controller->Destroy();
            else if (choice == 6 && player)
                game.GetMode().StartSpectating(*player);
            else
                controller->Possess(*pawn);
        };
        game.GetWitness().onHook = act;
        for (int round = 0; round < 200; ++round)
        {
            budget = 5;
            act("");
            game.Step();
            game.GetWorld().ForEach<Pawn>([&](const Pawn& pawn) {
                EXPECT_TRUE(!pawn.GetController() || pawn.GetController()->GetPawn() == &pawn) << seed;
            });
            game.GetWorld().ForEach<Controller>([&](const Controller& each) {
                EXPECT_TRUE(!each.GetPawn() || each.GetPawn()->GetController() == &each) << seed;
            });
            game.GetWorld().ForEach<Bot>([&](const Bot& bot) { EXPECT_EQ(bot.held, bot.GetPawn() ? 1 : 0) << seed; });
            ASSERT_EQ(game.GetState().GetPlayers().size(), game.Count<Controller>()) << seed;
            ASSERT_EQ(game.Count<PlayerCameraManager>(), game.Count<PlayerController>()) << seed;
        }
    }
}
}
