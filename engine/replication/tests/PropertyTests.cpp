#include "Outing.h"

#include <lantern/object/ClassRegistry.h>
#include <lantern/world/Streaming.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Properties, BeginPlaySeesTheServersValuesOwnerAndRole)
{
    Outing outing;
    const TestGame& owner = outing.Join();
    const TestGame& other = outing.Join();
    outing.Play(1);
    TakeDiary(owner);
    TakeDiary(other);
    outing.Add(1, {1, 2, 3}, &outing.GetOwn(owner)).count = 5;
    outing.Play(0.2);
    EXPECT_THAT(TakeDiary(owner), ElementsAre("BeginPlay 5 true 1"));
    EXPECT_THAT(TakeDiary(other), ElementsAre("BeginPlay 5 false 2"));
    EXPECT_THAT(FindCrate(other, 1)->GetLocation(), IsAt(Vec3(1, 2, 3)));
}

TEST(Properties, StructsListsMapsClassesAndReferencesArrive)
{
    Outing outing;
    const TestGame& client = outing.Join();
    Crate& big = *outing.server.GetWorld().SpawnActor<Crate>(*Must(LoadClass<Crate>(outing.server.GetWorld(), "Big")));
    big.serial = 1;
    outing.Play(0.2);
    big.cargo = Cargo{"Grüße",
                      Tint::Blue,
                      {outing.server.GetActor("Chest"), outing.server.GetActor("Start"), nullptr, big},
                      {{"Gold", 2.5F}}};
    big.numbers.Edit().assign(5000, 300);
    big.kind = SubclassOf<Actor>(big.GetClass());
    big.coarse = Vec2(1.2F, -7.8F);
    big.AddTag("Heavy");
    outing.Play(0.2);

    const Crate& copy = *FindCrate(client, 1);
    EXPECT_EQ(copy.cargo->label, "Grüße");
    EXPECT_EQ(copy.cargo->tint, Tint::Blue);
    EXPECT_THAT(copy.cargo->escorts, ElementsAre(Handle(client.GetActor("Chest")), Handle(client.GetActor("Start")),
                                                 nullptr, Handle<Actor>(copy)));
    EXPECT_EQ(copy.cargo->weights.at("Gold"), 2.5F);
    EXPECT_EQ(copy.numbers, big.numbers);
    EXPECT_EQ(copy.kind->GetName(), "Big");
    EXPECT_EQ(copy.coarse, Vec2(1, -8));
    EXPECT_TRUE(copy.HasTag("Heavy"));
    EXPECT_THAT(copy.GetTransform().scale, IsAt(Vec3(2)));
}

TEST(Properties, ConditionsFollowTheOwner)
{
    Outing outing;
    const TestGame& first = outing.Join();
    const TestGame& second = outing.Join();
    Crate& crate = outing.Add(1, {}, outing.GetOwn(first).GetPawn());
    outing.Play(0.2);
    crate.secret = crate.gossip = 7;
    crate.serial = 2;
    outing.Play(0.2);
    const auto read = [](const TestGame& game) {
        const Crate& copy = *FindCrate(game, 1);
        return std::tuple(copy.secret.Get(), copy.gossip.Get(), copy.GetRole());
    };
    EXPECT_EQ(read(first), std::tuple(7, 0, NetRole::AutonomousProxy));
    EXPECT_EQ(read(second), std::tuple(0, 7, NetRole::SimulatedProxy));

    Must(crate.SetOwner(&outing.GetOwn(second)));
    crate.secret = 8;
    outing.Play(0.2);
    EXPECT_EQ(read(first), std::tuple(7, 7, NetRole::SimulatedProxy));
    EXPECT_EQ(read(second), std::tuple(8, 7, NetRole::AutonomousProxy));
}

TEST(Properties, OneHandlerGivesTheSameStandaloneOnTheHostOnAClientAndForALateJoiner)
{
    const auto change = [](const TestGame& game) { game.GetActor<Crate>("Chest").count += 1; };
    TestGame alone(GetOutingOptions("Camp"));
    change(alone);
    alone.Step();

    Outing outing("Camp?listen");
    const TestGame& client = outing.Join();
    outing.Play(0.2);
    change(outing.server);
    const TestGame& late = outing.Join();
    outing.Play(0.2);
    for (const TestGame* game : {&std::as_const(alone), &std::as_const(outing.server), &client})
        EXPECT_THAT(game->GetActor<Crate>("Chest").shown, ElementsAre(3, 4));
    EXPECT_THAT(late.GetActor<Crate>("Chest").shown, ElementsAre(4));
}

