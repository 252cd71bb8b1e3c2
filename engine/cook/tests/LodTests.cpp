#include "ImportFixture.h"

#include <lantern/core/detail/Os.h>

#include <cmath>

namespace lantern
{
namespace
{
using Lods = ImportFixture;

TEST_F(Lods, AreCoarserInTurnAndStillCoverTheSurface)
{
    constexpr int Side = 33;
    std::string hills;
    for (int at = 0; at < Side * Side; ++at)
    {
        const auto [z, x] = std::div(at, Side);
        hills += Format("v {} {} {}\n", x, std::sin(x * 0.2) * std::cos(z * 0.2), z);
    }
    for (int at = 1; at < Side * (Side - 1); ++at)
        if (at % Side != 0)
            hills += Format("f {} {} {} {}\n", at, at + Side, at + Side + 1, at + 1);
    const Mesh mesh = Import("Hills.obj", hills).model.meshes.at(0);

    ASSERT_GE(mesh.lods.size(), 3);
    MeshLod finer{0, static_cast<std::uint32_t>(mesh.indices.size())};
    for (const MeshLod& lod : mesh.lods)
    {
        EXPECT_LT(lod.indexCount, finer.indexCount);
        EXPECT_GT(lod.error, finer.error);
        float areaFromAbove = 0;
        for (std::uint32_t at = lod.firstIndex; at < lod.firstIndex + lod.indexCount; at += 3)
        {
            const auto corner = [&](int which) { return mesh.vertices[mesh.lodIndices[at + which]].position; };
            areaFromAbove += glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y / 2;
        }
        EXPECT_NEAR(areaFromAbove, 32 * 32, 0.1);
        finer = lod;
    }
    EXPECT_LT(mesh.lods.front().error, 0.2F);
    EXPECT_TRUE(Import("Triangle.gltf", TriangleGltf).model.meshes.at(0).lods.empty());
}

TEST_F(Lods, ASkinnedMeshHasThemToo)
{
    const std::string path = os::GetEnvironment("LANTERN_TEST_DATA").value_or("") + "/gltf/Fox/Fox.glb";
    if (!IsFile(path))
        GTEST_SKIP() << "LANTERN_TEST_DATA names no folder with the fox";
    const Mesh mesh = ImportModel(path).value().model.meshes.at(0);
    EXPECT_FALSE(mesh.weights.empty());
    EXPECT_FALSE(mesh.lods.empty());
}
}
}
