#include "SampleModel.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/Primitives.h>
#include <lantern/assets/detail/CookedModel.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/detail/Memory.h>

#include <gmock/gmock.h>

namespace lantern
{
namespace
{
struct AssetManagerTest : testing::Test
{
    AssetManagerTest()
    {
        files.MountFolder("/Game", folder / "Content");
        files.MountFolder("/Intermediates", folder / "Intermediates");
        assets.AddBuiltInAssets();
        EXPECT_TRUE(WriteFile(folder / "Intermediates/Cooked/Game/Models/Crate.glb.lmodel",
                              WriteCookedModel(MakeSampleModel())));
    }

    std::string GetRefusal(std::string_view path)
    {
        const auto model = assets.LoadModel(path);
        return model || model.error().kind != ErrorKind::BadInput ? "not refused" : model.error().message;
    }

    TemporaryFolder folder;
    FileSystem files;
    AssetManager assets{files};
};

TEST_F(AssetManagerTest, LoadsOnceAndThenAllocatesNothing)
{
    const auto first = assets.LoadModel("/Game/Models/Crate.glb").value();
    EXPECT_EQ(first->path, "/Game/Models/Crate.glb");
    const detail::AllocationCounter allocations;
    const auto second = assets.LoadModel("/Game/Models/Crate.glb");
    EXPECT_EQ(allocations.GetCount(), 0);
    EXPECT_EQ(second.value(), first);
}

TEST_F(AssetManagerTest, ReleasesOnlyWhatNobodyHolds)
{
    auto held = assets.LoadModel("/Game/Models/Crate.glb").value();
    const std::weak_ptr crate = held;
    const std::weak_ptr cube = assets.LoadModel(shapes::Cube).value();
    assets.ReleaseUnused();
    EXPECT_EQ(assets.LoadModel("/Game/Models/Crate.glb").value(), held);
    held.reset();
    assets.ReleaseUnused();
    EXPECT_TRUE(crate.expired());
    EXPECT_FALSE(cube.expired());
}

TEST_F(AssetManagerTest, SaysWhyAModelIsMissing)
{
    using testing::HasSubstr;
    ASSERT_TRUE(WriteFile(folder / "Content/Raw.obj", "v 0 0 0"));
    ASSERT_TRUE(WriteFile(folder / "Content/Notes.txt", "text"));
    EXPECT_THAT(GetRefusal("/Game/Models/Crat.glb"), HasSubstr("did you mean '/Game/Models/Crate.glb'"));
    EXPECT_THAT(GetRefusal("/Game/Models/Crate"), HasSubstr("did you mean '/Game/Models/Crate.glb'"));
    EXPECT_THAT(GetRefusal("/Engine/Shapes/cube"), HasSubstr("did you mean '/Engine/Shapes/Cube'"));
    EXPECT_THAT(GetRefusal("/Game/Raw.obj"), HasSubstr("/Game/Raw.obj: the model is not cooked"));
    EXPECT_THAT(GetRefusal("/Game/Notes.txt"), HasSubstr("not a model"));
    EXPECT_THAT(GetRefusal("Crate.glb"), HasSubstr("not a model's path"));
    EXPECT_THAT(GetRefusal("/Game/../Game/Models/Crate.glb"), HasSubstr("no such model"));
}

TEST_F(AssetManagerTest, PrimitivesAreCentredAndAgreeWithTheirNormalsAndTangents)
{
    const std::pair<std::string_view, float> heights[] = {{shapes::Cube, 1},     {shapes::Sphere, 1},
                                                          {shapes::Capsule, 2},  {shapes::Cone, 1},
                                                          {shapes::Cylinder, 1}, {shapes::Plane, 0}};
    for (const auto& [path, height] : heights)
    {
        SCOPED_TRACE(path);
        const auto model = assets.LoadModel(path).value();
        ASSERT_TRUE(ValidateModel(*model));
        EXPECT_LT(glm::distance(model->bounds.GetSize(), Vec3(1, height, 1)), 1e-5F);
        EXPECT_LT(glm::length(model->bounds.GetCenter()), 1e-5F);

        const Mesh& mesh = model->meshes[0];
        for (std::size_t index = 0; index < mesh.indices.size(); index += 3)
        {
            const Vertex& a = mesh.vertices[mesh.indices[index]];
            const Vertex& b = mesh.vertices[mesh.indices[index + 1]];
            const Vertex& c = mesh.vertices[mesh.indices[index + 2]];
            const Vec3 edges[] = {b.position - a.position, c.position - a.position};
            const Vec2 steps[] = {b.uv - a.uv, c.uv - a.uv};
            const float area = steps[0].x * steps[1].y - steps[1].x * steps[0].y;
            const Vec3 alongU = glm::normalize((edges[0] * steps[1].y - edges[1] * steps[0].y) / area);
            const Vec3 alongV = glm::normalize((edges[1] * steps[0].x - edges[0] * steps[1].x) / area);
            ASSERT_GT(glm::dot(glm::normalize(glm::cross(edges[0], edges[1])), a.normal), 0.9F);
            ASSERT_GT(glm::dot(alongU, Vec3(a.tangent)), 0.9F);
            ASSERT_LT(glm::dot(alongV, glm::cross(a.normal, Vec3(a.tangent)) * a.tangent.w), -0.9F);
        }
    }
}
}
}
