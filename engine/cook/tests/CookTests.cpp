#include "ImportFixture.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/cook/detail/Cook.h>
#include <lantern/core/FileSystem.h>

#include <filesystem>

namespace lantern
{
namespace
{
struct Cook : ImportFixture
{
    Cook() { Write("Triangle.gltf", TriangleGltf); }

    /// Returns how many models needed it.
    [[nodiscard]] std::size_t CookAll() const
    {
        const std::vector<CookJob> jobs = PrepareCook(folder.GetPath(), output / "Cooked/Game").value();
        for (const CookJob& job : jobs)
            EXPECT_TRUE(CookAsset(job));
        return std::ranges::count(jobs, AssetKind::Model, [](const CookJob& job) { return FindAssetKind(job.source); });
    }

    [[nodiscard]] std::string ReadCooked() const { return ReadFile(cooked, 10000).value(); }

    TemporaryFolder output;
    std::string cooked = output / "Cooked/Game/Triangle.gltf.lmodel";
};

TEST_F(Cook, AGameLoadsWhatWasCooked)
{
    EXPECT_EQ(CookAll(), 1);
    FileSystem files;
    files.MountFolder("/Intermediates", output.GetPath());
    EXPECT_EQ(AssetManager(files).LoadModel("/Game/Triangle.gltf").value()->textures.size(), 1);
}

TEST_F(Cook, RepeatsOnlyWhenAnInputOrTheOutputHasChanged)
{
    EXPECT_EQ(CookAll(), 1);
    EXPECT_EQ(CookAll(), 0);
    ASSERT_TRUE(RemovePath(folder / "Black and white.png"));
    EXPECT_EQ(CookAll(), 1);
    EXPECT_EQ(CookAll(), 0);
    Write("Black and white.png", EncodePng(1, 1, {0}));
    EXPECT_EQ(CookAll(), 1);
    ASSERT_TRUE(RemovePath(output / "Cooked/Game/.cache"));
    ASSERT_TRUE(WriteFile(cooked, "damaged"));
    EXPECT_EQ(CookAll(), 1);

    ASSERT_TRUE(RemovePath(output / "Cooked/Game/.cache"));
    const std::string record = output / "Cooked/Game/.Triangle.gltf.lmodel.inputs";
    ASSERT_TRUE(WriteFile(record, Replace(ReadFile(record, 10000).value(), "cooker ", "cooker 9")));
    EXPECT_EQ(CookAll(), 1);
    EXPECT_EQ(CookAll(), 0);
}

TEST_F(Cook, NoticesAChangeThatKeepsTheSizeAndTime)
{
    // No older than the cook, however long this test takes.
    const std::string source = folder / "Triangle.gltf";
    const auto time = std::filesystem::last_write_time(source) + std::chrono::hours(1);
    std::filesystem::last_write_time(source, time);
    EXPECT_EQ(CookAll(), 1);
    Write("Triangle.gltf", Replace(TriangleGltf, R"("TEXCOORD_0": 1)", R"("TEXCOORD_1": 1)"));
    std::filesystem::last_write_time(source, time);
    EXPECT_FALSE(ReuseEarlierCook({source, cooked}));
}

TEST_F(Cook, NoticesAMissingFileThatAppearsInAnotherLetterCase)
{
    ASSERT_TRUE(MovePath(folder / "Black and white.png", output / "Away"));
    EXPECT_EQ(CookAll(), 1);
    ASSERT_TRUE(MovePath(output / "Away", folder / "black AND white.png"));
    EXPECT_EQ(CookAll(), 1);
}

TEST_F(Cook, DoesNotRepeatForContentThatItHasSeen)
{
    EXPECT_EQ(CookAll(), 1);
    const std::string first = ReadCooked();
    Write("Triangle.gltf", TriangleGltf);
    Write("Copy.gltf", TriangleGltf);
    EXPECT_EQ(CookAll(), 0);
    EXPECT_EQ(ReadFile(output / "Cooked/Game/Copy.gltf.lmodel", 10000), first);

    ASSERT_TRUE(RemovePath(folder / "Copy.gltf"));
    ASSERT_TRUE(MovePath(folder / "Triangle.gltf", output / "Away"));
    EXPECT_EQ(CookAll(), 0);
    EXPECT_FALSE(IsFile(cooked));
    ASSERT_TRUE(MovePath(output / "Away", folder / "Triangle.gltf"));
    EXPECT_EQ(CookAll(), 0);

    const std::string image = ReadFile(folder / "Black and white.png", 10000).value();
    Write("Black and white.png", EncodePng(1, 1, {0}));
    EXPECT_EQ(CookAll(), 1);
    EXPECT_NE(ReadCooked(), first);
    Write("Black and white.png", image);
    EXPECT_EQ(CookAll(), 0);
    EXPECT_EQ(ReadCooked(), first);
}

TEST_F(Cook, RemembersANameThatIsNotUtf8)
{
    Write("Caf\xE9 %41.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    EXPECT_EQ(CookAll(), 2);
    EXPECT_EQ(CookAll(), 0);
}

TEST_F(Cook, ADamagedCacheIsNotBelieved)
{
    EXPECT_EQ(CookAll(), 1);
    const std::string first = ReadCooked();
    const std::string cache = output / "Cooked/Game/.cache";
    for (const std::string& file : ListFilesBelow(cache))
        ASSERT_TRUE(file.ends_with(".json") || WriteFile(JoinPath(cache, file), "damaged"));
    ASSERT_TRUE(RemovePath(cooked));
    EXPECT_EQ(CookAll(), 1);
    EXPECT_EQ(ReadCooked(), first);
}

TEST_F(Cook, AProjectMayLieAnywhere)
{
    EXPECT_EQ(CookAll(), 1);
    const TemporaryFolder elsewhere;
    std::filesystem::copy(folder.GetPath(), elsewhere / "Content");
    ASSERT_TRUE(CookAsset({elsewhere / "Content/Triangle.gltf", elsewhere / "Afresh"}));
    EXPECT_EQ(ReadFile(elsewhere / "Afresh", 10000), ReadCooked());

    std::filesystem::copy(output / "Cooked/Game", elsewhere / "Cooked");
    EXPECT_THAT(PrepareCook(elsewhere / "Content", elsewhere / "Cooked").value(), testing::IsEmpty());
}

TEST_F(Cook, RemovesOnlyItsOwnStaleOutputs)
{
    EXPECT_EQ(CookAll(), 1);
    ASSERT_TRUE(WriteFile(output / "Cooked/Game/Notes.txt", "kept"));
    ASSERT_TRUE(RemovePath(folder / "Triangle.gltf"));
    EXPECT_EQ(CookAll(), 0);
    EXPECT_THAT(ListFilesBelow(output.GetPath()),
                testing::ElementsAre("Cooked/Game/Black and white.png.ltexture", "Cooked/Game/Notes.txt"));
}

TEST_F(Cook, AFailureKeepsTheEarlierOutputAndIsTriedAgain)
{
    EXPECT_EQ(CookAll(), 1);
    const std::string before = ReadFile(cooked, 10000).value();
    const std::string source = Write("Triangle.gltf", "{");
    EXPECT_FALSE(CookAsset({source, cooked}));
    EXPECT_EQ(ReadFile(cooked, 10000).value(), before);
    EXPECT_FALSE(ReuseEarlierCook({source, cooked}));
}
}
}
