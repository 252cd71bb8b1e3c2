#include <lantern/assets/detail/Pose.h>
#include <lantern/cook/detail/ImportModel.h>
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

/// The mean and the standard deviation of the corners of all triangles.
std::pair<Vec3, Vec3> MeasurePosedCorners(const Model& model, Name clip, float seconds)
{
    std::vector<Transform> pose(model.rig.joints.size());
    std::vector<Mat4> composed(pose.size());
    SampleClip(model.rig, model.rig.clips[FindClip(model.rig, clip).value()], seconds, pose);
    ComposePose(model.rig, pose, composed);
    glm::dvec3 sum(0);
    glm::dvec3 squares(0);
    double count = 0;
    for (const ModelPart& part : model.parts)
    {
        const std::vector<Vec3> points = PlaceVertices(model, part, composed);
        for (const std::uint32_t index : model.meshes[part.mesh].indices)
        {
            sum += points[index];
            squares += points[index] * points[index];
            ++count;
        }
    }
    return {sum / count, glm::sqrt(squares / count - sum * sum / (count * count))};
}

// The values were worked out from the files by glTF's formulas, with none of the engine's code.
TEST_F(SampleModels, TakeTheirKnownPoses)
{
    struct Known
    {
        std::string_view name;
        std::string_view clip;
        float seconds;
        Vec3 mean;
        Vec3 deviation;
    };
    constexpr std::string_view Mannequin = "AnimationLibrary_Godot_Standard.gltf";
    constexpr std::string_view Cubes = "InterpolationTest.glb";
    const Known poses[] = {
        {"Knight.glb", "1H_Melee_Attack_Chop", 0.55F, {0.0906F, 1.0030F, 0.0322F}, {0.4266F, 0.5431F, 0.2614F}},
        {"Knight.glb", "Running_A", 0.21F, {0.0902F, 0.8570F, 0.2924F}, {0.4348F, 0.4694F, 0.3128F}},
        {"Knight.glb", "Death_A", 0.7F, {0.0615F, 0.2684F, -1.1325F}, {0.6620F, 0.2213F, 0.5266F}},
        {Mannequin, "Roll_RM", 0.5F, {-0.0327F, 0.2482F, 2.7031F}, {0.2118F, 0.2367F, 0.2147F}},
        {Mannequin, "Sprint_Loop", 0.3F, {-0.0775F, 1.0174F, 0.2111F}, {0.2612F, 0.2211F, 0.3014F}},
        {"Fox.glb", "Run", 0.4F, {-0.0413F, 38.1177F, 1.3972F}, {7.6470F, 14.1979F, 47.5036F}},
        {"Fox.glb", "Survey", 1.1F, {2.6534F, 32.2109F, -2.2562F}, {8.8365F, 18.7040F, 35.2196F}},
        {"RiggedFigure.gltf", "Clip0", 0.6F, {-0.0007F, 0.6919F, 0.0288F}, {0.1861F, 0.4316F, 0.0897F}},
        {"character.glb", "walk", 0.15F, {-0.0047F, 0.5940F, -0.0160F}, {0.2527F, 0.3086F, 0.1887F}},
        {Cubes, "Step Scale", 0.55F, {0.0082F, 3.2867F, 0.0192F}, {2.9006F, 2.9869F, 0.9581F}},
        {Cubes, "Step Translation", 0.55F, {0.0082F, 3.6505F, 0.0192F}, {2.9147F, 3.5415F, 0.9999F}},
        {Cubes, "Linear Scale", 0.55F, {0.0082F, 3.2867F, 0.0192F}, {2.9037F, 2.9899F, 0.9675F}},
        {Cubes, "Linear Translation", 0.55F, {0.0082F, 3.4789F, 0.0192F}, {2.9147F, 3.2735F, 0.9999F}},
        {Cubes, "CubicSpline Scale", 0.55F, {0.0082F, 3.2867F, 0.0192F}, {2.9027F, 2.9890F, 0.9645F}},
        {Cubes, "CubicSpline Translation", 0.55F, {0.0082F, 3.5376F, 0.0192F}, {2.9147F, 3.3536F, 0.9999F}},
    };
    std::string_view loaded;
    Model model;
    for (const Known& known : poses)
    {
        if (std::exchange(loaded, known.name) != known.name)
            model = Import(known.name).model;
        const auto [mean, deviation] = MeasurePosedCorners(model, known.clip, known.seconds);
        EXPECT_LT(glm::distance(mean, known.mean), 3e-4F) << known.name << ", " << known.clip;
        EXPECT_LT(glm::distance(deviation, known.deviation), 3e-4F) << known.name << ", " << known.clip;
    }
}

// A cube's corners spread alike however it is turned, so the test above would miss these.
TEST_F(SampleModels, TurnByEachKindOfKey)
{
    const Rig rig = Import("InterpolationTest.glb").model.rig;
    for (const auto& [name, degrees] :
         {std::pair("Step Rotation", 45.F), {"Linear Rotation", 58.091F}, {"CubicSpline Rotation", 52.311F}})
    {
        const Clip& clip = rig.clips[FindClip(rig, name).value()];
        const Vec3 right = SampleJoint(rig, clip, 0.55F, static_cast<int>(clip.channels.at(0).joint)).rotation * Right;
        EXPECT_NEAR(glm::degrees(std::atan2(-right.y, right.x)), degrees, 0.01F) << name;
    }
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
