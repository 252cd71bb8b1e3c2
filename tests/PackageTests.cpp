#include "NewProject.h"

#include <lantern/assets/detail/Pak.h>

namespace lantern::test
{
namespace
{
constexpr std::string_view Triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

/// In the tests' own configuration, which is built already. tests/scripts/fresh-clone makes Shipping packages.
os::ProcessResult PackageTo(const NewProject& game, const std::string& folder, std::vector<std::string> switches = {})
{
    switches.insert(switches.begin(), {"package", ConfigSwitch, "--out", folder});
    return game.Lantern(std::move(switches));
}

os::ProcessResult RunPackaged(const Scratch& place, std::string_view program, std::string url = "Main")
{
    return RunProgram(
        {"env", "-i", "XDG_DATA_HOME=" + place / "User", place / program, std::move(url), "--headless", "--frames=2"},
        "/");
}

std::vector<std::string> ListPacked(const std::string& folder, std::string_view prefix)
{
    return Must(Must(detail::PakStack::Open(folder, "Kite"))->List(prefix));
}
}

TEST(Package, HoldsWhatIsReachedRunsAloneAndTakesPatches)
{
    using testing::ElementsAre;
    using testing::HasSubstr;
    const NewProject game("où/Kite");
    const Scratch place;
    for (const char* model : {"InMap", "InCode", "Extra/Always", "Unused"})
        game.Write(Format("Content/{}.obj", model), Triangle);
    game.Write("Content/Extra/Notes.txt", "first");
    game.Write("Content/Maps/Draft.lmap", R"({"Actors": {"A": {"Class": "NoSuchClass"}}})");
    game.Replace("Content/Maps/Main.lmap", "/Engine/Shapes/Cube", "/Game/InMap.obj");
    game.Replace("Source/Kite/Spinner.cpp", "shapes::Cube", "\"/Game/InCode.obj\"");
    game.Replace("Kite.lproj", "\"Name\"", R"("Maps": ["Main"], "AlwaysCook": ["/Game/Extra"], "Name")");
    game.Write("Plugins/Hats/Hats.lplugin", "{}");
    game.Write("Plugins/Hats/LICENSE.html", "Wear them well");
    game.Write("Plugins/Secret/Secret.lplugin", R"({"Description": "The sequel"})");
    game.Write("Plugins/Hidden/Hidden.lplugin", R"({"EditorOnly": true})");
    game.Replace("Kite.lproj", R"("Maps")", R"("Plugins": [{"Name": "Secret", "Enabled": false}], "Maps")");
    ASSERT_THAT(PackageTo(game, place / "one"), Exited(0, ""));
    EXPECT_THAT(ListFolder(place / "one/Plugins"), ElementsAre("Hats", "Secret"));
    EXPECT_THAT(place.Read("one/Plugins/Secret/Secret.lplugin"), testing::Not(HasSubstr("sequel")));
    EXPECT_THAT(place.Read("one/Notices.txt"), HasSubstr("Wear them well"));
    EXPECT_THAT(ListPacked(place / "one", "/Game/"),
                ElementsAre("/Game/Extra/Notes.txt", "/Game/Input/Game.linput", "/Game/Maps/Main.lmap"));
    EXPECT_THAT(ListPacked(place / "one", "/Intermediates/Cooked/Game/"),
                ElementsAre(HasSubstr("Always.obj.lmodel"), HasSubstr("InCode"), HasSubstr("InMap")));
    EXPECT_THAT(game.Lantern({"explain", "content"}).output, testing::ContainsRegex("Unused.obj +left out"));
    EXPECT_THAT(place.Read("one/Notices.txt"), HasSubstr("Jorrit Rouwe"));

    EXPECT_THAT(RunPackaged(place, "one/Kite"), Exited(0, "Welcome to Kite"));
    EXPECT_TRUE(IsFile(place / "User/Kite/Logs/Game.log"));
    EXPECT_THAT(RunPackaged(place, "one/Kite", "/Game/maps/Main"), Exited(2, "there is no such map"));
    EXPECT_THAT(RunPackaged(place, "one/Kite", "--project=" + game.GetPath()), Exited(2, "plays only its own project"));
    place.Write("one/Content/Maps/Main.lmap", "{");
    EXPECT_THAT(RunPackaged(place, "one/Kite"), Exited(2, "one/Content/Maps/Main.lmap:1"));

    // Again from nothing, and over a package that has a file of someone else's.
    const std::string pak = place.Read("one/Kite.pak");
    Must(RemovePath(game / "Intermediates/Cooked"));
    ASSERT_THAT(PackageTo(game, place / "two"), Exited(0, ""));
    EXPECT_EQ(place.Read("two/Kite.pak"), pak);
    ASSERT_THAT(PackageTo(game, place / "one"), Exited(0, "keeps 1 files"));
    EXPECT_EQ(place.Read("one/Kite.pak"), pak);
    EXPECT_EQ(place.Read("one/Content/Maps/Main.lmap"), "{");

    game.Replace("Content/Maps/Main.lmap", "/Game/InMap.obj", "/Game/Unused.obj");
    Must(RemovePath(game / "Config/Game.ini"));
    EXPECT_THAT(PackageTo(game, place / "three", {"--patch", place / "two"}).output,
                testing::ContainsRegex("it needs: Kite.patch1.pak\n.*delete: Config/Game.ini\n"));
    EXPECT_EQ(place.Read("three/Kite.pak"), pak);
    place.Write("two/Kite.patch1.pak", place.Read("three/Kite.patch1.pak"));
    EXPECT_THAT(ListPacked(place / "two", "/Intermediates/Cooked/Game/"),
                ElementsAre(HasSubstr("Always"), HasSubstr("InCode"), HasSubstr("Unused")));
    EXPECT_THAT(RunPackaged(place, "two/Kite"), Exited(0, "Welcome to Kite"));
    place.Write("two/Kite.pak", pak.substr(0, pak.size() - 1));
    EXPECT_THAT(RunPackaged(place, "two/Kite"), Exited(2, "two/Kite.pak: the pak is cut short"));

    const os::ProcessResult crashed = RunPackaged(place, "three/Kite", "--exec=debug.crash");
    ASSERT_THAT(crashed.errors, testing::Not(HasSubstr("CrashOnPurpose")));
    const std::string report = place / "User/Kite/Crashes/" + ListFolder(place / "User/Kite/Crashes").at(1);
    EXPECT_THAT(game.Lantern({"symbolize", report}).output,
                testing::ContainsRegex("CrashOnPurpose.*Commands.cpp:[0-9]+"));
    EXPECT_THAT(game.Lantern({"symbolize", report, "--symbols", place.GetPath()}), Exited(2, "its build's symbols"));
}

TEST(Package, ACrashReportOfTheFirstVersionNamesItsBuild)
{
    const Scratch symbols;
    EXPECT_THAT(RunLantern({"symbolize", "tests/fixtures/v1/User/Crashes/crash-1.txt", "--symbols", symbols.GetPath()}),
                Exited(2, "/68585dbe73af2be6a2064831e8705d06d467378a.debug, and there is no such file"));
}

TEST(Package, GivesPlayersMaterialsThatAreWholeAndServersNone)
{
    using testing::Contains;
    const NewProject game("Kite");
    const Scratch place;
    game.Write("Content/Glow.lshader", "void Shade(inout Surface surface, Point point) { surface.color = tint; }");
    game.Write("Content/Glow.lmaterial",
               R"({"Shader": "/Game/Glow.lshader", "Parameters": {"EmissiveMap": "/Engine/Targets/Eye"}})");
    game.Write("Content/Dim.lmaterial", R"({"Parent": "/Game/Glow.lmaterial"})");
    game.Replace("Content/Maps/Main.lmap", R"("/Engine/Shapes/Cube")",
                 R"("/Engine/Shapes/Cube", "Material": "/Game/Dim.lmaterial",
                    "Parameters": [{"Name": "BaseColorMap", "Texture": "/Engine/Targets/Eye"}])");
    EXPECT_THAT(PackageTo(game, place / "client"), Exited(2, "Glow.lshader:1: error"));
    game.Replace("Content/Glow.lshader", "tint", "vec3(1)");
    ASSERT_THAT(PackageTo(game, place / "client"), Exited(0, ""));
    EXPECT_THAT(ListPacked(place / "client", "/"),
                testing::IsSupersetOf({"/Game/Glow.lmaterial", "/Intermediates/Cooked/Game/Glow.lshader.lspirv"}));
    ASSERT_THAT(PackageTo(game, place / "server", {"--server"}), Exited(0, ""));
    EXPECT_THAT(ListPacked(place / "server", "/"), testing::Not(Contains(testing::HasSubstr("Glow"))));
    EXPECT_THAT(RunPackaged(place, "server/Kite"), Exited(0, "Welcome to Kite"));
}

TEST(Package, NamesWhatIsBrokenAndLeavesTheEarlierOneWhole)
{
    const NewProject game("Kite");
    const Scratch place;
    game.Write("Content/Sign.obj", "mtllib Sign.mtl\nusemtl Paint\nvt 0 0\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1/1 2/1 3/1\n");
    game.Write("Content/Sign.mtl", "newmtl Paint\nmap_Kd Paint.jpg\n");
    game.Write("Content/Paint.jpg", Must(ReadFile(SourceFolder + "/docs/arena.jpg", SIZE_MAX)));
    game.Replace("Content/Maps/Main.lmap", "/Engine/Shapes/Cube", "/Game/Sign.obj");
    game.Replace("Kite.lproj", "\"Name\"", R"("AlwaysCook": ["/Game/Paint.jpg"], "Name")");
    const auto package = [&] { return PackageTo(game, place / "out", {"--server"}); };
    ASSERT_THAT(package(), Exited(0, ""));
    const std::string pak = place.Read("out/Kite.pak");
    EXPECT_GT(game.Read("Intermediates/Cooked/Game/Sign.obj.lmodel").size(), 100'000);
    EXPECT_LT(pak.size(), 10'000) << "A server has no textures";

    const auto expectRefusal = [&](std::string_view file, std::string_view from, std::string_view to,
                                   std::string_view message) {
        const std::string before = game.Read(file);
        game.Replace(file, from, to);
        EXPECT_THAT(package(), Exited(2, message));
        game.Write(file, before);
    };
    expectRefusal("Content/Maps/Main.lmap", "Sign.obj", "sign.obj", "Content/Maps/Main.lmap:");
    expectRefusal("Content/Maps/Main.lmap", "\"Actors\": {",
                  R"("Actors": {"A": {"Class": "Character", "Components": {"Mesh": {"StateMachine": "/Game/Gait"}}},)",
                  "Main.lmap:3: there is no content named '/Game/Gait'");
    expectRefusal("Kite.lproj", "Paint.jpg", "Sing.obj", "did you mean '/Game/Sign.obj'");
    expectRefusal("Kite.lproj", "\"Modules\": [", R"("Modules": ["Absent",)", "the module Absent has no");
    expectRefusal("Kite.lproj", "Maps/Main", "Maps/Main?game=Nope", "Nope");
    game.Write("Content/Rules.lclass", R"({"Parent": "GameMode", "Defaults": {"TransitionMap": "/Game/Maps/main"}})");
    expectRefusal("Kite.lproj", "Maps/Main", "Maps/Main?game=Rules", "Rules.lclass:1: there is no content named");
    expectRefusal("Source/Kite/Kite.Build.cmake", "Engine", "Engine Render",
                  "Kite.Build.cmake:1: Kite depends on Render");
    expectRefusal("Source/Kite/Kite.Build.cmake", "Engine", "Engine Ui", "Kite.Build.cmake:1: Kite depends on Ui");
    game.Declare("Tools", "");
    game.Replace("Kite.lproj", "\"Modules\": [", R"("Modules": [{"Name": "Tools", "Type": "Editor"},)");
    expectRefusal("Source/Kite/Kite.Build.cmake", "Engine", "Engine\nTools",
                  "Kite.Build.cmake:2: Kite depends on Tools");
    expectRefusal("Source/Kite/Spinner.cpp", "shapes::Cube", "\"/Game/Lost.obj\"", "Spinner.cpp:");
    EXPECT_EQ(place.Read("out/Kite.pak"), pak);
    EXPECT_THAT(RunPackaged(place, "out/Kite"), Exited(0, "Welcome to Kite"));

    place.Write("mine/Thesis.txt", "");
    EXPECT_THAT(PackageTo(game, place / "mine"), Exited(2, "is no package of Kite"));
    EXPECT_THAT(PackageTo(game, place / "new", {"--patch", place / "out"}),
                Exited(2, "needs an earlier client package"));

    // As if killed while it wrote.
    place.Write(".out.partial/Package/Kite.pak", "half");
    EXPECT_THAT(package(), Exited(0, ""));
    EXPECT_EQ(place.Read("out/Kite.pak"), pak);
    EXPECT_FALSE(IsFolder(place / ".out.partial"));
}
}
