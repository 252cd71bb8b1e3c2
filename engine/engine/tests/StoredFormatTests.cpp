// What one version wrote, every later one must open.
#include "EngineFixture.h"
#include "TestSaves.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/Figure.h>
#include <lantern/assets/detail/Pak.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/OnlineSession.h>
#include <lantern/modules/detail/Descriptors.h>
#include <lantern/modules/detail/Package.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/Serialization.h>
#include <lantern/scene/MeshComponent.h>
#include <lantern/scene/SkeletalMeshComponent.h>
#include <lantern/transport/MemoryNetwork.h>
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
        AddSamples("v1");
    }

    /// A later version's folder holds only the formats that have changed, and lies over the first's project.
    void AddSamples(std::string_view version)
    {
        const std::string original = JoinPath(LN_SOURCE_DIR "/tests/fixtures", version);
        for (const std::string& name : ListFilesBelow(original))
            copy.Write(name, Must(ReadFile(JoinPath(original, name), SIZE_MAX)));
    }

    void TearDown() override { EXPECT_EQ(complaints.text, ""); }

    Engine& Start(std::string replay = {})
    {
        application = Must(Application::Start({.project = copy.GetPath(),
                                               .isHeadless = true,
                                               .network = &network,
                                               .replay = std::move(replay),
                                               .saved = copy / "User",
                                               .linkedModules = {LanternModule_EngineTests()}}));
        return application->GetEngine();
    }

    void Play(float seconds) const
    {
        constexpr float FrameSeconds = 0.02F;
        for (long left = std::lround(seconds / FrameSeconds); left > 0; --left)
            application->RunFrame(FrameSeconds);
    }

    net::MemoryNetwork network;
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

TEST_F(StoredFormats, DescriptorsWithModulesOpen)
{
    const auto isModule = [](const char* name, ModuleType type, LoadingPhase phase) {
        return testing::FieldsAre(name, type, phase, testing::_, testing::_);
    };
    const ProjectDescriptor project = Must(ReadProject(copy / "Modular"));
    EXPECT_THAT(project.modules,
                testing::ElementsAre(isModule("Rules", ModuleType::Runtime, LoadingPhase::Project),
                                     isModule("Look", ModuleType::Client, LoadingPhase::PostEngineInit)));
    EXPECT_THAT(project.plugins, testing::ElementsAre(testing::FieldsAre("Tools", true, testing::_),
                                                      testing::FieldsAre("Props", false, testing::_)));

    const PluginDescriptor plugin = Must(ReadPlugin(copy / "Modular/Plugins/Tools/Tools.lplugin"));
    EXPECT_EQ(plugin.name, "Tools");
    EXPECT_THAT(plugin.platforms, testing::ElementsAre("Linux"));
    EXPECT_EQ(plugin.dependencies.at(0).name, "Props");
    EXPECT_THAT(plugin.modules,
                testing::ElementsAre(isModule("Shared", ModuleType::Runtime, LoadingPhase::PreEngineInit),
                                     isModule("Brush", ModuleType::Editor, LoadingPhase::EditorInit)));
}

TEST_F(StoredFormats, AMapWithAttachmentsAndReferencesOpens)
{
    const Engine& engine = Start();
    engine.GetGameInstance()->OpenLevel("Camp");
    Play(0.02F);
    const World& world = *engine.GetWorld();
    const Actor* tent = world.FindActor("Tent");
    const auto* sign = Cast<Signpost>(world.FindActor("Sign"));
    ASSERT_TRUE(tent && sign && sign->mark);
    EXPECT_EQ(world.GetSettings().gameMode.Get(), &ClassOf<GameModeBase>());
    EXPECT_TRUE(tent->HasTag("Dry") && tent->HasTag("Warm"));
    EXPECT_NEAR(tent->GetLifeSpan(), 30, 0.1);
    EXPECT_EQ(sign->GetAttachParent(), tent);
    EXPECT_EQ(sign->place.Get(), tent);
    // Through the tent's rotation and scale, and both attachments.
    EXPECT_THAT(sign->mark->GetWorldLocation(), IsAt(Vec3(2, 2, 0)));
}

