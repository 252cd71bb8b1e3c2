#include "Outing.h"

namespace lantern::test
{
using testing::ElementsAre;

TEST(References, OneResolvesWhenItsTargetStartsToReplicateAlsoForTheSecondTime)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    Post& post = outing.server.Spawn<Post>();
    outing.Add(1, {}, &post).friendOf = post;
    outing.Play(0.2);
    const Crate& copy = *FindCrate(client, 1);
    for (int visit = 0; visit < 2; ++visit)
    {
        post.SetNet({.relevancy = Relevancy::Nearby});
        outing.Play(0.2);
        EXPECT_TRUE(copy.friendOf && copy.GetOwner());
        post.SetNet({.relevancy = Relevancy::Never});
        outing.Play(0.2);
    }
    EXPECT_THAT(copy.friendsShown, ElementsAre(false, true, false, true, false));
}

TEST(References, TheHandlerRunsOnEveryMachineWhenATargetIsDestroyed)
{
    TestGame alone(GetOutingOptions("Camp"));
    Outing outing("Camp?listen");
    TestGame& client = outing.Join();
    const auto play = [&] {
        alone.Step();
        outing.Play(0.2);
    };
    for (TestGame* game : {&alone, &outing.server})
    {
        auto& depot = game->Spawn<Depot>();
        depot.friendOf = game->GetActor("Chest");
        depot.convoy.Edit().escorts = {game->GetActor("Chest"), game->GetActor("Start")};
        depot.gauge = game->GetActor("Barrel").AddComponent<Gauge>("Gauge");
    }
    play();
    for (const TestGame* game : {&alone, &outing.server, &client})
    {
        Depot& depot = *game->GetWorld().FindActor<Depot>();
        depot.friendsShown = depot.gaugesShown = {};
        depot.escortsShown = {};
    }
    for (const char* name : {"Chest", "Start"})
    {
        for (const TestGame* game : {&alone, &outing.server})
            game->GetActor(name).Destroy();
        play();
    }
    for (const TestGame* game : {&alone, &outing.server})
        game->GetActor("Barrel").FindComponent<Gauge>()->Destroy();
    play();
    for (const TestGame* game : {&alone, &outing.server, &client})
    {
        const Depot& depot = *game->GetWorld().FindActor<Depot>();
        EXPECT_THAT(depot.friendsShown, ElementsAre(false));
        EXPECT_THAT(depot.escortsShown, ElementsAre(1, 0));
        EXPECT_THAT(depot.gaugesShown, ElementsAre(false));
    }
}

TEST(References, TheHandlerDoesNotRunForATargetThatIsNoLongerNamed)
{
    TestGame game(GetOutingOptions("Camp"));
    auto& crate = game.Spawn<Crate>();
    crate.friendOf = game.GetActor("Chest");
    game.Step();
    crate.friendOf = game.GetActor("Barrel");
    game.GetActor("Chest").Destroy();
    game.Step();
    crate.friendOf = game.GetActor("Far");
    game.Step();
    game.GetActor("Barrel").Destroy();
    game.Step();
    EXPECT_THAT(crate.friendsShown, ElementsAre(false, true, true, true));
}

TEST(References, TheServersViewTargetReachesItsPlayerOnceThatHasArrived)
{
    Outing outing;
    const TestGame& client = outing.Join();
    const PlayerCameraManager& camera = *client.GetController().GetCameraManager();
    outing.GetOwn(client).SetViewTarget(&outing.Add(1, {900, 0, 0}));
    outing.Play(0.5);
    ASSERT_TRUE(FindCrate(client, 1));
    EXPECT_EQ(camera.GetViewTarget(), FindCrate(client, 1));

    for (int round = 0; round < 2; ++round)
    {
        outing.GetOwn(client).SetViewTarget(nullptr, {.seconds = 2});
        outing.Play(0.5);
        EXPECT_EQ(camera.GetViewTarget(), &client.GetPawn());
        EXPECT_TRUE(camera.IsBlending());
        client.GetController().SetViewTarget(&client.GetActor("Chest"));
    }
}
}
