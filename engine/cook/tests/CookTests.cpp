#include "ImportFixture.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/cook/Cook.h>
#include <lantern/core/FileSystem.h>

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
            EXPECT_TRUE(CookModel(job.source, job.output));
        return jobs.size();
    }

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
    ASSERT_TRUE(WriteFile(cooked, "damaged"));
    EXPECT_EQ(CookAll(), 1);

    const std::string record = output / "Cooked/Game/.Triangle.gltf.lmodel.inputs";
    ASSERT_TRUE(
        WriteFile(record, Replace(ReadFile(record, 10000).value(), "\"CookerVersion\": ", "\"CookerVersion\": 9")));
    EXPECT_EQ(CookAll(), 1);
    EXPECT_EQ(CookAll(), 0);
}

TEST_F(Cook, RemovesOnlyItsOwnStaleOutputs)
{
    EXPECT_EQ(CookAll(), 1);
    ASSERT_TRUE(WriteFile(output / "Cooked/Game/Notes.txt", "kept"));
    ASSERT_TRUE(RemovePath(folder / "Triangle.gltf"));
    EXPECT_EQ(CookAll(), 0);
    EXPECT_THAT(ListFilesBelow(output.GetPath()), testing::ElementsAre("Cooked/Game/Notes.txt"));
}

TEST_F(Cook, AFailureKeepsTheEarlierOutputAndIsTriedAgain)
{
    EXPECT_EQ(CookAll(), 1);
    const std::string before = ReadFile(cooked, 10000).value();
    const std::string source = Write("Triangle.gltf", "{");
    EXPECT_FALSE(CookModel(source, cooked));
    EXPECT_EQ(ReadFile(cooked, 10000).value(), before);
    EXPECT_FALSE(IsCookedModelCurrent(source, cooked));
}
}
}
