#include "EditorFixture.h"
#include "src/actions/Actions.h"
#include "src/content/Thumbnail.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/MaterialAsset.h>
#include <lantern/core/detail/Os.h>
#include <lantern/gameplay/Player.h>

namespace lantern::editor
{
using testing::HasSubstr;

TEST_F(EditorTest, AnActorBecomesABlueprintWhoseUnsavedEditsReachTheMap)
{
    Start();
    Edit([](Editing& editing) { return editing.SetProperty("Fence", "", "Posts", 4); });
    Click("Actor.Fence");
    Do("Edit/Make Blueprint");
    Answer("Fence");
    EXPECT_THAT(GetSession().dialogs.front().error, HasSubstr("there is a class named Fence"));
    Answer("LongFence");
    EXPECT_EQ(folder.Read("Content/LongFence.lclass"),
              "{\n  \"FormatVersion\": 1,\n  \"Parent\": \"Fence\",\n  \"Defaults\": {\"Posts\": 4}\n}\n");
    EXPECT_EQ(Describe("Fence"), R"({"Class":"LongFence","Gate":"Crate","Location":[-5,0.5,0]})");

    Click("Open");
    Fill("Fence.Posts", "6");
    Click("Tab.Yard.lmap");
    EXPECT_EQ(GetActor("Fence").FindComponents<MeshComponent>().size(), 6);
    GetSession().Close(*GetSession().FindFile("/Game/LongFence.lclass"));
    Frames(2);
    EXPECT_EQ(GetActor("Fence").FindComponents<MeshComponent>().size(), 4);
}

TEST_F(EditorTest, TheConsoleShowsAFolder)
{
    folder.Write("Content/Props/Post.lclass", R"({"Parent": "Actor"})");
    Start();
    Must(GetEngine().GetConsole().Execute("editor.open /Game/Props"));
    EXPECT_EQ(GetSession().contentFolder, "/Game/Props");
    EXPECT_FALSE(GetEngine().GetConsole().Execute("editor.open /Game/Nowhere"));
}

TEST_F(EditorTest, AFirstMapWithASublevelIsMadeWithoutWritingAFile)
{
    folder.Write("Test.lproj", R"({"Name": "Test"})");
    Must(RemovePath(folder / "Content"));
    Start();
    Press(Key::N, {Key::LeftControl});
    Answer("/Game/Maps/Cave");
    EXPECT_EQ(folder.Read("Test.lproj"), R"({"Name": "Test", "DefaultMap": "/Game/Maps/Cave"})");

    Click("Tab.World");
    Fill("WorldSettings.Gravity.Y", "-2");
    Click("New sublevel");
    Answer("/Game/Maps/Rocks");
    Click("Open");
    Edit([](Editing& editing) { return editing.AddClassAt("Fence", {}); });
    EXPECT_NE(GetSession().stage.GetWorld()->FindActor("Floor"), nullptr) << "Its map stands around it";

    Click("Tab.Cave.lmap");
    Do("Play/Play");
    EXPECT_NE(GetEngine().GetWorld()->FindActor<Fence>(), nullptr);
    EXPECT_EQ(GetEngine().GetWorld()->GetSettings().gravity.y, -2);
}

TEST_F(EditorTest, AMaterialShowsItsEditsAtOnce)
{
    Start();
    Do("File/New material");
    Answer("Stone");
    Fill("Surface.Roughness", "0.25");
    auto& assets = GetEngine().GetServices().Get<AssetManager>();
    EXPECT_EQ(Must(assets.LoadMaterial("/Game/Stone.lmaterial"))->surface.roughness, 0.25F);
    Do("Edit/Undo");
    EXPECT_EQ(Must(assets.LoadMaterial("/Game/Stone.lmaterial"))->surface.roughness, Material().roughness);

    Click("Tab.Yard.lmap");
    Drag(Find("Content./Game/Stone.lmaterial"), Project({0, 0.5F, 0}));
    EXPECT_EQ(Describe("Crate", {"Components", "Mesh", "Material"}), R"("/Game/Stone.lmaterial")");
}

TEST_F(EditorTest, InputBindingsAndProjectSettingsAreEdited)
{
    Start();
    Do("File/New input context");
    Answer("/Game/Input/Walking");
    Fill("New.Actions", "Jump");
    Click("Bind.Jump");
    Answer("space");
    Do("Play/Play");
    const std::span contexts = GetEngine().GetGameInstance()->GetLocalPlayers()[0]->GetInput().GetContexts();
    const auto walking = std::ranges::find(contexts, Name("Walking"), &InputContext::name);
    ASSERT_NE(walking, contexts.end());
    EXPECT_THAT(walking->FindUses(Key::Space), testing::ElementsAre(Name("Jump")));
    Do("Play/Stop");

    Do("File/Project settings");
    Click("Project.GameMode");
    Click("Choice.GameMode");
    Click("Plugin.GameplayExtras");
    Do("File/Save");
    EXPECT_EQ(
        folder.Read("Test.lproj"),
        R"({"Name": "Test", "DefaultMap": "/Game/Maps/Yard", "GameMode": "GameMode", "Plugins": [{"Name": "GameplayExtras", "Enabled": true}]})");
    EXPECT_EQ(GetSession().GetProject().gameMode.value, "GameMode");
}

TEST_F(EditorTest, AnImportedModelBringsItsFilesAndCanBePlaced)
{
    const Scratch outside;
    outside.Write("Red.mtl", "newmtl Red\nKd 1 0 0\n");
    const std::string model =
        outside.Write("Shard.obj", "mtllib Red.mtl\nusemtl Red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    Start();
    EXPECT_THAT(Refusal(ImportIntoContent(GetSession(), outside.Write("Notes.txt", ""))),
                HasSubstr("Notes.txt: this is no model"));
    Do("File/Import");
    Answer(model);
    EXPECT_THAT(ListFilesBelow(folder / "Content/Shard"), testing::ElementsAre("Red.mtl", "Shard.obj"));
    GetSession().contentFolder = "/Game";
    EXPECT_THAT(Refusal(ImportIntoContent(GetSession(), model)), HasSubstr("/Game/Shard is there already"));
    EXPECT_THAT(Refusal(MoveInContent(GetSession(), "/Game/Shard/Shard.obj", "/Game/Shard.obj")),
                HasSubstr("would lose Red.mtl"));

    ASSERT_EQ(Must(os::RunProcess({{os::GetEngineBinaryFolder() + "/lantern-cooker", "cook", folder / "Content",
                                    folder / "Intermediates/Cooked/Game"}}))
                  .exitStatus,
              0);
    Must(MoveInContent(GetSession(), "/Game/Shard", "/Game/Glass"));
    const std::vector<std::uint32_t> pixels = DrawThumbnail(GetEngine().GetServices(), "/Game/Glass/Shard.obj");
    EXPECT_GT(std::ranges::count_if(
                  pixels, [](std::uint32_t pixel) { return pixel >> 8U == 0xFF0000 && (pixel & 255U) > 100; }),
              2000);
    Click("Folder./Game/Glass");
    Drag(Find("Content./Game/Glass/Shard.obj"), Project({3, 0, 1}));
    EXPECT_EQ(Describe("Shard", {"Components", "Mesh", "Model"}), R"("/Game/Glass/Shard.obj")");
}

TEST_F(EditorTest, PackagingSavesFirstAndSaysWhenItFails)
{
    Start();
    Edit([](Editing& editing) { return editing.Remove({"Sun"}); });
    Do("File/Package");
    Fill("Package.Folder", "Content/Out");
    const Complaints complaints;
    Click("Save all and package");
    EXPECT_FALSE(GetFile().IsDirty());
    for (int waits = 0; waits < 6000 && !complaints.text.contains("Packaging"); ++waits)
    {
        Frames();
        os::SleepSeconds(0.01);
    }
    EXPECT_THAT(complaints.text, HasSubstr("a package cannot lie in the project's Content folder"));
}

TEST_F(EditorTest, AMoveMendsEveryKindOfReference)
{
    folder.Write("Content/Art/Stone.lmaterial", "{}");
    folder.Write("Content/Art/Logo.png", "");
    folder.Write("Content/Art/Wet.lmaterial", "// wet\r\n{\"Parent\": \"/Game/Art/Stone.lmaterial\"}");
    folder.Write("Content/Rail.lclass", R"({"Parent": "Fence"})");
    folder.Write("Content/UI/Menu.html", R"(<img src="../Art/Logo.png"> Logo.png)");
    folder.Write("Config/Game.ini", "; next\n[Match]\nNext = /Game/Maps/Yard?Bots=2\n");
    folder.Write("Content/Maps/Hub.lmap",
                 R"({"Sublevels": ["/Game/Maps/Yard"], "Actors": {"Rail": {"Class": "Rail", "Sign": "Rail"}}})");
    Start();

    Click("Content./Game/Rail.lclass", Key::MouseRight);
    Click("Content.Rename");
    Answer("Railing");
    Drag(Find("Content./Game/Art"), Find("Content./Game/Maps"));
    Must(MoveInContent(GetSession(), MapPath, "/Game/Court.lmap"));

    EXPECT_EQ(folder.Read("Content/Railing.lclass"), R"({"Parent": "Fence", "Formerly": ["Rail"]})");
    EXPECT_EQ(folder.Read("Content/Maps/Hub.lmap"),
              R"({"Sublevels": ["/Game/Court"], "Actors": {"Rail": {"Class": "Railing", "Sign": "Rail"}}})");
    EXPECT_EQ(folder.Read("Content/Maps/Art/Wet.lmaterial"),
              "// wet\r\n{\"Parent\": \"/Game/Maps/Art/Stone.lmaterial\"}");
    EXPECT_EQ(folder.Read("Content/UI/Menu.html"), R"(<img src="/Game/Maps/Art/Logo.png"> Logo.png)");
    EXPECT_EQ(folder.Read("Config/Game.ini"), "; next\n[Match]\nNext = /Game/Court?Bots=2\n");
    EXPECT_EQ(folder.Read("Test.lproj"), R"({"Name": "Test", "DefaultMap": "/Game/Court"})");
    EXPECT_EQ(GetFile().GetPath(), "/Game/Court.lmap");
}

TEST_F(EditorTest, AMoveThatCannotBeFinishedChangesNothing)
{
    folder.Write("Content/Broken.lmap", R"({"Sublevels": ["/Game/Maps/Yard")");
    Start();
    const auto move = [&](const std::string& to) { return Refusal(MoveInContent(GetSession(), MapPath, to)); };
    EXPECT_THAT(move("/Game/Court.lmap"), HasSubstr("Broken.lmap:1"));
    EXPECT_THAT(move("/Game/broken.lmap"), HasSubstr("/Game/Broken.lmap is there already"));
    EXPECT_THAT(move("/Game/../Out.lmap"), HasSubstr("no path for content"));
    Edit([](Editing& editing) { return editing.Remove({"Sun"}); });
    EXPECT_THAT(move("/Game/Court.lmap"), HasSubstr("save /Game/Maps/Yard.lmap first"));
    EXPECT_THAT(folder.Read("Test.lproj"), HasSubstr("/Game/Maps/Yard"));

    Click("Content./Game/Broken.lmap", Key::MouseRight);
    Click("Content.Delete");
    Click("Dialog.Delete");
    EXPECT_TRUE(IsFile(folder / "Saved/Editor/Deleted/1/Broken.lmap") && !IsFile(folder / "Content/Broken.lmap"));
}

TEST_F(EditorTest, ARenamedInputContextIsMendedAndStaysWhereItIsRead)
{
    const auto write = [](std::string_view name) {
        return Format(
            R"({{"FormatVersion": 2, "Parent": "DefaultPawn", "Defaults": {{"InputContext": "{0}", "Tags": ["Catcher"]}},
            "Graph": {{"Set": {{"Set": "Pawn.InputContext", "Inputs": {{"Value": "{0}"}}}}}}}})",
            name);
    };
    folder.Write("Content/Input/Catcher.linput", "{}");
    folder.Write("Content/Hero.lclass", write("Catcher"));
    folder.Write("Source/Hero.h", R"(inputContext = "Catcher";)");
    const std::string stray = folder.Write("Stray.linput", "{}");
    Start();
    const Complaints complaints;
    Must(MoveInContent(GetSession(), "/Game/Input/Catcher.linput", "/Game/Input/Runner.linput"));
    EXPECT_EQ(folder.Read("Content/Hero.lclass"), write("Runner"));
    EXPECT_THAT(complaints.text, HasSubstr("Source/Hero.h"));
    for (const Result<>& refused :
         {MoveInContent(GetSession(), "/Game/Input/Runner.linput", "/Game/Runner.linput"),
          MoveInContent(GetSession(), "/Game/Input", "/Game/Keys"), ImportIntoContent(GetSession(), stray)})
        EXPECT_THAT(Refusal(refused), HasSubstr("only from a folder like /Game/Input"));
}

