#include "NewProject.h"

namespace lantern::test
{
using testing::HasSubstr;

namespace
{
os::ProcessResult InstallSdk(const Scratch& folder, std::string_view prefix)
{
    return RunLantern({"install", folder / prefix, "--archive", folder / "archive"});
}

// Another user's cache: the same toolchain, under another path.
void UseAnotherCache(const std::string& cache)
{
    const std::string own = GetParentPath(GetParentPath(GetParentPath(FindTool("cmake"))));
    Must(CreateFolders(cache));
    for (const std::string& name : ListFolder(own))
        if (IsFile(Format("{}/{}/.complete", own, name)))
            ASSERT_THAT(RunProgram({"ln", "-s", JoinPath(own, name), cache}), Exited(0, ""));
    os::SetEnvironment("LANTERN_CACHE", cache);
}

class Sdk : public testing::Test
{
protected:
    void TearDown() override { os::SetEnvironment("LANTERN_CACHE", cache_); }

private:
    std::optional<std::string> cache_ = os::GetEnvironment("LANTERN_CACHE");
};
}

// tests/scripts/fresh-clone does the same with the checkout really gone.
TEST_F(Sdk, BuildsAndRunsAGameFromTheArchiveUnpackedElsewhere)
{
    const Scratch folder;
    const std::string toolchain = GetParentPath(GetParentPath(FindTool("cmake")));
    ASSERT_THAT(InstallSdk(folder, "first"), Exited(0, ""));
    Must(RemovePath(folder / "first"));
    const std::string prefix = folder / "là bas";
    Must(CreateFolders(prefix));
    const std::string archive = folder / ("archive/" + ListFolder(folder / "archive").at(0));
    ASSERT_THAT(RunProgram({"tar", "-xf", archive, "--strip-components=1", "-C", prefix}), Exited(0, ""));
    const std::vector<std::string> unpacked = ListFilesBelow(prefix);
    ASSERT_NO_FATAL_FAILURE(UseAnotherCache(folder / "cache"));

    const NewProject game("Mein Spiel ü", prefix + "/bin/lantern");
    game.Write("Content/Shard.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    game.Replace("Content/Maps/Main.lmap", "/Engine/Shapes/Cube", "/Game/Shard.obj");
    const os::ProcessResult drawn = game.Lantern({"run", "--frames=2", "--size=64x64", "--screenshot=Saved/Shot.png"});
    EXPECT_THAT(drawn, Exited(0, "Welcome to MeinSpielU"));
    EXPECT_THAT(drawn.errors, testing::Not(HasSubstr("error")));
    EXPECT_TRUE(IsFile(game / "Saved/Shot.png"));
    EXPECT_TRUE(IsFile(game / "Intermediates/Cooked/Game/Shard.obj.lmodel"));
    EXPECT_THAT(game.Lantern({"test"}), Exited(0, ""));
    EXPECT_THAT(game.Play({"--monolithic"}), Exited(0, "Welcome to MeinSpielU"));
    EXPECT_THAT(game.Lantern({"view", "Content/Shard.obj", "--size=64x64"}), Exited(0, ""));

    EXPECT_THAT(game.Play({"--config=Shipping"}), Exited(2, "this SDK holds Development, but not Shipping"));
    EXPECT_THAT(game.Lantern({"lint"}), Exited(2, "needs a checkout"));
    EXPECT_THAT(RunProgram({prefix + "/bin/lantern", "run"}, folder.GetPath()), Exited(2, "holds no .lproj file"));

    // Without the launcher.
    const std::vector<std::string> configure{FindTool("cmake"),
                                             "-S.",
                                             "-BOwn",
                                             "-GNinja",
                                             "-DCMAKE_PREFIX_PATH=" + prefix,
                                             "-DCMAKE_MAKE_PROGRAM=" + FindTool("ninja"),
                                             "-DCMAKE_CXX_COMPILER=" + FindTool("clang++")};
    game.Replace("CMakeLists.txt", "Lantern REQUIRED", "Lantern 0.1 REQUIRED");
    EXPECT_THAT(RunProgram(configure, game.GetPath()), Exited(0, ""));

    EXPECT_EQ(ListFilesBelow(prefix), unpacked) << "an SDK may be read-only";
    for (const char* tree : {"Intermediates/Build/Development", "Intermediates/Build/Development-Monolithic", "Own"})
        EXPECT_FALSE(game.Read(JoinPath(tree, "build.ninja")).contains(SourceFolder + "/")) << tree;
    const std::string binaries = prefix + "/lib/lantern/build/Development/bin";
    for (const std::string& name : ListFolder(binaries))
        EXPECT_THAT(RunProgram({FindTool("llvm-readelf"), "--dynamic", JoinPath(binaries, name)}).output,
                    HasSubstr("[$ORIGIN:$ORIGIN/toolchain]"))
            << name;
    EXPECT_THAT(RunProgram({"grep", "-rIlF", "-e", SourceFolder + "/", "-e", toolchain, prefix}), Exited(1, ""));
}

TEST_F(Sdk, InstallsBesideOtherFilesAndReplacesOnlyAnUnchangedSdk)
{
    const Scratch folder;
    folder.Write("opt [é]/bin/other", "mine");
    folder.Write("opt [é]/lib/libother.so", "mine");
    ASSERT_THAT(InstallSdk(folder, "opt [é]"), Exited(0, ""));
    EXPECT_THAT(InstallSdk(folder, "opt [é]"), Exited(0, ""));
    EXPECT_EQ(folder.Read("opt [é]/bin/other") + folder.Read("opt [é]/lib/libother.so"), "minemine");
    EXPECT_EQ(RunProgram({"ls", "-A", folder / "opt [é]/lib"}).output, "lantern\nlibother.so\n");

    folder.Write("opt [é]/lib/lantern/config/Engine.ini", "mine");
    EXPECT_THAT(InstallSdk(folder, "opt [é]"), Exited(2, "config/Engine.ini: it was changed or added"));
    EXPECT_EQ(folder.Read("opt [é]/lib/lantern/config/Engine.ini"), "mine");

    for (const std::string taken : {"a/bin/lantern", "b/lib/lantern/Notes.txt", "c"})
    {
        folder.Write(taken, "mine");
        EXPECT_THAT(InstallSdk(folder, taken.substr(0, 1)), Exited(2, folder / taken.substr(0, 13)));
        EXPECT_EQ(folder.Read(taken), "mine");
    }
    EXPECT_THAT(RunLantern({"install", folder / "d", "--config=Fast"}), Exited(2, "not 'Fast'"));
    EXPECT_FALSE(IsFolder(folder / "d"));
}
}
