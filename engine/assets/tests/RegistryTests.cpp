#include "TestSupport.h"

#include <lantern/assets/detail/AssetRegistry.h>
#include <lantern/core/FileSystem.h>

#include <ranges>

namespace lantern::test
{
TEST(AssetRegistry, FollowsTheClassesThatAGraphNamesWithinAText)
{
    const Scratch folder;
    folder.Write("Hall.lclass",
                 R"({"Variables": {"All": "List<SubclassOf<Door>>"}, "Graph": {"A": {"Call": "Bell.Ring"},
                                    "B": {"Do": "Log", "Inputs": {"Text": "@Unused.Result"}}}})");
    for (const char* file : {"Door.lclass", "Bell.lclass", "Unused.lclass"})
        folder.Write(file, "{}");
    FileSystem files;
    files.MountFolder("/Game", folder.GetPath());
    detail::AssetRegistry registry(files);
    EXPECT_TRUE(registry.AddReference("", "here", "Hall"));
    EXPECT_THAT(std::vector(std::from_range, Must(registry.Reach()) | std::views::keys),
                testing::ElementsAre("/Game/Bell.lclass", "/Game/Door.lclass", "/Game/Hall.lclass"));
}

TEST(AssetRegistry, FollowsPathsUrlsAndBlueprintNamesAndNothingElse)
{
    const Scratch folder;
    folder.Write("Start.lmap", R"({"Sublevels": ["/Game/Lights"], "Actors": {
        "A": {"Class": "oldcoin", "Next": "cave?game=Rules#Door", "Sign": "Unused.glb is /Game/Unused.glb"},
        "B": {"Key": "/Game/Vault:Key.Mesh", "Model": "/Game/crate.glb", "Back": "/Game/Start"}}})");
    folder.Write("Things/Coin.lclass",
                 R"({"Formerly": ["OldCoin"], "Model": "/Game/Coin.glb", "Machine": "/Game/Spin"})");
    for (const char* file : {"Lights.lmap", "Cave.lmap", "Vault.LMAP", "Rules.lclass", "Spin.lanim", "Coin.glb",
                             "Crate.glb", "Unused.glb"})
        folder.Write(file, "{}");
    folder.Write("Broken.lmap", "{");
    FileSystem files;
    files.MountFolder("/Game", folder.GetPath());
    detail::AssetRegistry registry(files);
    EXPECT_FALSE(registry.AddReference("", "here", "/Game/start"));
    EXPECT_TRUE(registry.AddReference("", "here", "/Game/Start"));

    const auto reached = Must(registry.Reach());
    EXPECT_THAT(std::vector(std::from_range, reached | std::views::keys),
                testing::ElementsAre("/Game/Cave.lmap", "/Game/Coin.glb", "/Game/Lights.lmap", "/Game/Rules.lclass",
                                     "/Game/Spin.lanim", "/Game/Start.lmap", "/Game/Things/Coin.lclass",
                                     "/Game/Vault.LMAP"));
    EXPECT_EQ(reached.at("/Game/Vault.LMAP").origin, folder / "Start.lmap:3");
    EXPECT_EQ(registry.FindOrigin("/Game/Start.lmap", "/Game/crate.glb"), folder / "Start.lmap:3");

    registry.AddReference("/Game/Cave.lmap", "there", "/Game/Broken");
    EXPECT_THAT(Refusal(registry.Reach()), testing::HasSubstr("Broken.lmap:1"));
}
}
