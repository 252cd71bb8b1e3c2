#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/ContentWatcher.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>

#include <gmock/gmock.h>

namespace lantern
{
namespace
{
/// A model whose material lies outside the content folder, cooked, loaded and watched.
struct Watcher : testing::Test
{
    void SetUp() override
    {
        WriteSail(1);
        ASSERT_TRUE(WriteFile(folder / "Art/Sail.mtl", "newmtl Cloth\nKd 1 0 0\n"));
        ASSERT_EQ(os::RunProcess({{cooker, "cook", folder / "Content", folder / "Intermediates/Cooked/Game"}})
                      .value()
                      .exitStatus,
                  0);
        files.MountFolder("/Game", folder / "Content");
        files.MountFolder("/Intermediates", folder / "Intermediates");
        EXPECT_EQ(GetSail()->bounds.max.y, 1);
        watcher.emplace(assets, cooker).Poll();
    }

    void WriteSail(int height) const
    {
        EXPECT_TRUE(
            WriteFile(folder / "Content/Sail.obj",
                      Format("mtllib ../Art/Sail.mtl\nusemtl Cloth\nv 0 0 0\nv 1 0 0\nv 0 {} 0\nf 1 2 3\n", height)));
    }
    std::shared_ptr<const Model> GetSail() { return assets.LoadModel("/Game/Sail.obj").value(); }
    std::vector<std::string> Settle()
    {
        watcher->Poll();
        watcher->Poll();
        return watcher->ApplyChanges();
    }

    std::string cooker = JoinPath(GetParentPath(os::GetExecutablePath()), "lantern-cooker");
    TemporaryFolder folder;
    FileSystem files;
    AssetManager assets{files};
    std::optional<detail::ContentWatcher> watcher;
};

TEST_F(Watcher, AChangeShowsOnlyOnceItIsApplied)
{
    EXPECT_THAT(Settle(), testing::IsEmpty());
    WriteSail(20);
    watcher->Poll();
    EXPECT_THAT(watcher->ApplyChanges(), testing::IsEmpty()) << "it may be half written";
    watcher->Poll();
    EXPECT_EQ(GetSail()->bounds.max.y, 1);
    EXPECT_THAT(watcher->ApplyChanges(), testing::ElementsAre("/Game/Sail.obj"));
    EXPECT_EQ(GetSail()->bounds.max.y, 20);

    WriteSail(20);
    EXPECT_THAT(Settle(), testing::IsEmpty());
}

TEST_F(Watcher, FollowsNamedFilesAndStateMachines)
{
    ASSERT_TRUE(WriteFile(folder / "Art/Sail.mtl", "newmtl Cloth\nKd 0.5 1 0\n"));
    ASSERT_TRUE(WriteFile(folder / "Content/Hero.lanim", "{}"));
    EXPECT_THAT(Settle(), testing::ElementsAre("/Game/Hero.lanim", "/Game/Sail.obj"));
    EXPECT_EQ(GetSail()->materials.at(0).baseColor.g, 1);
}

TEST_F(Watcher, ABrokenSourceIsLoggedOnceAndKeepsItsAsset)
{
    std::atomic<int> complaints = 0;
    const LogListener listener([&](LogLevel, std::string_view line) { complaints += line.contains("Sail.obj:1: "); });
    const auto before = GetSail();
    ASSERT_TRUE(WriteFile(folder / "Content/Sail.obj", "f 1 2 3\n"));
    EXPECT_THAT(Settle(), testing::IsEmpty());
    ASSERT_TRUE(WriteFile(folder / "Content/New.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    EXPECT_THAT(Settle(), testing::ElementsAre("/Game/New.obj"));
    EXPECT_EQ(complaints, 1);
    EXPECT_EQ(GetSail(), before);

    WriteSail(30);
    EXPECT_THAT(Settle(), testing::ElementsAre("/Game/Sail.obj"));
    EXPECT_EQ(GetSail()->bounds.max.y, 30);
}
}
}
