#include "WorldFixture.h"

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(PlayingWorld, AnOwnerIsThereForTheFirstHookAndMayGoFirst)
{
    Actor& player = *world->SpawnActor<Actor>();
    Actor& gun = *world->SpawnActor<Actor>({}, &player);
    const Actor* seen = nullptr;
    observer.onHook = [&](Object& object, std::string_view hook) {
        if (hook == "OnRegister")
            seen = static_cast<Part&>(object).GetOwner().GetOwner();
    };
    const Handle<Probe> bullet = world->SpawnActor<Probe>({}, &gun);
    observer = {};
    EXPECT_EQ(seen, &gun);
    EXPECT_TRUE(bullet->IsOwnedBy(player));
    EXPECT_THAT(Refusal(player.SetOwner(bullet.Get())), HasSubstr("loop"));
    BareWorld elsewhere;
    EXPECT_THAT(Refusal(player.SetOwner(elsewhere.world->SpawnActor<Actor>())), HasSubstr("another world"));
    gun.Destroy();
    EXPECT_EQ(bullet->GetOwner(), nullptr);
    EXPECT_FALSE(bullet->IsOwnedBy(player));
}

TEST_F(PlayingWorld, TagsFindActorsAndAreNotLeftToTheNextInThatPlace)
{
    Probe& tagged = *world->SpawnActor<Probe>();
    world->SpawnActor<Probe>();
    Spark& spark = *world->SpawnActor<Spark>();
    tagged.SetTags({"Hot", "Red", "Hot", ""});
    EXPECT_THAT(tagged.GetTags(), ElementsAre(Name("Hot"), Name("Red")));
    EXPECT_THAT(world->FindActorsWithTag("Hot"), ElementsAre(&tagged, &spark));
    EXPECT_THAT(world->FindActorsWithTag<Spark>("Hot"), ElementsAre(&spark));
    spark.RemoveTag("Hot");
    tagged.Destroy();
    Frame();
    Probe& next = *world->SpawnActor<Probe>();
    next.AddTag("Blue");
    EXPECT_THAT(next.GetTags(), ElementsAre(Name("Blue")));
    EXPECT_THAT(world->FindActorsWithTag("Hot"), IsEmpty());
    EXPECT_TRUE(GetDefaults<Spark>().HasTag("Hot"));
}

TEST(Maps, HoldTagsAndLifeSpansWhereTheyDifferFromTheClass)
{
    constexpr std::string_view Text = R"({
  "FormatVersion": 1,
  "Actors": {
    "Plain": {
      "Class": "Spark"
    },
    "Cold": {
      "Class": "Spark",
      "Tags": ["Wet", "Grey"],
      "LifeSpan": 2
    }
  }
}
)";
    BareWorld bare;
    Must(bare.LoadMap(Text));
    bare.driver->Initialize();
    EXPECT_EQ(bare.SaveMap(), Text);
    EXPECT_THAT(bare.world->FindActorsWithTag("Hot"), ElementsAre(bare.world->FindActor("Plain")));
    bare.Frame(5);
    bare.Play();
    bare.Frame(1);
    EXPECT_EQ(bare.world->FindActor("Plain"), nullptr);
    EXPECT_EQ(bare.world->FindActor("Cold")->GetLifeSpan(), 1);
}

TEST_F(PlayingWorld, ALifeSpanCountsPlayAndCanBeRenewedOrTakenAway)
{
    const Handle<Spark> brief = world->SpawnActor<Spark>();
    const Handle<Spark> renewed = world->SpawnActor<Spark>();
    const Handle<Spark> spared = world->SpawnActor<Spark>();
    Frame(0.25F);
    renewed->SetLifeSpan(0.5F);
    spared->SetLifeSpan(0);
    world->SetPaused(true);
    Frame(9);
    world->SetPaused(false);
    EXPECT_TRUE(brief);
    EXPECT_THAT(Record([&] { Frame(0.25F); }), testing::Contains("Spark.EndPlay").Times(1));
    EXPECT_FALSE(brief);
    EXPECT_TRUE(renewed);
    Frame(9);
    EXPECT_FALSE(renewed);
    EXPECT_TRUE(spared);
}

TEST_F(PlayingWorld, ActorsAttachToOneAnother)
{
    Probe& cart = *world->SpawnActor<Probe>({.location{5, 0, 0}});
    Probe& rider = *world->SpawnActor<Probe>({.location = Up});
    cart.AddComponent<Part>("Wheel");
    Must(rider.AttachTo(cart));
    EXPECT_THAT(rider.GetLocation(), IsAt(Vec3(5, 1, 0)));
    EXPECT_EQ(rider.GetAttachParent(), &cart);
    EXPECT_THAT(cart.GetAttachedActors(), ElementsAre(&rider));
    EXPECT_THAT(Refusal(rider.AttachTo(*world->SpawnActor<Actor>())), HasSubstr("no scene component"));
    rider.Detach();
    cart.SetLocation({});
    EXPECT_THAT(rider.GetLocation(), IsAt(Vec3(5, 1, 0)));
    EXPECT_THAT(cart.GetAttachedActors(), IsEmpty());
}

