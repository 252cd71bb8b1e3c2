#include <lantern/cook/ImportModel.h>
#include <lantern/core/detail/Os.h>

#include <gmock/gmock.h>

namespace lantern
{
namespace
{
/// Third-party models, which are not in the repository.
struct SampleModels : testing::Test
{
    void SetUp() override
    {
        if (!IsFolder(folder))
            GTEST_SKIP() << "LANTERN_TEST_DATA names no folder";
    }

    [[nodiscard]] ImportedModel Import(std::string_view name) const
    {
        for (const std::string& file : ListFilesBelow(folder))
            if (GetFileName(file) == name)
                return ImportModel(JoinPath(folder, file)).value();
        ADD_FAILURE() << name << " is missing";
        return {};
    }

    std::string folder = os::GetEnvironment("LANTERN_TEST_DATA").value_or("");
};

TEST_F(SampleModels, HaveTheirKnownCounts)
{
    struct Known
    {
        std::string_view name;
        std::array<std::size_t, 4> trianglesMaterialsJointsClips;
    };
    constexpr Known Models[] = {
        {"ClearcoatWicker.gltf", {3072, 1, 0, 0}},
        {"MetalRoughSpheresNoTextures.glb", {1040409, 98, 0, 0}},
        {"NormalTangentMirrorTest.glb", {5240, 1, 0, 0}},
        {"AlphaBlendModeTest.gltf", {61, 6, 0, 0}},
        {"BoxInterleaved.glb", {12, 1, 0, 0}},
        {"SimpleSparseAccessor.gltf", {12, 0, 0, 0}},
        {"NegativeScaleTest.glb", {3884, 6, 0, 0}},
        {"TextureSettingsTest.gltf", {72, 10, 0, 0}},
        {"Unicode❤♻Test.gltf", {2, 1, 0, 0}},
        {"Box With Spaces.gltf", {12, 1, 0, 0}},
        {"Fox.glb", {576, 1, 24, 3}},
        {"RiggedFigure.gltf", {256, 1, 19, 1}},
        {"InterpolationTest.glb", {110, 10, 0, 9}},
        {"block-coin.glb", {788, 1, 0, 0}},
        {"brick-particle.glb", {44, 1, 0, 0}},
        {"brick.glb", {188, 1, 0, 0}},
        {"character.glb", {550, 1, 0, 4}},
        {"cloud.glb", {204, 1, 0, 0}},
        {"coin.glb", {252, 1, 0, 0}},
        {"dust.glb", {336, 1, 0, 0}},
        {"flag.glb", {132, 1, 0, 0}},
        {"grass-small.glb", {72, 1, 0, 0}},
        {"grass.glb", {72, 1, 0, 0}},
        {"platform-falling.glb", {180, 1, 0, 0}},
        {"platform-grass-large-round.glb", {124, 1, 0, 0}},
        {"platform-large.glb", {254, 1, 0, 0}},
        {"platform-medium.glb", {188, 1, 0, 0}},
        {"platform.glb", {144, 1, 0, 0}},
        {"Knight.glb", {6952, 1, 41, 76}},
        {"AnimationLibrary_Godot_Standard.gltf", {13743, 2, 53, 46}},
        {"level.glb", {1612, 1, 0, 0}},
        {"level.nav.glb", {552, 1, 0, 0}},
        {"dungeon.obj", {10133, 0, 0, 0}},
        {"nav_test.obj", {1612, 0, 0, 0}},
    };
    for (const Known& known : Models)
    {
        const ImportedModel imported = Import(known.name);
        const ModelSummary& summary = imported.summary;
        EXPECT_EQ((std::array{summary.triangles, summary.materials, summary.joints, summary.clips.size()}),
                  known.trianglesMaterialsJointsClips)
            << known.name;
        EXPECT_EQ(imported.warnings.size(), known.name == "nav_test.obj" ? 1 : 0) << known.name;
    }
}

TEST_F(SampleModels, HaveTheirClips)
{
    const auto describe = [&](std::string_view name) {
        std::vector<std::string> clips;
        for (const ClipSummary& clip : Import(name).summary.clips)
            clips.push_back(Format("{} {:.3f}", clip.name, clip.seconds));
        return clips;
    };
    EXPECT_THAT(describe("Fox.glb"), testing::ElementsAre("Survey 3.417", "Walk 0.708", "Run 1.158"));
    EXPECT_THAT(describe("RiggedFigure.gltf"), testing::ElementsAre(" 1.250"));
    EXPECT_THAT(describe("InterpolationTest.glb"), testing::Contains("CubicSpline Rotation 1.708"));
    EXPECT_THAT(describe("Knight.glb"), testing::Contains("T-Pose 0.000"));
}

TEST_F(SampleModels, LieWhereTheyShould)
{
    const Bounds dungeon = Import("dungeon.obj").model.bounds;
    EXPECT_LT(glm::distance(dungeon.min, Vec3(-25.02F, 0, -90.04F)), 0.01F);
    EXPECT_LT(glm::distance(dungeon.max, Vec3(49.31F, 40.18F, 8.89F)), 0.01F);
    EXPECT_NEAR(Import("Fox.glb").model.bounds.GetSize().z, 155, 1);
    const Vec3 figure = Import("RiggedFigure.gltf").model.bounds.GetSize();
    EXPECT_GT(figure.y, std::max(figure.x, figure.z)) << "it stands, although its root is Z-up";

    const Model shared = Import("NegativeScaleTest.glb").model;
    std::size_t placedTriangles = 0;
    for (const ModelPart& part : shared.parts)
        placedTriangles += shared.meshes[part.mesh].indices.size() / 3;
    EXPECT_EQ(placedTriangles, 7724);
}
}
}
