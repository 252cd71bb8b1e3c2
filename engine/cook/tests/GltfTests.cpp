#include "ImportFixture.h"

#include <lantern/assets/detail/MaterialAsset.h>

#include <lantern/assets/detail/CookedModel.h>

namespace lantern
{
namespace
{
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Gltf = ImportFixture;

std::string MakeSkinnedGltf()
{
    std::string text = Replace(TriangleGltf, R"("TEXCOORD_0": 1)", R"("JOINTS_0": 3, "WEIGHTS_0": 4)");
    text = Replace(text, R"("nodes": [0])", R"("nodes": [0, 1])");
    return Replace(text, R"("nodes": [{"mesh": 0}],)", R"(
"nodes": [{"mesh": 0, "skin": 0, "translation": [9, 9, 9]},
  {"name": "Bone", "translation": [0, 0, 1], "children": [2]},
  {"name": "Bone", "translation": [0, 2, 0]}],
"skins": [{"joints": [1, 2]}],
"animations": [{"name": "Wave", "samplers": [{"input": 5, "output": 0}],
  "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}],)");
}

std::string MakeGlb(std::string json, const std::string& binary)
{
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) { return ToBytes({static_cast<std::uint32_t>(value)}); };
    return "glTF" + word(2) + word(28 + json.size() + binary.size()) + word(json.size()) + "JSON" + json +
           word(binary.size()) + std::string("BIN\0", 4) + binary;
}

TEST_F(Gltf, MakesNormalsTangentsAndMipsInLinearLight)
{
    const ImportedModel imported = Import("Triangle.gltf", TriangleGltf);
    EXPECT_THAT(imported.warnings, ElementsAre());
    const Vertex& corner = FindVertex(imported.model.meshes.at(0), {1, 0, 0});
    EXPECT_EQ(corner.uv, Vec2(1, 1));
    EXPECT_EQ(corner.normal, Vec3(0, 0, 1));
    EXPECT_EQ(corner.tangent, Vec4(1, 0, 0, 1));
    const Texture& texture = imported.model.textures.at(imported.model.materials.at(0).baseColorMap.texture);
    EXPECT_TRUE(texture.isSrgb);
    EXPECT_THAT(std::span(texture.pixels).subspan(8), ElementsAre(188, 188, 188, 255));
}

TEST_F(Gltf, ReadsMaterialsAndTheirTextureTransform)
{
    std::string text = Replace(TriangleGltf, R"({"index": 0}}})", R"({"index": 0, "extensions": {
        "KHR_texture_transform": {"offset": [0.5, 0.25], "rotation": 0.5, "scale": [2, 3]}}},
        "baseColorFactor": [0.5, 0.25, 1, 0.75], "metallicFactor": 0.25, "roughnessFactor": 0},
        "alphaMode": "MASK", "alphaCutoff": 0.125, "doubleSided": true, "emissiveFactor": [1, 0, 0]})");
    text = Replace(text, R"("textures": [{"source": 0}])", R"("extensionsUsed": ["KHR_texture_transform"],
        "samplers": [{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}], "textures": [{"source": 0, "sampler": 0}])");
    const Model model = Import("Triangle.gltf", text).model;
    const Material& material = model.materials.at(0);
    EXPECT_EQ(material.baseColor, (Color{0.5F, 0.25F, 1, 0.75F}));
    EXPECT_EQ(Vec3(material.metallic, material.roughness, material.alphaCutoff), Vec3(0.25F, 0, 0.125F));
    EXPECT_EQ(material.emissive, Vec3(1, 0, 0));
    EXPECT_EQ(material.alphaMode, AlphaMode::Mask);
    EXPECT_TRUE(material.isDoubleSided && material.baseColorMap.isNearest);
    EXPECT_EQ(material.baseColorMap.wrapU, TextureWrap::Clamp);
    EXPECT_EQ(material.baseColorMap.wrapV, TextureWrap::Mirror);
    EXPECT_EQ(Vec4(material.baseColorMap.offset, material.baseColorMap.scale), Vec4(0.5F, 0.25F, 2, 3));
    EXPECT_EQ(material.baseColorMap.rotation, 0.5F);
    EXPECT_TRUE(material.baseColorMap.usesMips);
    EXPECT_EQ(FindVertex(model.meshes.at(0), {1, 0, 0}).uv, Vec2(1, 1));
}

TEST_F(Gltf, PlacesASkinnedMeshByItsJointsAlone)
{
    const ImportedModel imported = Import("Skinned.gltf", MakeSkinnedGltf());
    EXPECT_EQ(imported.model.bounds.min, Vec3(0, 0, 1));
    EXPECT_EQ(imported.model.bounds.max, Vec3(1, 3, 1));
    EXPECT_EQ(imported.summary.joints, 2);
    EXPECT_EQ(imported.summary.clips.at(0).name, "Wave");
    EXPECT_DOUBLE_EQ(imported.summary.clips.at(0).seconds, 2.5);
}