TEST_F(PlayingWorld, AVisitByClassLeavesOutThoseThatAreEnding)
{
    world->SpawnActor<Leader>();
    Probe& ending = *world->SpawnActor<Probe>();
    Spark& staying = *world->SpawnActor<Spark>();
    std::vector<Actor*> seen;
    observer.onHook = [&](Object& object, std::string_view) {
        if (&object == &ending)
            world->ForEach<Actor>(ClassOf<Probe>(), [&](Actor& each) { seen.push_back(&each); });
    };
    ending.Destroy();
    observer = {};
    EXPECT_THAT(seen, ElementsAre(&staying));
}

TEST_F(PlayingWorld, DestroyingEveryActorLeavesTheSettings)
{
    world->SpawnActor<Probe>();
    const Complaints complaints;
    world->ForEach<Actor>([](Actor& actor) { actor.Destroy(); });
    EXPECT_EQ(world->CountActors(), 1);
    EXPECT_TRUE(world->GetSettings().HasBegunPlay());
    EXPECT_THAT(complaints.text, HasSubstr("was not destroyed"));
}

TEST_F(PlayingWorld, ActorsAndComponentsAreListedByClass)
{
    EXPECT_EQ(world->FindActor<Probe>(), nullptr);
    Probe& probe = *world->SpawnActor<Probe>();
    Spark& spark = *world->SpawnActor<Spark>();
    world->SpawnActor<Leader>();
    EXPECT_THAT(world->FindActors<Probe>(), ElementsAre(&probe, &spark));
    EXPECT_THAT(world->FindActors<Actor>(ClassOf<Spark>()), ElementsAre(&spark));
    EXPECT_EQ(world->FindActor<Probe>(), &probe);
    probe.AddComponent<SceneComponent>("Plain");
    Part& second = probe.AddComponent<Part>("Second");
    EXPECT_THAT(probe.FindComponents<Part>(), ElementsAre(probe.part.Get(), &second));
}

TEST_F(PlayingWorld, AComponentCanBeReplacedFromItsOwnEndPlay)
{
    Probe& probe = *world->SpawnActor<Probe>({.location = Up});
    const Part* heir = nullptr;
    observer.onHook = [&](Object&, std::string_view hook) {
        if (hook != "EndPlay")
            return;
        EXPECT_EQ(probe.FindComponent<Part>(), nullptr);
        EXPECT_EQ(probe.FindComponent("Part"), nullptr);
        heir = &probe.AddComponent<Part>("Part");
    };
    probe.part->Destroy();
    observer = {};
    EXPECT_EQ(probe.GetRoot(), heir);
    EXPECT_THAT(probe.GetLocation(), IsAt(Up));
    EXPECT_THAT(RecordFrame(), ElementsAre("Part.Tick", "Probe.Tick"));
}

TEST_F(PlayingWorld, ADeferredActorMayBeDestroyedBeforeItIsFinished)
{
    Probe& probe = *world->SpawnActorDeferred<Probe>();
    const Handle<Part> part = probe.part;
    EXPECT_THAT(Record([&] {
                    probe.Destroy();
                    probe.FinishSpawning();
                    Frame();
                }),
                IsEmpty());
    EXPECT_FALSE(part);
    EXPECT_EQ(world->CountActors(), 1);
}

TEST_F(PlayingWorld, TwoActorsMayDestroyEachOtherFromATimerAndFromEndPlay)
{
    const Handle<Probe> first = world->SpawnActor<Probe>();
    const Handle<Spark> second = world->SpawnActor<Spark>();
    world->GetTimers().SetTimer(*first, 0, [&] { first->Destroy(); });
    world->GetTimers().SetTimer(*second, 0, [] { ADD_FAILURE() << "Its owner has gone"; });
    std::vector<std::string_view> ended;
    observer.onHook = [&](Object& object, std::string_view hook) {
        if (hook != "EndPlay" || !object.IsA<Actor>())
            return;
        ended.push_back(object.GetClass().GetName());
        first->Destroy();
        second->Destroy();
    };
    Frame();
    observer = {};
    EXPECT_THAT(ended, ElementsAre("Probe", "Spark"));
    EXPECT_FALSE(first || second);
}
}
