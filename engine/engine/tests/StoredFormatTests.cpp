// What the first version wrote, every later one must open.
#include "EngineFixture.h"
#include "TestSaves.h"

#include <lantern/assets/detail/Pak.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/scene/MeshComponent.h>
#include <lantern/world/World.h>

namespace lantern::test
{
namespace
{
struct StoredFormats : testing::Test
{
    StoredFormats()
    {
        releasedVersion = 1;
        for (const std::string& name : ListFilesBelow(original))
            copy.Write(name, Must(ReadFile(JoinPath(original, name), SIZE_MAX)));
    }

    void TearDown() override { EXPECT_EQ(complaints.text, ""); }

    Engine& Start(std::string replay = {})
    {
        application = Must(Application::Start({.project = copy.GetPath(),
                                               .isHeadless = true,
                                               .replay = std::move(replay),
                                               .saved = copy / "User",
                                               .linkedModules = {LanternModule_EngineTests()}}));
        return application->GetEngine();
    }

    std::string original = LN_SOURCE_DIR "/tests/fixtures/v1";
    Scratch copy;
    Complaints complaints;
    std::unique_ptr<Application> application;
};
}

TEST_F(StoredFormats, AProjectWithItsPluginMapsAndBlueprintOpens)
{
    const World& world = *Start().GetWorld();
    const Actor* cargo = world.FindActor("Cargo");
    ASSERT_TRUE(cargo && world.FindActor("Floor"));
    EXPECT_EQ(cargo->GetClass().GetName(), "Crate");
    EXPECT_TRUE(cargo->HasTag("Wooden"));
    EXPECT_THAT(cargo->GetLocation(), IsAt(Vec3(2, 3, 0)));
    EXPECT_EQ(cargo->FindComponent<MeshComponent>()->GetGlow(), 2);
    EXPECT_EQ(world.GetSettings().seed, 7);
}

TEST_F(StoredFormats, ASaveOpens)
{
    const Progress& progress = *Must(GetSaveSlots(Start()).Load<Progress>("First"));
    EXPECT_EQ(progress.score, 42);
    EXPECT_EQ(progress.hero, "Åsa");
    EXPECT_THAT(progress.place.location, IsAt(Vec3(1, 2, 3)));
    EXPECT_EQ(progress.quests.at("Cave"), 2);
    EXPECT_EQ(progress.mount.Get(), &ClassOf<Pawn>());
    EXPECT_EQ(progress.items.at(0)->holder.Get(), &progress);
}

TEST_F(StoredFormats, ConfigUserSettingsAndKeyBindingsOpen)
{
    const Engine& engine = Start();
    EXPECT_EQ(engine.GetSettings<Comfort>().brightness, 0.25F);
    EXPECT_EQ(engine.GetSettings<Comfort>().language, "fi");
    EXPECT_THAT(Must(engine.GetConsole().Execute("input.list")), testing::HasSubstr("Jump: J\n"));
}

TEST_F(StoredFormats, APakOpens)
{
    const std::shared_ptr<const detail::Pak> pak = Must(detail::Pak::Open(copy / "Fixture.pak"));
    const auto read = [&](std::string_view path) {
        const detail::PakEntry* entry = Must(pak->Find(path));
        return entry ? Must(pak->Read(*entry, SIZE_MAX)) : "(missing)";
    };
    EXPECT_EQ(read("/Game/Long.txt"), std::string(3000, 'a'));
    EXPECT_EQ(read("/Game/Short.txt"), "plain");
}

// A crash report's, since the checks of --record would change with each property that an actor gains. Its server was
// aborted from outside, after its operator had paused the falling crate.
TEST_F(StoredFormats, ARecordingPlaysToItsEnd)
{
    const Engine& engine = Start(copy / "Fixture.lreplay");
    application->Run();
    EXPECT_TRUE(engine.GetWorld()->IsPaused());
    EXPECT_THAT(engine.GetWorld()->FindActor("Cargo")->GetLocation().y,
                testing::AllOf(testing::Gt(1), testing::Lt(2.9)));
    const Result<> stopped = application->Stop();
    ASSERT_FALSE(stopped);
    EXPECT_THAT(stopped.error().message, testing::HasSubstr("the recorded run crashed in frame"));
    // Another build has made it.
    EXPECT_LE(std::ranges::count(std::exchange(complaints.text, {}), '\n'), 1);
}
}