TEST_F(StoredFormats, ABlueprintOfVersion2RunsItsGraph)
{
    AddSamples("v2");
    World& world = *Start().GetWorld();
    const Actor& counter = *world.SpawnActor<Actor>(*Must(LoadClass<Actor>(world, "Counter")));
    const auto read = [&](std::string_view variable) {
        const Json values = WriteAllProperties(counter, [](const Object&, const Object&) { return ""; });
        return values.Find(variable) ? *values.Find(variable) : Json();
    };
    Play(0.4F);
    EXPECT_EQ(read("Total").AsInteger(), 13);
    EXPECT_EQ(read("Label").AsString(), "");
    Play(0.2F);
    EXPECT_EQ(read("Label").AsString(), "13 sheep");
    EXPECT_EQ(counter.FindComponent<MeshComponent>()->GetGlow(), 3);

    const Property* stride = counter.GetClass().FindProperty("Stride");
    ASSERT_TRUE(stride);
    EXPECT_TRUE(stride->isEditable);
    EXPECT_EQ(stride->max, 9);
    EXPECT_THAT(stride->formerNames, testing::ElementsAre("Step"));
    EXPECT_THAT(counter.GetClass().GetReplicatedProperties(),
                testing::Contains(counter.GetClass().FindProperty("Total")));
}

TEST_F(StoredFormats, AMaterialWithItsParentOpens)
{
    auto& assets = Start().GetServices().Get<AssetManager>();
    const auto material = Must(assets.LoadMaterial("/Game/Materials/Screen.lmaterial"));
    const Material& surface = material->surface;
    EXPECT_THAT(material->problems, testing::IsEmpty());
    EXPECT_EQ(surface.alphaMode, AlphaMode::Blend);
    EXPECT_TRUE(surface.isDoubleSided && surface.isUnlit);
    EXPECT_EQ(surface.baseColor, Color(1, 0.5F, 0.25F, 0.75F));
    EXPECT_EQ(surface.roughness, 0.25F);
    EXPECT_EQ(surface.emissive, Vec3(2));
    EXPECT_EQ(surface.emissiveMap.texture, -1);

    const TextureSlot& map = surface.baseColorMap;
    EXPECT_EQ(material->textures.at(map.texture), assets.GetViewTarget("Screen"));
    EXPECT_EQ(map.wrapU, TextureWrap::Mirror);
    EXPECT_TRUE(map.isNearest);
    EXPECT_EQ(map.uvSet, 1);
    EXPECT_EQ(map.scale, Vec2(2, 3));
}

TEST_F(StoredFormats, AStateMachineRuns)
{
    auto& mesh = Start().GetWorld()->SpawnActor<Actor>()->AddComponent<SkeletalMeshComponent>("Figure");
    mesh.SetModel(figure::ModelPath);
    mesh.SetStateMachine("/Game/Animation/Walker");
    std::string heard;
    mesh.onEvent.Add(mesh, [&](const AnimationEvent& event) { heard += Format("{} ", event.name); });
    mesh.SetParameter("Speed", 1.5F);
    Play(1);
    EXPECT_EQ(mesh.GetState().GetText(), "Move");
    EXPECT_EQ(heard, "Left Right ");

    mesh.SetParameter("IsFalling", 1);
    Play(0.1F);
    mesh.SetParameter("IsFalling", 0);
    Play(0.1F);
    EXPECT_EQ(mesh.GetState().GetText(), "Air");
    Play(0.5F);
    EXPECT_EQ(mesh.GetState().GetText(), "Move");
}

TEST_F(StoredFormats, AServersKeyAndBansOpen)
{
    GameInstance& game = *Start().GetGameInstance();
    game.OpenLevel("Main?listen");
    Play(0.02F);
    EXPECT_EQ(game.GetOnlineSession().GetServerKey(),
              "8f40c5adb68f25624ae5b214ea767a6ec94d829d3d7b5e1ad1ba6f3e2138285f");
    EXPECT_THAT(game.GetOnlineSession().GetBans(),
                testing::ElementsAre(testing::Pair("07a37cbc142093c8b755dc1b10e86cb426374ad16aa853ed0bdfc0b2b86d1c7c",
                                                   "walked through walls")));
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

TEST_F(StoredFormats, APackageWithAPatchOpens)
{
    const PackageManifest manifest = Must(PackageManifest::Read(copy.GetPath(), "Fixture")).value_or({});
    EXPECT_TRUE(manifest.isServer);
    EXPECT_THAT(manifest.files, testing::ElementsAre("Fixture", "Fixture.pak"));

    const auto files = detail::PakStack::MakeSource(Must(detail::PakStack::Open(copy.GetPath(), "Fixture")), "/Game");
    EXPECT_THAT(files->ListFilesBelow(""), testing::ElementsAre("Added.txt", "Long.txt"));
    EXPECT_EQ(Must(files->Read("Added.txt", SIZE_MAX)), "patched");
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
