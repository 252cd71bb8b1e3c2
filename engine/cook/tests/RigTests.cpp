#include "ImportFixture.h"

#include <lantern/assets/detail/CookedModel.h>
#include <lantern/assets/detail/Pose.h>

namespace lantern
{
namespace
{
using testing::HasSubstr;

struct GltfRig : ImportFixture
{
    /// The triangle hangs 1 m to the right of a node that one channel moves, with keys at 1 s and 3 s.
    std::string MakeAnimated(std::string_view path, std::string_view curve, std::initializer_list<float> values,
                             std::initializer_list<float> times = {1, 3})
    {
        Write("Keys.bin", ToBytes(times) + ToBytes(values));
        const std::size_t width = path == "rotation" ? 4 : 3;
        const std::size_t size = (2 + values.size()) * sizeof(float);
        std::string text = Replace(TriangleGltf, "92}],\n\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 92}",
                                   Format(R"(92}}, {{"uri": "Keys.bin", "byteLength": {0}}}],
            "bufferViews": [{{"buffer": 0, "byteLength": 92}}, {{"buffer": 1, "byteLength": {0}}})",
                                          size));
        text = Replace(text, R"("SCALAR"}],)",
                       Format(R"("SCALAR"}},
            {{"bufferView": 1, "componentType": 5126, "count": 2, "type": "SCALAR"}},
            {{"bufferView": 1, "byteOffset": 8, "componentType": 5126, "count": {}, "type": "VEC{}"}}],)",
                              values.size() / width, width));
        text = Replace(text, R"("nodes": [0])", R"("nodes": [1, 2])");
        return Replace(text, R"("nodes": [{"mesh": 0}],)",
                       Format(R"(
            "nodes": [{{"mesh": 0, "translation": [1, 0, 0]}}, {{"name": "Pivot", "children": [0]}}, {{"mesh": 0}}],
            "animations": [{{"samplers": [{{"input": 6, "output": 7, "interpolation": "{}"}}],
                "channels": [{{"sampler": 0, "target": {{"node": 1, "path": "{}"}}}}]}}],)",
                              curve, path));
    }

    /// The third corner is a quarter the first joint's and three quarters the second's.
    std::string MakeSkinned(std::string_view joints)
    {
        Write("Triangle.bin", ReadFile(folder / "Triangle.bin", 99)
                                  ->replace(56, 24, ToBytes<std::uint32_t>({0, 0, 0x100, 255, 255, 0x9933})));
        std::string text = MakeAnimated("translation", "LINEAR", {0, 0, 0, 0, 0, 8});
        text = Replace(text, R"("TEXCOORD_0": 1)", R"("JOINTS_0": 3, "WEIGHTS_0": 4)");
        text = Replace(text, R"({"mesh": 0, "translation")", R"({"translation")");
        return Replace(text, R"({"mesh": 0}],)",
                       Format(R"({{"mesh": 0, "skin": 0}}], "skins": [{{"joints": [{}]}}],)", joints));
    }

    void Load(const std::string& text)
    {
        model = ReadCookedModel(WriteCookedModel(Import("Moving.gltf", text).model), "Moving").value();
    }

    [[nodiscard]] std::vector<Vec3> PlaceAt(float seconds) const
    {
        std::vector<Transform> pose(model.rig.joints.size());
        std::vector<Mat4> composed(pose.size());
        SampleClip(model.rig, model.rig.clips.at(0), seconds, pose);
        ComposePose(model.rig, pose, composed);
        return PlaceVertices(model, model.parts.at(0), composed);
    }

    void ExpectCorner(float seconds, const Vec3& expected, const Vec3& corner = Vec3(0)) const
    {
        const Mesh& mesh = model.meshes.at(0);
        const Vec3 found = PlaceAt(seconds)[&FindVertex(mesh, corner) - mesh.vertices.data()];
        EXPECT_LT(glm::distance(found, expected), 1e-4F)
            << Format("at {} s: ({}, {}, {})", seconds, found.x, found.y, found.z);
    }

    Model model;
};

TEST_F(GltfRig, AStillModelHasNone)
{
    Load(TriangleGltf);
    EXPECT_TRUE(model.rig.joints.empty() && model.meshes.at(0).weights.empty());
    EXPECT_EQ(model.parts.at(0).joint, -1);
}

TEST_F(GltfRig, StepKeysJumpAndOnlyWhatMovesIsAJoint)
{
    Load(MakeAnimated("translation", "STEP", {0, 2, 0, 0, 4, 0}));
    EXPECT_EQ(model.rig.joints.size(), 2);
    EXPECT_EQ(model.parts.at(1).joint, -1);
    EXPECT_EQ(model.rig.clips.at(0).name, Name("Clip0"));
    EXPECT_EQ(model.rig.clips[0].seconds, 3);
    ExpectCorner(0, {1, 2, 0});
    ExpectCorner(2.99F, {1, 2, 0});
    ExpectCorner(3, {1, 4, 0});
}