TEST_F(Gltf, ReadsTheSameHoweverItIsSaved)
{
    const auto cook = [&](std::string_view name, std::string_view bytes) {
        return WriteCookedModel(Import(name, bytes).model);
    };
    const std::string expected = cook("Triangle.gltf", TriangleGltf);
    std::string wide = "\xFF\xFE";
    for (const char letter : std::string_view(TriangleGltf))
        wide += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
    EXPECT_EQ(cook("Wide ❤.GLTF", wide), expected);
    EXPECT_EQ(cook("Marked.gltf", std::string("\xEF\xBB\xBF") + TriangleGltf), expected);
    EXPECT_EQ(cook("Case.gltf", Replace(TriangleGltf, "Triangle.bin", "C:\\\\Art\\\\TRIANGLE.BIN")), expected);
    EXPECT_EQ(cook("Sceneless.gltf", Replace(TriangleGltf, R"([{"nodes": [0]}])", "[]")), expected);
    EXPECT_EQ(cook("Binary.glb", MakeGlb(Replace(TriangleGltf, R"("uri": "Triangle.bin", )", ""),
                                         ReadFile(folder / "Triangle.bin", 1000).value())),
              expected);
}

TEST_F(Gltf, ABadTextureIsAWarning)
{
    const std::string png = ReadFile(folder / "Black and white.png", 1000).value();
    for (const std::string& bytes :
         {png.substr(0, png.size() - 20), std::string("GIF89a"), std::string("\xFF\xD8\xFF")})
    {
        Write("Black and white.png", bytes);
        const ImportedModel imported = Import("Triangle.gltf", TriangleGltf);
        EXPECT_EQ(imported.model.textures.at(imported.model.materials.at(0).baseColorMap.texture).pixels,
                  MakePlaceholderTexture().pixels);
        EXPECT_THAT(imported.warnings, ElementsAre(HasSubstr("'Black and white.png' is drawn as a placeholder")));
    }
    EXPECT_THAT(Import("Triangle.gltf", Replace(TriangleGltf, "Black", "Red")).warnings,
                ElementsAre(HasSubstr("no such file")));
}

TEST_F(Gltf, NamesTheLineAndCauseOfAFault)
{
    const auto expectRefusal = [&](std::string_view from, std::string_view to, int line, const std::string& cause) {
        EXPECT_THAT(GetRefusal("Bad.gltf", Replace(TriangleGltf, from, to)),
                    AllOf(StartsWith(Format("Bad.gltf:{}: ", line)), HasSubstr(cause)));
    };
    expectRefusal(R"("images":)", R"("images")", 12, "not valid JSON");
    expectRefusal("2.0", "1.0", 2, "glTF 1.0");
    expectRefusal("Triangle.bin", "Gone.bin", 3, "Gone.bin: there is no such file");
    expectRefusal("Triangle.bin", "data:application/octet-stream;base64,AAAA", 3, "3 of 92 bytes");
    expectRefusal(R"(0, "byteLength": 92)", R"(0, "byteLength": 93)", 4, "ends at byte 93");
    expectRefusal(R"("count": 3)", R"("count": 300)", 6, "needs 3600 bytes");
    expectRefusal(R"("count": 3)", R"("count": 4000000000)", 6, "may have 1 to");
    expectRefusal(R"("byteOffset": 48)", R"("byteOffset": 38)", 8, "vertex 65535, and there are 3");
    expectRefusal(R"("POSITION": 0)", R"("POSITION": 1)", 15, "POSITION is of the wrong type");
    expectRefusal(R"({"mesh": 0})", R"({"mesh": 7})", 16, "item 7 of 'meshes', which has 1");
    expectRefusal(R"({"mesh": 0})", R"({"mesh": 0, "children": [0]})", 16, "its own ancestor");
    expectRefusal(R"("scenes")", R"("extensionsRequired": ["KHR_draco_mesh_compression"], "scenes")", 17, "draco");
}

TEST_F(Gltf, RefusesEveryTruncationOfABinaryFile)
{
    const std::string bytes = MakeGlb(TriangleGltf, "data");
    for (std::size_t size = 0; size < bytes.size(); size += size < 24 ? 1 : 97)
        EXPECT_THAT(GetRefusal("Short.glb", bytes.substr(0, size)), StartsWith("Short.glb: "));
}

TEST_F(Gltf, SurvivesAnyNumberBeingWrong)
{
    const std::string text = MakeSkinnedGltf();
    int refusals = 0;
    for (std::size_t at = 1; at < text.size(); ++at)
    {
        if (!std::isdigit(text[at]) || (text[at - 1] != ' ' && text[at - 1] != '['))
            continue;
        for (const char* wrong : {"1", "4", "-1", "[]"})
        {
            const std::string altered = text.substr(0, at) + wrong + text.substr(text.find_first_of(",]}", at));
            refusals += GetRefusal("Altered.gltf", altered) != "accepted" ? 1 : 0;
        }
    }
    EXPECT_GT(refusals, 100);
}
}
}
