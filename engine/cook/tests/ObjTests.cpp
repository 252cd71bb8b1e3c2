#include "ImportFixture.h"

namespace lantern
{
namespace
{
using testing::ElementsAre;
using testing::HasSubstr;
using Obj = ImportFixture;

const std::string Square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

TEST_F(Obj, ReadsPolygonsMaterialsAndTextures)
{
    Write("My paint.mtl", "newmtl Caf\xE9 red\r\nKd 1 0 0\r\nd 0.5\r\nnewmtl Checked\r\nNs 250\r\n"
                          "map_Kd -s 1 1 1 -clamp on C:\\Art\\Black and white.png\r\n");
    const ImportedModel imported =
        Import("Square.OBJ", "mtllib My paint.mtl\n" + Square +
                                 "vt 0 0.25\nusemtl Checked\nf 1/1 2/1 \\\n 3/1 4/1 # a square\n"
                                 "usemtl Caf\xE9 red\nf -1 -2 -3");
    EXPECT_THAT(imported.warnings, ElementsAre());
    EXPECT_EQ(imported.summary.triangles, 3);
    EXPECT_EQ(imported.summary.materials, 2);
    const Model& model = imported.model;
    const Material& red = model.materials.at(model.meshes.at(0).material);
    EXPECT_EQ(red.baseColor, (Color{1, 0, 0, 0.5F}));
    EXPECT_EQ(red.alphaMode, AlphaMode::Blend);
    const Material& checked = model.materials.at(model.meshes.at(1).material);
    EXPECT_EQ(checked.baseColor, Color{});
    EXPECT_FLOAT_EQ(checked.roughness, 0.5F);
    EXPECT_EQ(checked.baseColorMap.texture, 0);
    EXPECT_EQ(checked.baseColorMap.wrapU, TextureWrap::Clamp);
    EXPECT_EQ(model.meshes[1].vertices.at(0).uv, Vec2(0, 0.75F));
}

TEST_F(Obj, SmoothsGentleEdgesAndKeepsSharpOnes)
{
    const auto countVertices = [&](std::string_view fold) {
        return Import("Fold.obj", Format("v 0 0 0\nv 0 1 0\nv 1 0 0\nv {}\nf 1 3 2\nf 1 2 4\n", fold))
            .model.meshes.at(0)
            .vertices.size();
    };
    EXPECT_EQ(countVertices("-1 0 0.2"), 4);
    EXPECT_EQ(countVertices("0 0 1"), 6);
}

TEST_F(Obj, MixesFacesWithAndWithoutNormals)
{
    const Mesh mesh =
        Import("Mixed.obj", Square + "vn 1 0 0\nvt 1 1\nf 1 2 3\nf 1//1 3//1 4//1\nf 3/1 2/1 1/1").model.meshes.at(0);
    EXPECT_EQ(FindVertex(mesh, {0, 1, 0}).normal, Vec3(1, 0, 0));
    EXPECT_EQ(std::abs(FindVertex(mesh, {1, 0, 0}).normal.z), 1);
}

TEST_F(Obj, AMissingOrBadMaterialFileIsAWarning)
{
    const std::string text = Square + "mtllib Paint.mtl\nusemtl Red\nf 1 2 3\n";
    const ImportedModel without = Import("Square.obj", text);
    EXPECT_EQ(without.summary.materials, 0);
    EXPECT_THAT(without.warnings, ElementsAre(HasSubstr("Square.obj:5: ")));
    Write("Paint.mtl", "newmtl Red\nKd red\n");
    EXPECT_THAT(Import("Square.obj", text).warnings, ElementsAre(HasSubstr("Paint.mtl:2: 'red' is not a number")));
}

TEST_F(Obj, NamesTheLineAndCauseOfAFault)
{
    const std::pair<const char*, const char*> faults[] = {
        {"f 1 2 9\nf 1 2 3", "Bad.obj:5: a face uses vertex 9, and the file has 4"},
        {"f 1 2 0", "Bad.obj:5: a face uses vertex 0"},
        {"\nf 1 2 -5", "Bad.obj:6: a face uses vertex -5"},
        {"f 1//2 2//2 3//2", "Bad.obj:5: a face uses normal 2"},
        {"f 1 2", "Bad.obj:5: a face has 2 corners"},
        {"f 1 2 x", "Bad.obj:5: 'x' is not a face's corner"},
        {"v 1 2", "Bad.obj:5: 'v' needs 3 numbers"},
        {"v 1,5 2 3", "Bad.obj:5: '1,5' is not a number; write decimals with a point"},
        {"v nan 2 3", "Bad.obj:5: 'nan' is not a number"},
        {"", "Bad.obj: it has no faces"},
    };
    for (const auto& [lines, message] : faults)
        EXPECT_THAT(GetRefusal("Bad.obj", Square + lines), testing::StartsWith(message));
}
}
}