TEST(Properties, AReferenceResolvesWhenItsActorArrivesAndItsHandlerFiresThen)
{
    Outing outing;
    const TestGame& client = outing.Join();
    Crate& distant = outing.Add(2, {500, 0, 0});
    outing.Add(1).friendOf = distant;
    outing.Play(0.5);
    const Crate& copy = *FindCrate(client, 1);
    EXPECT_THAT(copy.friendsShown, ElementsAre(false));
    for (int visit = 0; visit < 2; ++visit)
    {
        distant.SetLocation({10, 0, 0});
        outing.Play(0.5);
        EXPECT_EQ(copy.friendOf.Get().Get(), FindCrate(client, 2));
        distant.SetLocation({500, 0, 0});
        outing.Play(0.5);
        EXPECT_FALSE(copy.friendOf);
    }
    EXPECT_THAT(copy.friendsShown, ElementsAre(false, true, false, true, false));
}

TEST(Properties, AClientCannotChangeMoveOrDestroyItsCopy)
{
    Outing outing;
    TestGame& client = outing.Join();
    outing.Play(0.5);
    auto& copy = client.GetActor<Crate>("Chest");
    copy.count = 99;
    copy.SetLocation({9, 9, 9});
    copy.Destroy();
    outing.Step();
    EXPECT_EQ(copy.count, 3);
    EXPECT_THAT(copy.GetLocation(), IsAt(Vec3(0)));
    EXPECT_THAT(copy.shown, ElementsAre(3));
    EXPECT_THAT(client.TakeProblems(), HasSubstr("write to Crate.Count was undone"));
}

TEST(Properties, ComponentsComeAndGoWithTheirValues)
{
    Outing outing;
    const TestGame& client = outing.Join();
    Tank& tank = outing.Add<Tank>(1, {}, &outing.GetOwn(client));
    tank.FindComponent<Gauge>()->level = 4;
    outing.Play(0.2);
    EXPECT_THAT(TakeDiary(client), testing::Contains("Gauge.BeginPlay 4").Times(1));

    tank.AddComponent<Gauge>("Spare").level = 6;
    tank.FindComponent<Gauge>()->Destroy();
    outing.Play(0.2);
    EXPECT_THAT(TakeDiary(client), ElementsAre("Gauge.BeginPlay 6"));
    auto& spare = *FindCrate(client, 1)->FindComponent<Gauge>();
    EXPECT_EQ(spare.GetName(), Name("Spare"));
    spare.Fill(2);
    outing.Play(0.2);
    EXPECT_EQ(spare.level, 8);
}

TEST(Properties, AComponentThatIsAddedLateHasItsInitialOnes)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    Crate& crate = outing.Add(1);
    outing.Play(0.2);
    auto& gauge = crate.AddComponent<Gauge>("Gauge");
    gauge.capacity = 5;
    outing.Play(0.2);
    gauge.capacity = 6;
    crate.AddComponent<Gauge>("Spare");
    outing.Play(0.2);
    EXPECT_EQ(FindCrate(client, 1)->FindComponent<Gauge>()->capacity, 5);
}

TEST(Properties, AnActorOutlastsItsOnlyReplicatedComponent)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    Post& post = outing.server.Spawn<Post>();
    post.AddComponent<Gauge>("Gauge");
    outing.Play(0.2);
    const Handle<Post> copy = client.GetWorld().FindActor<Post>();
    for (const int framesWithout : {0, 10})
    {
        post.FindComponent<Gauge>()->Destroy();
        outing.Step(framesWithout);
        post.AddComponent<Gauge>("Gauge").level = framesWithout + 1;
        outing.Play(0.2);
        ASSERT_TRUE(copy);
        EXPECT_EQ(copy->FindComponent<Gauge>()->level, framesWithout + 1);
    }
}

