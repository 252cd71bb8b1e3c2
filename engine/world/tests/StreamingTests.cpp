#include "WorldFixture.h"

#include <lantern/object/SoftHandle.h>
#include <lantern/world/Streaming.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

struct StreamedWorld : BareWorld
{
    explicit StreamedWorld(int workers = 0) : BareWorld(workers), streaming(world->GetStreaming())
    {
        Play();
        streaming.onLevelLoaded.Add(*world, [this](Level& level) { events.push_back("+" + level.GetPath()); });
        streaming.onLevelUnloaded.Add(*world, [this](const std::string& path) { events.push_back("-" + path); });
        streaming.onLevelFailed.Add(
            *world, [this](const std::string&, const Error& error) { events.push_back(error.message); });
    }

    void WriteLevel(const std::string& name, int actorCount, std::string_view more = {}) const
    {
        std::string actors;
        for (int index = 0; index < actorCount; ++index)
            actors += Format(R"("{}{}": {{"Class": "Probe", "Model": "/Engine/Shapes/Cube"}},)", name, index);
        folder.Write(name + ".lmap", Format(R"({{"Actors": {{{}}}, {}}})", actors, more));
    }
    [[nodiscard]] std::size_t CountObjects() const { return world->GetPersistentLevel().GetHeap().CountObjects(); }
    [[nodiscard]] int CountVisible() const
    {
        int count = 0;
        world->ForEach<Probe>([&](const Probe&) { ++count; });
        world->ForEach<Part>([&](const Part&) { ++count; });
        return count;
    }

    Streaming& streaming;
    std::vector<std::string> events;
};

TEST(Streaming, ALevelIsReadOverSeveralFramesUnseenAndThenBeginsPlayAsAWhole)
{
    StreamedWorld bare;
    bare.WriteLevel("Cave", 1200);
    bare.streaming.LoadLevel("/Game/Cave");
    bare.streaming.LoadLevel("/Game/Cave.lmap");
    int frames = 0;
    std::vector<std::string> hooks;
    for (; bare.streaming.IsLoading("/Game/Cave"); ++frames)
    {
        ASSERT_TRUE(hooks.empty() && bare.CountVisible() == 0 && bare.world->CountActors() == 1);
        ASSERT_FALSE(bare.world->FindActor("Cave0") || bare.world->FindLevel("/Game/Cave"));
        hooks = bare.RecordFrame();
    }
    EXPECT_EQ(frames, 5);
    EXPECT_EQ(std::count(hooks.begin(), std::ranges::find(hooks, "Part.BeginPlay"), "Probe.PostInitializeComponents"),
              1200);
    EXPECT_EQ(bare.CountVisible(), 2400);
    EXPECT_THAT(bare.events, ElementsAre("+/Game/Cave"));
}

TEST(Streaming, UnloadingEndsOnlyItsActorsAndASoftHandleFindsThemAgainLater)
{
    StreamedWorld bare;
    bare.WriteLevel("Cave", 2);
    bare.WriteLevel("Hill", 1);
    bare.streaming.LoadLevel("/Game/Cave");
    bare.streaming.LoadLevel("/Game/Hill");
    bare.Frame();
    const Handle<Probe> door = Cast<Probe>(bare.world->FindActor("Cave1"));
    const SoftHandle<Part> soft(*door->part);
    EXPECT_EQ(soft.GetPath(), Name("/Game/Cave:Cave1.Part"));
    Probe& guest = *bare.world->SpawnActor<Probe>();
    Must(guest.AttachTo(*door));
    EXPECT_TRUE(SoftHandle<Actor>(guest).GetPath().IsEmpty());

    bare.streaming.UnloadLevel("/Game/Cave");
    EXPECT_EQ(std::ranges::count(bare.RecordFrame(), "Probe.EndPlay"), 2);
    EXPECT_FALSE(door || soft.Find(guest) || guest.GetAttachParent());
    EXPECT_EQ(bare.world->FindActor("Hill0")->GetLevel().GetPath(), "/Game/Hill");

    bare.streaming.LoadLevel(soft.GetLevelPath());
    bare.Frame();
    EXPECT_EQ(&soft.Find(guest)->GetOwner(), bare.world->FindActor("Cave1"));
    EXPECT_THAT(bare.events, ElementsAre("+/Game/Cave", "+/Game/Hill", "-/Game/Cave", "+/Game/Cave"));
}

