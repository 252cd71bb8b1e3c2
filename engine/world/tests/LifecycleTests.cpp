#include "WorldFixture.h"

#include <map>

namespace lantern::test
{
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(PlayingWorld, ASpawnedActorCatchesUpAndADestroyedOneEndsAtOnce)
{
    Handle<Probe> probe;
    EXPECT_THAT(Record([&] { probe = world->SpawnActor<Probe>(); }),
                ElementsAre("Part.OnRegister", "Probe.OnConstruction", "Probe.PreInitializeComponents", "Part.Activate",
                            "Part.InitializeComponent", "Probe.PostInitializeComponents", "Part.BeginPlay",
                            "Probe.BeginPlay"));
    Probe& actor = *probe;
    const Handle<Part> part = actor.part;
    actor.SetLocation({1, 2, 3});
    EXPECT_THAT(Record([&] {
                    actor.Destroy();
                    actor.Destroy();
                }),
                ElementsAre("Probe.EndPlay", "Part.EndPlay", "Part.OnUnregister"));
    EXPECT_FALSE(probe);
    EXPECT_FALSE(part);
    EXPECT_THAT(actor.GetLocation(), IsAt(Vec3(1, 2, 3))) << "Its memory lasts to the end of the stage";
    EXPECT_THAT(RecordFrame(), IsEmpty());
}

TEST_F(PlayingWorld, ADeferredSpawnWaitsForFinishSpawning)
{
    Probe* probe = nullptr;
    EXPECT_THAT(Record([&] {
                    probe = world->SpawnActorDeferred<Probe>();
                    Frame();
                }),
                IsEmpty());
    probe->FinishSpawning();
    EXPECT_TRUE(probe->HasBegunPlay());
}

TEST_F(PlayingWorld, AComponentAddedInPlayCatchesUpAfterItsSetUp)
{
    Actor& actor = *world->SpawnActor<Actor>();
    EXPECT_THAT(Record([&] { actor.AddComponent<Part>("Late", [](Part& part) { part.autoActivate = false; }); }),
                ElementsAre("Part.OnRegister", "Part.InitializeComponent", "Part.BeginPlay"));
    EXPECT_THAT(RecordFrame(), IsEmpty());
    actor.FindComponent<Part>()->SetActive(true);
    EXPECT_THAT(RecordFrame(), ElementsAre("Part.Tick"));
    EXPECT_THAT(Record([&] { actor.FindComponent("Late")->Destroy(); }),
                ElementsAre("Part.EndPlay", "Part.OnUnregister"));
    EXPECT_EQ(actor.GetRoot(), nullptr);
}

TEST(Lifecycle, ItsRulesHoldWhateverTheHooksDo)
{
    for (std::uint64_t seed = 0; seed < 60; ++seed)
    {
        BareWorld bare;
        Random random(seed);
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::string> histories;
        std::vector<Handle<Probe>> probes;
        int budget = 1500;
        int depth = 0;
        bare.observer.onHook = [&](Object& object, std::string_view hook) {
            if (hook == "BeginPlay" || hook == "Tick" || hook == "EndPlay" || hook == "OnRegister" ||
                hook == "OnUnregister")
                histories[{object.GetLifetime().index, object.GetLifetime().generation}] +=
                    hook == "OnUnregister" ? 'U' : hook[0];
            if (depth > 5 || --budget < 0)
                return;
            ++depth;
            auto* part = Cast<Part>(&object);
            Actor& self = part ? part->GetOwner() : static_cast<Actor&>(object);
            Probe* other = probes.empty() ? nullptr : probes[random.Below(probes.size())].Get();
            const std::uint32_t choice = random.Below(40);
            if (choice < 4)
            {
                const Handle<Probe> spawned = bare.world->SpawnActor<Probe>();
                probes.push_back(spawned);
            }
            else if (choice == 4)
                self.Destroy();
            else if (choice == 5 && other)
                other->Destroy();
            else if (choice == 6 && part)
                part->Destroy();
            else if (choice == 7)
                self.AddComponent<Part>(Format("Added{}", budget));
            else if (choice < 12 && other && other->GetRoot() && part)
                static_cast<void>(part->AttachTo(*other->GetRoot()));
            else if (choice < 16 && self.GetRoot())
                self.SetLocation({1, 2, budget});
            --depth;
        };
        for (int placed = 0; placed < 12; ++placed)
            probes.emplace_back(bare.world->SpawnActor<Probe>());
        bare.Play();
        for (int frame = 0; frame < 8; ++frame)
            bare.Frame();
        budget = 200;
        bare.driver.reset();

        ASSERT_GT(histories.size(), 12);
        for (const auto& [id, history] : histories)
            ASSERT_THAT(history, testing::MatchesRegex("BT*E|O(BT*E)?U")) << "seed " << seed;
        EXPECT_EQ(bare.heap.CountObjects(), 0);
    }
}

TEST_F(PlayingWorld, AChildFollowsItsParentAndHearsOfManyMovesOnce)
{
    Probe& parent = *world->SpawnActor<Probe>();
    Probe& child = *world->SpawnActor<Probe>({.location{0, 0, -1}});
    Must(child.part->AttachTo(*parent.part));
    child.SetLocation({0, 0, -2});
    parent.SetTransform({{10, 0, 0}, RotationFromDegrees({0, 90, 0}), Vec3(2)});
    EXPECT_THAT(child.GetLocation(), IsAt(Vec3(6, 0, 0)));
    world->FlushMoves();
    EXPECT_THAT(child.part->moves, ElementsAre(IsAt(Vec3(6, 0, 0))));
    Frame();
    EXPECT_EQ(child.part->moves.size(), 1);

    EXPECT_THAT(Refusal(parent.part->AttachTo(*child.part)), testing::HasSubstr("loop"));
    parent.Destroy();
    EXPECT_EQ(child.part->GetParent(), nullptr);
    EXPECT_THAT(child.GetLocation(), IsAt(Vec3(6, 0, 0)));
}

TEST_F(PlayingWorld, WhenTheRootGoesAChildTakesItsPlace)
{
    Probe& probe = *world->SpawnActor<Probe>({.location{5, 0, 0}});
    const Part& heir = probe.AddComponent<Part>("Heir");
    Part& other = probe.AddComponent<Part>("Other");
    other.SetRelativeLocation(Up);
    probe.part->Destroy();
    EXPECT_EQ(probe.GetRoot(), &heir);
    EXPECT_THAT(probe.GetLocation(), IsAt(Vec3(5, 0, 0)));
    probe.SetLocation({7, 0, 0});
    EXPECT_THAT(other.GetWorldLocation(), IsAt(Vec3(7, 1, 0)));
}

TEST_F(PlayingWorld, ActorsAreNotPlainObjects)
{
    EXPECT_DEATH(DestroyObject(*world->SpawnActor<Actor>()), "call its own Destroy");
    EXPECT_DEATH(NewObject<Part>(*world), "use SpawnActor or AddComponent");
}

TEST_F(PlayingWorld, AHierarchyStopsAtItsDepthLimit)
{
    SceneComponent* last = world->SpawnActor<Probe>()->GetRoot();
    int depth = 1;
    for (; depth < 1000; ++depth)
    {
        SceneComponent* next = world->SpawnActor<Probe>({.location = Up})->GetRoot();
        if (!next->AttachTo(*last))
            break;
        last = next;
    }
    EXPECT_EQ(depth, SceneComponent::MaxDepth);
    EXPECT_THAT(last->GetWorldLocation(), IsAt(Up * 255.0F));
}
}