TEST(Properties, AParallelTickMarksAndMovesToo)
{
    TestOptions options = GetOutingOptions("Empty");
    options.workers = 2;
    TestNetwork network(options);
    const TestGame& client = network.Join();
    for (int serial = 1; serial <= 300; ++serial)
    {
        auto& counter = network.GetServer().Spawn<Counter>();
        counter.serial = serial;
        counter.SetTickEnabled(false);
    }
    network.Play(1);
    network.GetServer().GetWorld().ForEach<Counter>([](Counter& each) { each.SetTickEnabled(true); });
    network.Play(2);
    for (int serial = 1; serial <= 300; ++serial)
        ASSERT_EQ(std::pair(FindCrate(client, serial)->count.Get(), FindCrate(client, serial)->GetLocation().x),
                  std::pair(30, 30.0F));
}

TEST(PlacedActors, BeginPlayWithTheirFirstStateAndStayDestroyedForALateJoiner)
{
    Outing outing;
    outing.server.GetActor("Barrel").Destroy();
    const TestGame& client = outing.Join();
    outing.Play(0.5);
    EXPECT_FALSE(client.GetWorld().FindActor("Barrel"));
    EXPECT_TRUE(client.GetActor("Start").HasBegunPlay() && !client.GetActor("Start").HasAuthority());
    EXPECT_FALSE(client.GetActor("Far").HasBegunPlay());
    EXPECT_THAT(outing.server.Execute("net.why Far"), HasSubstr("no: it is 1000 m from the player's view"));
    EXPECT_THAT(outing.server.Execute("net.why Start"), HasSubstr("no: neither it nor a component"));
    EXPECT_THAT(outing.server.Execute("net.why Chest 1"), HasSubstr("dormant"));

    outing.server.GetActor<Crate>("Far").count = 8;
    outing.GetOwn(client).GetPawn()->SetLocation({990, 0, 0});
    outing.Play(0.5);
    EXPECT_THAT(client.GetActor<Crate>("Far").shown, ElementsAre(8));
    outing.server.GetActor("Chest").Destroy();
    outing.server.GetActor("Start").Destroy();
    outing.Play(0.5);
    EXPECT_FALSE(client.GetWorld().FindActor("Chest") || client.GetWorld().FindActor("Start"));
}

TEST(PlacedActors, OneThatIsNeverRelevantForAWhileStaysAsItWas)
{
    Outing outing;
    const TestGame& client = outing.Join();
    auto& chest = outing.server.GetActor<Crate>("Chest");
    Must(chest.SetOwner(&outing.GetOwn(client)));
    outing.Play(0.2);
    const Handle<Crate> copy = client.GetActor<Crate>("Chest");
    chest.SetNet({.relevancy = Relevancy::Never});
    chest.count = 4;
    outing.Step();
    copy->Ask(1);
    outing.Play(0.2);
    ASSERT_TRUE(copy);
    EXPECT_EQ(copy->count, 3);
    EXPECT_TRUE(chest.asked.empty());
    EXPECT_THAT(outing.server.Execute("net.why Chest"), HasSubstr("its relevancy is Never"));
    chest.SetNet({});
    outing.Play(0.2);
    EXPECT_EQ(copy->count, 4);
}

TEST(PlacedActors, AClientWithPatchedContentStillPlays)
{
    Outing outing;
    const TestGame& client = outing.AddClient("", [](TestOptions& options) {
        options.content["Camp.lmap"] = R"({"Actors": {"Tree": {"Class": "Actor"}, "Barrel": {"Class": "Crate"}}})";
    });
    outing.Play(1);
    EXPECT_EQ(FindCrate(client, -1)->count, 3);
    EXPECT_EQ(FindCrate(client, -2), &client.GetActor("Barrel"));
}

TEST(PlacedActors, ClientsStreamWhatTheServerDoes)
{
    Outing outing("Camp", PoorLink);
    const TestGame& client = outing.Join();
    Streaming& streaming = outing.server.GetWorld().GetStreaming();
    streaming.LoadLevel("/Game/Cave");
    outing.Step(2);
    outing.server.GetActor<Crate>("Hoard").count = 9;
    outing.Play(2);
    EXPECT_EQ(client.GetActor<Crate>("Hoard").count, 9);

    outing.server.GetActor("Hoard").Destroy();
    streaming.UnloadLevel("/Game/Cave");
    outing.Step();
    streaming.LoadLevel("/Game/Cave");
    outing.Play(3);
    EXPECT_THAT(client.GetActor<Crate>("Hoard").shown, ElementsAre(0));
    streaming.UnloadLevel("/Game/Cave");
    outing.Play(2);
    EXPECT_FALSE(client.GetWorld().FindLevel("/Game/Cave"));
}
}
