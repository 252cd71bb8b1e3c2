#include "RenderFixture.h"

#include <lantern/assets/detail/Pose.h>

namespace lantern
{
namespace
{
class SkinTest : public RenderFixture
{
protected:
    /// A strip 1 m wide from y = -2 to 2. One joint holds its foot and another its top, and they share its waist.
    static std::shared_ptr<Model> MakeStrip(const Material& material = {})
    {
        auto model =
            std::make_shared<Model>(Model{.path = "Strip", .meshes = {{}}, .materials = {material}, .parts = {{}}});
        model->rig = {.joints = {{"Foot"}, {"Top", 0, {.location = {0, 2, 0}}}},
                      .bindings = {{0}, {1, Transform{.location = {0, -2, 0}}.ToMatrix()}}};
        Mesh& mesh = model->meshes[0];
        mesh.indices = {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5};
        for (const float y : {-2.F, 0.F, 2.F})
            for (const float x : {-0.5F, 0.5F})
            {
                std::pair<float, std::uint16_t> shares[] = {{2 - y, 0}, {2 + y, 1}};
                mesh.vertices.push_back({{x, y, 0}, {0, 0, 1}});
                mesh.weights.push_back(PackWeights(shares));
            }
        FitBounds(*model);
        return model;
    }

    void Pose(InstanceId id, const Transform& foot, const Transform& top)
    {
        Scene().SetPose(id, std::array{foot.ToMatrix(), top.ToMatrix()});
    }

    bool IsLit(float x, float y, float z = 0) { return At(x, y, z).r > 100; }
};

TEST_F(SkinTest, EachInstanceRestsAndThenFollowsItsOwnJoints)
{
    const auto strip = MakeStrip();
    Scene().Add(0, strip, {{-2, 0, 0}});
    Scene().Add(1, strip, {{1, 0, 0}});
    Draw();
    EXPECT_TRUE(IsLit(1, 1.8F) && IsLit(-2, 1.8F));

    Pose(1, {}, {{2, 2, 0}});
    Draw();
    EXPECT_TRUE(IsLit(1.1F, -1.8F) && IsLit(2, 0) && IsLit(2.9F, 1.8F) && IsLit(-2, 1.8F));
    EXPECT_FALSE(IsLit(1, 1.8F) || IsLit(1.2F, 0) || IsLit(2.8F, 0));

    // The pose outlasts a move, and a newcomer does not inherit it.
    Scene().Move(1, {});
    Draw();
    EXPECT_TRUE(IsLit(1.9F, 1.8F));
    Scene().Add(1, strip, {});
    Draw();
    EXPECT_TRUE(IsLit(0, 1.8F));
    Draw();
    EXPECT_EQ(statistics.objectsSent, 0U);
}

TEST_F(SkinTest, IsCulledWhereItIsPosedAndNotWhereItRests)
{
    Scene().Add(0, MakeStrip(), {{100, 0, 0}});
    Draw();
    EXPECT_EQ(statistics.objectsInView, 0U);
    Pose(0, {{-100, 0, 0}}, {{-100, 2, 0}});
    Draw();
    EXPECT_TRUE(IsLit(0, 0));
    Scene().Move(0, {});
    Draw();
    EXPECT_EQ(statistics.objectsInView, 0U);
}

TEST_F(SkinTest, IsLitAsARigidMeshInTheSamePlaceEvenInAMirror)
{
    for (const float mirror : {1.F, -1.F})
    {
        const Transform turned{.rotation = RotationFromDegrees({20, 55, 0}), .scale = {mirror, 1, 1}};
        Scene().Add(0, MakeSquare(), turned);
        Draw();
        const Image::Pixel rigid = At(0, 0);
        EXPECT_GT(rigid.r, 60);
        Scene().Add(0, MakeStrip(), {});
        Pose(0, turned, turned * Transform{{0, 2, 0}});
        Draw();
        EXPECT_THAT(At(0, 0), IsNear(rigid.r, rigid.g, rigid.b));
    }
}

TEST_F(SkinTest, ItsShadowAndARigidPartFollowThePose)
{
    View().sun.direction = {1, 0, -1};
    Scene().Add(0, MakeSquare(), {.location = {0, 0, -2}, .scale = Vec3(4)});
    const auto strip = MakeStrip({.baseColor = Red});
    strip->materials.push_back({.baseColor = Green});
    strip->meshes.push_back(Shape(shapes::Cube)->meshes[0]);
    strip->meshes[1].material = 1;
    strip->parts.push_back({1, Transform{{0, 2, 0}}.ToMatrix(), 1});
    Scene().Add(1, strip, {});
    Draw();
    EXPECT_FALSE(IsLit(2, 0, -2));
    Pose(1, {}, {{-3, 2, 0}});
    Draw();
    EXPECT_TRUE(IsLit(2, 0, -2));
    EXPECT_FALSE(IsLit(0.5F, 0, -2));
    EXPECT_THAT(At(-3, 2, 0.5F), IsMostly(Green));
}

TEST_F(SkinTest, ACrowdMayGrowAndBeReplaced)
{
    const auto strip = MakeStrip({.alphaMode = AlphaMode::Blend});
    for (InstanceId id = 0; id < 60; ++id)
    {
        if (id == 50)
            Scene().RemoveAll();
        Scene().Add(id, strip, {});
        Pose(id, {{id % 50 == 0 ? 2 : 90, 0, 0}}, {{id % 50 == 0 ? 2 : 90, 2, 0}});
        if (id % 10 != 9)
            continue;
        Draw();
        EXPECT_TRUE(IsLit(2, 0));
        EXPECT_EQ(statistics.objectsInView, 1U);
    }
}
}
}