TEST_F(GltfRig, LinearKeysScaleEvenlyAndTurnTheShortWayAtASteadyRate)
{
    Load(MakeAnimated("scale", "LINEAR", {1, 1, 1, 5, 1, 1}));
    ExpectCorner(1.5F, {2, 0, 0});
    ExpectCorner(9, {5, 0, 0});
    Load(MakeAnimated("rotation", "LINEAR", {0, 0, 0, 1, 0, 0, -std::sin(Pi / 3), -std::cos(Pi / 3)}));
    ExpectCorner(1.5F, {std::cos(Pi / 6), std::sin(Pi / 6), 0});
}

TEST_F(GltfRig, CubicKeysFollowTheirSlopes)
{
    // y is the cube of the time. The slopes outside the two keys must not count.
    Load(MakeAnimated("translation", "CUBICSPLINE", {9, 9, 9, 0, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 9, 9, 9}));
    for (const float time : {1.F, 1.5F, 2.F, 2.75F, 3.F})
        ExpectCorner(time, {1, time * time * time, 0});
    Load(MakeAnimated("rotation", "CUBICSPLINE",
                      {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0}));
    ExpectCorner(2, {0, 1, 0});
}

TEST_F(GltfRig, ASkinMixesItsJointsFromTheirBindPose)
{
    Load(MakeSkinned("1, 0"));
    ExpectCorner(2, {1, 0, 4}, {1, 0, 0});
    ExpectCorner(2, {0.75F, 1, 4}, {0, 1, 0});
    EXPECT_EQ(model.rig.bindings.at(1).bounds.min, Vec3(0, 1, 0));
}

TEST_F(GltfRig, JointsInNoBufferViewAreZeros)
{
    Load(Replace(MakeSkinned("1, 0"), R"("bufferView": 0, "byteOffset": 56, )", ""));
    ExpectCorner(2, {0, 1, 4}, {0, 1, 0});
}

TEST_F(GltfRig, NodesThatShareAMeshEachHaveTheirOwnSkin)
{
    std::string text = Replace(
        MakeSkinned("1, 0"), R"("skin": 0}], "skins": [{"joints": [1, 0]})",
        R"("skin": 0}, {"mesh": 0, "skin": 1}, {"mesh": 0}], "skins": [{"joints": [1, 0]}, {"joints": [0, 1]})");
    text = Replace(text, R"("nodes": [1, 2])", R"("nodes": [1, 2, 3, 4])");
    EXPECT_EQ(Import("Moving.gltf", text).summary.triangles, 1);
    Load(text);
    ASSERT_EQ(model.parts.size(), 3);
    const Vec3 expected[] = {{1, 0, 4}, {2, 0, 4}, {1, 0, 0}};
    for (std::size_t part = 0; part < 3; ++part)
    {
        std::swap(model.parts[0], model.parts[part]);
        const Mesh& mesh = model.meshes.at(model.parts[0].mesh);
        EXPECT_LT(glm::distance(PlaceAt(2)[&FindVertex(mesh, {1, 0, 0}) - mesh.vertices.data()], expected[part]), 1e-4F)
            << part;
    }
}

TEST_F(GltfRig, RefusesKeysThatMakeNoSense)
{
    const auto refuse = [&](const std::string& text) { return GetRefusal("Bad.gltf", text); };
    EXPECT_THAT(refuse(MakeAnimated("scale", "LINEAR", {1, 1, 1, 2, 2, 2}, {3, 1})),
                HasSubstr("Bad.gltf:20: the times of the clip 'Clip0' must be finite and in order"));
    EXPECT_THAT(refuse(MakeAnimated("scale", "LINEAR", {1, 1, 1, 2, NAN, 2})), HasSubstr("is not finite"));
    EXPECT_THAT(refuse(MakeAnimated("scale", "SMOOTH", {1, 1, 1, 2, 2, 2})), HasSubstr("not 'SMOOTH'"));
    EXPECT_THAT(refuse(MakeAnimated("rotation", "LINEAR", {0, 0, 0, 1, 0, 0, 0, 0})), HasSubstr("unit quaternion"));
}

TEST_F(GltfRig, RefusesWeightsThatMakeNoSense)
{
    EXPECT_THAT(GetRefusal("Bad.gltf", MakeSkinned("1")),
                HasSubstr("Bad.gltf:19: mesh 0 uses joint 1, and its skin has 1"));
    const std::string withSigns = Replace(MakeSkinned("1, 0"), R"(5121, "normalized")", R"(5120, "normalized")");
    EXPECT_THAT(GetRefusal("Bad.gltf", withSigns), HasSubstr("Bad.gltf:17: vertex 0 has a weight of -0.007"));
}
}
}
