#include "NewProject.h"

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

namespace
{
// Hidden files too, with their contents.
std::string DescribeTree(const std::string& folder)
{
    return RunProgram({"sh", "-c", "find . | sort && find . -type f -exec cksum {} + | sort"}, folder).output;
}
}

TEST(New, MakesAGameThatRunsTestsItselfAndFollowsEdits)
{
    const NewProject game("Jeu d'été, 世界 [2]");
    ASSERT_TRUE(IsFile(game / "JeuDEte2.lproj"));
    const os::ProcessResult played = game.Play();
    ASSERT_THAT(played, Exited(0, "Welcome to JeuDEte2"));
    EXPECT_THAT(played.errors, Not(HasSubstr("warning")));
    EXPECT_THAT(played.errors, Not(HasSubstr("libLantern-Engine"))) << "the engine is not built again";
    EXPECT_THAT(game.Play().errors, Not(HasSubstr("Building")));
    EXPECT_THAT(game.Lantern({"run", "--frames=1", "--size=64x64", "--screenshot=Saved/Shot.png"}), Exited(0, ""));
    EXPECT_TRUE(game.Read("Saved/Shot.png").starts_with("\x89PNG"));

    const os::ProcessResult tested = RunLantern({"test", game.GetPath()});
    EXPECT_THAT(tested, Exited(0, ""));
    EXPECT_THAT(tested.output, HasSubstr("Spinner.TurnsAtItsSpeed"));
    game.Replace("Source/JeuDEte2/Spinner.cpp", "= -degreesPerSecond", "= 0");
    EXPECT_THAT(game.Lantern({"test"}), Exited(1, "testing failed"));

    game.Replace("Source/JeuDEte2/Spinner.h", "Max = 720", "Max = 10");
    EXPECT_THAT(game.Play(), Exited(2, "DegreesPerSecond")) << "the map's value is now out of range";

    ASSERT_THAT(RunProgram({"git", "init", "--quiet"}, game.GetPath()), Exited(0, ""));
    const std::string committed =
        RunProgram({"git", "ls-files", "-z", "--others", "--exclude-standard"}, game.GetPath()).output;
    EXPECT_THAT(committed, HasSubstr("CMakePresets.json"));
    for (const std::string_view file : Split(committed.substr(0, committed.size() - 1), '\0'))
        for (const std::string& local : {SourceFolder, game.GetPath(), GetParentPath(FindTool("cmake"))})
            EXPECT_THAT(game.Read(file), Not(HasSubstr(local))) << file;
}

TEST(New, MakesAThirdPersonGameThatPassesItsOwnTests)
{
    const Scratch folder;
    ASSERT_THAT(RunLantern({"new", folder / "Hike", "--template", "Third-Person"}), Exited(0, ""));
    EXPECT_TRUE(IsFile(folder / "Hike/.gitignore"));
    const os::ProcessResult tested = RunLantern({"test", folder / "Hike"});
    EXPECT_THAT(tested, Exited(0, ""));
    EXPECT_THAT(tested.output, HasSubstr("Hero.SprintsOnline"));
}

TEST(New, MakesAProjectThatClangdAndCMakePresetsUnderstand)
{
    const NewProject game("Für IDEs");
    EXPECT_THAT(RunProgram({FindTool("clangd"), "--tweaks=", "--check=" + game / "Source/FurIDEs/Spinner.cpp"}),
                Exited(0, "All checks completed, 0 errors"));

    ASSERT_THAT(RunProgram({FindTool("cmake"), "--preset=Development"}, game.GetPath()), Exited(0, ""));
    ASSERT_THAT(RunProgram({FindTool("cmake"), "--build", "--preset=Development", "--target=all"}, game.GetPath()),
                Exited(0, ""));
    EXPECT_THAT(RunProgram({SourceFolder + "/build/Development/bin/lantern-player", game.GetPath(), "--headless",
                            "--frames=1"}),
                Exited(0, "Welcome to FurIDEs"));
}

TEST(New, DerivesAUsableNameFromAnyFolder)
{
    const std::pair<const char*, const char*> names[] = {
        {"my-first_game", "MyFirstGame"}, {"2048", "Game2048"}, {"игра", "MyGame"},
        {"engine", "EngineGame"},         {"CORE", "COREGame"}, {"EOF", "EOFGame"},
    };
    for (const auto& [folder, name] : names)
        EXPECT_TRUE(IsFile(NewProject(folder) / Format("{}.lproj", name))) << folder;
}