TEST_F(EditorTest, AFoldersOwnPathIsMendedUnlessAMapHasIt)
{
    folder.Write("Test.lproj", R"({"Name": "Test", "DefaultMap": "/Game/Maps/Yard", "AlwaysCook": ["/Game/Hats"]})");
    folder.Write("Content/Hats/Felt.lmaterial", "{}");
    folder.Write("Content/Maps/Yard/Grass.lmaterial", "{}");
    Start();
    Must(MoveInContent(GetSession(), "/Game/Hats", "/Game/Caps"));
    Must(MoveInContent(GetSession(), "/Game/Maps/Yard", "/Game/Lawn"));
    EXPECT_EQ(folder.Read("Test.lproj"),
              R"({"Name": "Test", "DefaultMap": "/Game/Maps/Yard", "AlwaysCook": ["/Game/Caps"]})");
}

TEST_F(EditorTest, ARenamedBlueprintIsMendedInGraphsAndNoOtherTakesItsNames)
{
    const auto write = [](std::string_view name) {
        return Format(R"({{"FormatVersion": 2, "Parent": "Actor", "Defaults": {{"Classes": ["{0}"]}},
            "Variables": {{"Door": "{0}", "All": {{"Type": "List<SubclassOf<{0}>>", "Comment": "Door"}}}},
            "Graph": {{"Door": {{"Custom": "Door", "Parameters": {{"Door": "{0}"}}, "Then": "Make"}},
                      "Make": {{"Spawn": "{0}", "Inputs": {{"Class": "{0}", "Sign": "Door"}}}},
                      "Test": {{"Cast": "{0}"}}, "Open": {{"Call": "{0}.Open"}}, "Mine": {{"Get": "Door"}}}}}})",
                      name);
    };
    folder.Write("Content/Door.lclass", R"({"Parent": "Fence"})");
    folder.Write("Content/Keeper.lclass", write("Door"));
    Start();
    Must(MoveInContent(GetSession(), "/Game/Door.lclass", "/Game/Hatch.lclass"));
    EXPECT_EQ(folder.Read("Content/Keeper.lclass"), write("Hatch"));

    EXPECT_THAT(Refusal(CreateInContent(GetSession(), "/Game/Door.lclass", ParseLiteral(R"({"Parent": "Actor"})"))),
                HasSubstr("Door still means /Game/Hatch.lclass"));
    GetSession().contentFolder = "/Game/Maps";
    EXPECT_THAT(Refusal(ImportIntoContent(GetSession(), folder.Write("Keeper.lclass", R"({"Parent": "Actor"})"))),
                HasSubstr("there is a class named Keeper"));
    Must(MoveInContent(GetSession(), "/Game/Hatch.lclass", "/Game/Door.lclass"));
    EXPECT_EQ(folder.Read("Content/Keeper.lclass"), write("Door"));
}
}