TEST(Streaming, ASublevelStaysWhileAnyLevelListsIt)
{
    StreamedWorld bare;
    bare.WriteLevel("Sky", 1);
    for (const std::string name : {"East", "West"})
    {
        bare.WriteLevel(name, 1, R"("Sublevels": ["/Game/Sky"])");
        bare.streaming.LoadLevel("/Game/" + name);
    }
    bare.Frame();
    EXPECT_EQ(bare.world->GetLevels().size(), 4U);
    bare.streaming.LoadLevel("/Game/Sky");
    bare.Frame();
    const Complaints complaints;
    for (const char* path : {"/Game/East", "/Game/Sky", "/Game/Wets"})
        bare.streaming.UnloadLevel(path);
    bare.Frame();
    EXPECT_EQ(bare.events.back(), "-/Game/East");
    EXPECT_THAT(complaints.text, HasSubstr("/Game/Wets cannot be unloaded"));
    EXPECT_TRUE(bare.world->FindActor("Sky0"));
    bare.streaming.UnloadLevel("/Game/West");
    bare.Frame();
    EXPECT_EQ(bare.world->GetLevels().size(), 1U);
}

TEST(Streaming, ABadLevelSaysWhyAndLeavesNothing)
{
    StreamedWorld bare;
    const std::size_t before = bare.CountObjects();
    bare.folder.Write("Wrong.lmap", R"({"Actors": {"A": {"Class": "Probe"}, "B": {"Class": "Probe", "Value": "x"}}})");
    bare.folder.Write("Bare.lmap", R"({"Actors": {"A": {"Class": "Statue"}}})");
    for (const char* path : {"/Game/Gone", "/Game/Wrong", "/Game/Bare"})
        bare.streaming.LoadLevel(path);
    EXPECT_THAT(bare.RecordFrame(), testing::IsEmpty());
    EXPECT_THAT(bare.events,
                ElementsAre(HasSubstr("no such file"), HasSubstr("Wrong.lmap:1: 'Value'"), HasSubstr("Lost.glb")));
    EXPECT_EQ(bare.CountObjects(), before);
}

TEST(Streaming, AModelComesInALaterFrameUnlessItsOwnerHasGone)
{
    StreamedWorld bare(2);
    Probe& leaver = *bare.world->SpawnActor<Probe>();
    const auto note = [&](Result<AssetPath> path) {
        bare.events.emplace_back(path ? path->GetText() : path.error().message);
    };
    bare.streaming.LoadModel(*bare.world, SoftAssetPath("/Engine/Shapes/Cube"), note);
    bare.streaming.LoadModel(leaver, SoftAssetPath("/Engine/Shapes/Sphere"), note);
    bare.streaming.LoadModel(*bare.world, SoftAssetPath("/Game/Gone.glb"), note);
    leaver.Destroy();
    EXPECT_TRUE(bare.events.empty());
    bare.streaming.Flush();
    bare.Frame();
    EXPECT_THAT(bare.events, ElementsAre("/Engine/Shapes/Cube", HasSubstr("there is no such model")));
}

TEST(Streaming, AnyMixOfRequestsOnThreadsEndsWithJustWhatWasLastAskedFor)
{
    Random random(3);
    StreamedWorld bare(2);
    const std::array<std::string, 3> names{"A", "B", "C"};
    bare.WriteLevel("A", 700);
    bare.WriteLevel("B", 5, R"("Sublevels": ["/Game/D"])");
    bare.WriteLevel("C", 5, R"("Sublevels": ["/Game/D"])");
    bare.WriteLevel("D", 600);
    std::array<bool, 3> wanted{};
    const auto ask = [&] {
        const std::size_t which = random.Below(3);
        wanted[which] = random.Below(2) == 0;
        wanted[which] ? bare.streaming.LoadLevel("/Game/" + names[which])
                      : bare.streaming.UnloadLevel("/Game/" + names[which]);
    };
    for (int round = 0; round < 30; ++round)
    {
        bare.observer.onHook = [&](Object&, std::string_view hook) {
            if (hook != "Tick" && random.Below(5000) == 0)
                ask();
        };
        for (auto frames = random.Below(12); frames > 0; --frames, bare.Frame())
            ask();
        bare.observer = {};
        bare.streaming.Flush();
        bare.Frame();
        const int expected =
            (wanted[0] ? 700 : 0) + (wanted[1] ? 5 : 0) + (wanted[2] ? 5 : 0) + (wanted[1] || wanted[2] ? 600 : 0);
        ASSERT_EQ(bare.CountVisible(), expected * 2) << round;
        ASSERT_EQ(bare.CountObjects(), expected * 2 + 1 + bare.world->GetLevels().size());
    }
    bare.streaming.UnloadLevel("/Game/A");
    bare.Frame();
    bare.streaming.LoadLevel("/Game/A");
}
}
