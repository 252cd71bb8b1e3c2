#include <lantern/assets/AssetManager.h>
#include <lantern/assets/Figure.h>
#include <lantern/assets/detail/CookedModel.h>
#include <lantern/assets/detail/Pose.h>
#include <lantern/core/FileSystem.h>

#include <gmock/gmock.h>

namespace lantern
{
namespace
{
struct FigureModel : testing::Test
{
    [[nodiscard]] const Clip& GetClip(Name name) const { return model.rig.clips[FindClip(model.rig, name).value()]; }

    [[nodiscard]] std::vector<Mat4> GetPose(const Clip& clip, float phase) const
    {
        std::vector<Transform> pose(model.rig.joints.size());
        std::vector<Mat4> composed(pose.size());
        SampleClip(model.rig, clip, clip.seconds * phase, pose);
        ComposePose(model.rig, pose, composed);
        return composed;
    }

    [[nodiscard]] Bounds Measure(Name clip, float phase) const
    {
        Bounds bounds;
        for (const Vec3& point : PlaceVertices(model, model.parts.front(), GetPose(GetClip(clip), phase)))
            bounds.Add(point);
        return bounds;
    }

    FileSystem files;
    Model model = *AssetManager(files).LoadModel(figure::ModelPath).value();
};

TEST_F(FigureModel, StandsOnTheOriginAndFacesForward)
{
    ASSERT_TRUE(ValidateModel(model));
    EXPECT_NEAR(model.bounds.min.y, 0, 0.002F);
    EXPECT_NEAR(model.bounds.max.y, 1.76F, 0.002F);
    EXPECT_NEAR(model.bounds.GetCenter().x, 0, 0.002F);
    EXPECT_GT(glm::dot(model.meshes.at(1).bounds.GetCenter(), Forward), 0.05F) << "the visor";
    EXPECT_GT(GetRestPose(model.rig)[FindJoint(model.rig, "RightHand").value()][3].x, 0.2F);
}

TEST_F(FigureModel, HasNoTriangleInsideOut)
{
    for (const Mesh& mesh : model.meshes)
        for (std::size_t index = 0; index < mesh.indices.size(); index += 3)
        {
            const Vertex& a = mesh.vertices[mesh.indices[index]];
            const Vertex& b = mesh.vertices[mesh.indices[index + 1]];
            const Vertex& c = mesh.vertices[mesh.indices[index + 2]];
            const Vec3 face = glm::cross(b.position - a.position, c.position - a.position);
            ASSERT_GT(glm::dot(face, a.normal + b.normal + c.normal), 0) << "at a height of " << a.position.y;
        }
}

TEST_F(FigureModel, StaysAboveTheGroundAndUnderACrouchedCapsulesTop)
{
    for (const std::string_view clip :
         {"Idle", "Stroll", "Walk", "Jog", "Run", "CrouchIdle", "Creep", "CrouchWalk", "Land", "Dash", "Roll"})
        for (int step = 0; step < 30; ++step)
        {
            const Bounds bounds = Measure(clip, static_cast<float>(step) / 30);
            EXPECT_GT(bounds.min.y, -0.03F) << clip << " at step " << step;
            EXPECT_LT(bounds.max.y, clip.starts_with("Crouch") ? 1.2F : 1.8F) << clip << " at step " << step;
        }
}

TEST_F(FigureModel, EndsEachCycleAsItBegan)
{
    for (const Clip& clip : model.rig.clips)
    {
        if (clip.name == Name("Dash"))
            continue;
        const Vec3 travel = clip.name == Name("Roll") ? Forward * 3.5F : Vec3(0);
        const std::vector<Mat4> first = GetPose(clip, 0);
        const std::vector<Mat4> last = GetPose(clip, 1);
        for (std::size_t joint = 0; joint < first.size(); ++joint)
            EXPECT_LT(glm::distance(Vec3(first[joint][3]) + travel, Vec3(last[joint][3])), 1e-3F)
                << Format("{} in {}", model.rig.joints[joint].name, clip.name);
    }
}
}
}
