#include "Yard.h"

#include <lantern/core/Files.h>

#include <xxhash.h>

namespace lantern::navigation
{
namespace
{
struct Cache : testing::Test
{
    static constexpr std::size_t VersionAt = 4;
    static constexpr std::size_t ChecksumAt = 8;
    static constexpr std::size_t HeaderSize = 16;

    std::unique_ptr<Yard> Open(std::uint64_t maxBytes = 1U << 20U, const MeshSettings& settings = {})
    {
        auto yard = std::make_unique<Yard>(1, CacheSettings{folder / "Tiles", maxBytes}, settings);
        yard->Add({5, 0, 5}, {4, 1, 4}, RotationFromDegrees({15, 20, 0}));
        yard->Build();
        return yard;
    }
    [[nodiscard]] std::vector<std::string> ListTiles() const
    {
        std::vector<std::string> paths;
        for (const std::string& name : ListFolder(folder / "Tiles"))
            paths.push_back(folder / ("Tiles/" + name));
        return paths;
    }
    static std::string Read(const std::string& path) { return ReadFile(path, SIZE_MAX).value(); }

    TemporaryFolder folder;
};
}

TEST_F(Cache, ASecondRunLoadsTheSameMeshAndOtherSettingsDoNot)
{
    const std::vector<Vec3> built = Open()->ListCorners();
    const auto again = Open();
    EXPECT_EQ(again->ListCorners(), built);
    EXPECT_EQ(again->builder.GetCounts().loaded, 4);
    EXPECT_EQ(again->builder.GetCounts().built, 0);
    EXPECT_EQ(Open(1U << 20U, {.agentRadius = 0.5F})->builder.GetCounts().loaded, 0);
    EXPECT_EQ(Open(0)->builder.GetCounts().loaded, 0);
}

TEST_F(Cache, DamagedTilesAreRebuiltWithOneLineInTheLog)
{
    const std::vector<Vec3> built = Open()->ListCorners();
    const std::vector<std::string> paths = ListTiles();
    ASSERT_EQ(paths.size(), 4);
    std::string flipped = Read(paths[0]);
    flipped[flipped.size() / 2] ^= 1;
    ASSERT_TRUE(WriteFile(paths[3], Read(paths[0])) && WriteFile(paths[0], flipped) && WriteFile(paths[1], "") &&
                WriteFile(paths[2], Read(paths[2]).substr(0, 40)));

    const auto mended = Open();
    EXPECT_EQ(mended->ListCorners(), built);
    EXPECT_EQ(mended->builder.GetCounts().built, 4);
    EXPECT_THAT(mended->logged, testing::ElementsAre(testing::HasSubstr(".lnav: it is damaged")));
    EXPECT_EQ(Open()->builder.GetCounts().loaded, 4);
}

TEST_F(Cache, ANewerTileIsLeftAsItIs)
{
    const std::vector<Vec3> built = Open()->ListCorners();
    const std::string path = ListTiles().front();
    std::string newer = Read(path);
    newer[VersionAt] = 2;
    ASSERT_TRUE(WriteFile(path, newer));
    const auto yard = Open();
    EXPECT_EQ(yard->ListCorners(), built);
    EXPECT_THAT(yard->logged, testing::ElementsAre(testing::HasSubstr(path + ": its format is version 2")));
    EXPECT_EQ(Read(path), newer);
}

TEST_F(Cache, DamageBehindAGoodChecksumNeverReachesDetourUnchecked)
{
    Open();
    std::map<std::string, std::string> files;
    for (const std::string& path : ListTiles())
        files[path] = Read(path);
    Random random(1);
    BuildCounts total;
    for (int round = 0; round < 60; ++round)
    {
        for (auto [path, bytes] : files)
        {
            bytes[HeaderSize + random.Below(bytes.size() - HeaderSize)] = static_cast<char>(random.Next());
            const std::uint64_t checksum = XXH3_64bits_withSeed(&bytes[HeaderSize], bytes.size() - HeaderSize,
                                                                std::stoull(std::string(GetStem(path)), nullptr, 16));
            std::memcpy(&bytes[ChecksumAt], &checksum, sizeof(checksum));
            ASSERT_TRUE(WriteFile(path, bytes));
        }
        const auto yard = Open();
        for (int query = 0; query < 50; ++query)
        {
            const Vec3 from(random.Between(-13, 13), 0, random.Between(-13, 13));
            std::ignore =
                yard->mesh.FindPath(from, yard->mesh.FindRandomReachablePoint(from, 30, random).value_or(from));
        }
        total.built += yard->builder.GetCounts().built;
        total.loaded += yard->builder.GetCounts().loaded;
    }
    EXPECT_EQ(total.built + total.loaded, 240);
    EXPECT_GT(total.built, 40);
    EXPECT_GT(total.loaded, 40);
}

TEST_F(Cache, ItStaysWithinItsSizeAndATileThatKeepsChangingDoesNotFillIt)
{
    ASSERT_TRUE(WriteFile(folder / "Tiles/Notes.txt", "kept"));
    Open(2 * 4096);
    EXPECT_EQ(ListTiles().size(), 2 + 1);
    EXPECT_TRUE(IsFile(folder / "Tiles/Notes.txt"));

    const auto yard = Open();
    for (int move = 0; move < 10; ++move)
    {
        yard->builder.SetObstacle(9, MakeBox({-5, 0, -5 - 0.1F * move}, Vec3(2)));
        yard->Build();
    }
    EXPECT_EQ(ListTiles().size(), 4 + 3 + 1);
}

TEST_F(Cache, AFolderThatCannotBeWrittenCostsOneLineInTheLog)
{
    ASSERT_TRUE(WriteFile(folder / "Tiles", "a file"));
    const auto yard = Open();
    EXPECT_EQ(yard->Explain({-5, 0, 0}, {5, 0, 0}), "");
    EXPECT_THAT(yard->logged, testing::ElementsAre(testing::HasSubstr("Tiles")));
}
}