TEST(New, BuildsAGameNamedLikeAnEngineClassOrALibrary)
{
    EXPECT_THAT(NewProject("Actor").Play(), Exited(0, "Welcome to Actor"));
    EXPECT_THAT(NewProject("Jolt").Play({"--monolithic"}), Exited(0, "Welcome to Jolt"));
}

TEST(New, JoinsOtherFilesButNeverReplacesOne)
{
    const Scratch folder;
    folder.Write("Game/Notes.txt", "mine");
    folder.Write("Game/Source/Mine.cpp", "mine");
    const std::string before = DescribeTree(folder.GetPath());
    EXPECT_THAT(RunLantern({"new", folder / "Game"}), Exited(2, "Game/Source: it exists already; nothing was created"));
    EXPECT_THAT(RunLantern({"new", folder / "Game/Notes.txt"}), Exited(2, "Notes.txt: this is a file"));
    EXPECT_THAT(RunLantern({"new", folder / "Game/Notes.txt/Below"}), Exited(2, "Notes.txt: this is a file"));
    EXPECT_THAT(RunLantern({"new", folder / "A", "--template=plugin"}), Exited(2, "blank or third-person"));
    EXPECT_THAT(RunLantern({"new", folder / "A", "--template=blnk"}), Exited(2, "no template 'blnk'"));
    EXPECT_THAT(RunLantern({"new", folder / "A;B"}), Exited(2, "with ';' in its path"));
    EXPECT_THAT(RunLantern({"new"}), Exited(2, "name one folder"));
    EXPECT_EQ(DescribeTree(folder.GetPath()), before);

    Must(RemovePath(folder / "Game/Source"));
    EXPECT_THAT(RunLantern({"new", "."}, folder / "Game"), Exited(0, ""));
    EXPECT_EQ(folder.Read("Game/Notes.txt"), "mine");
    EXPECT_THAT(RunLantern({"new", folder / "Game"}), Exited(2, "MyGame.lproj: this folder holds a project already"));
}

TEST(NewPlugin, IsFoundByItsDescriptorAlone)
{
    const NewProject game("Host");
    const std::string descriptor = game.Read("Host.lproj");
    ASSERT_THAT(RunLantern({"new-plugin", game.GetPath(), "Weather"}), Exited(0, ""));
    EXPECT_EQ(game.Read("Host.lproj"), descriptor);
    EXPECT_THAT(game.Play(), Exited(0, "The plugin Weather has started"));

    Must(CreateFolders(game / "Plugins/Nature"));
    Must(MovePath(game / "Plugins/Weather", game / "Plugins/Nature/Weather"));
    EXPECT_THAT(game.Play(), Exited(0, "The plugin Weather has started"));

    // What is switched off need not even be buildable here.
    game.Replace("Plugins/Nature/Weather/Weather.lplugin", R"("EnabledByDefault": true)",
                 R"("EnabledByDefault": false)");
    game.Replace("Plugins/Nature/Weather/Source/Weather/Weather.Build.cmake", "Engine", "DirectX");
    const os::ProcessResult without = game.Play();
    EXPECT_THAT(without, Exited(0, "Welcome to Host"));
    EXPECT_THAT(without.errors, Not(HasSubstr("Weather has started")));
}

TEST(NewPlugin, RefusesABadOrTakenNameAndChangesNothing)
{
    const NewProject game("Host");
    ASSERT_THAT(game.Lantern({"new-plugin", ".", "Weather"}), Exited(0, ""));
    game.Write("Plugins/Half/Source/Mine.cpp", "mine");
    const std::string before = DescribeTree(game.GetPath());
    EXPECT_THAT(game.Lantern({"new-plugin", ".", "weather"}), Exited(2, "Weather.lplugin is a plugin of that name"));
    EXPECT_THAT(game.Lantern({"new-plugin", ".", "Host"}), Exited(2, "Host.Build.cmake is a module of that name"));
    EXPECT_THAT(game.Lantern({"new-plugin", ".", "Physics"}), Exited(2, "Physics.Build.cmake is a module"));
    EXPECT_THAT(game.Lantern({"new-plugin", ".", "../Out"}), Exited(2, "not '../Out'"));
    EXPECT_THAT(game.Lantern({"new-plugin", ".", "Half"}), Exited(2, "Half/Source: it exists already"));
    EXPECT_THAT(game.Lantern({"new-plugin", "Content", "Fine"}), Exited(2, "holds no .lproj file"));
    EXPECT_EQ(DescribeTree(game.GetPath()), before);
    EXPECT_THAT(ListFolder(game / "Plugins"), ElementsAre("Half", "Weather"));
}
}
