#include "ImportFixture.h"

namespace lantern
{
namespace
{
struct GltfMaterial : ImportFixture
{
    /// The triangle, with its own X and Y as each further UV set: U grows along +X, and V along +Y.
    static std::string MakeText(std::string_view material)
    {
        std::string text =
            Replace(TriangleGltf, R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})", material);
        text = Replace(text, R"(92}],
"accessors")",
                       R"(92}, {"buffer": 0, "byteLength": 36, "byteStride": 12}],
"accessors")");
        text = Replace(text, R"("SCALAR"}],)",
                       R"("SCALAR"}, {"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC2"}],)");
        text =
            Replace(text, R"("textures": [{"source": 0}])",
                    R"("samplers": [{"minFilter": 9729}], "textures": [{"source": 0}, {"source": 0, "sampler": 0}])");
        return Replace(text, R"("TEXCOORD_0": 1)", R"("TEXCOORD_0": 1, "TEXCOORD_1": 6, "TEXCOORD_2": 6)");
    }

    [[nodiscard]] ImportedModel ImportWith(std::string_view material) const
    {
        return Import("Triangle.gltf", MakeText(material));
    }

    [[nodiscard]] Vec4 GetTangentWith(std::string_view material) const
    {
        return glm::round(ImportWith(material).model.meshes.at(0).vertices.at(0).tangent * 1000.F) / 1000.F;
    }
};

TEST_F(GltfMaterial, ReadsTheExtensions)
{
    const ImportedModel imported = ImportWith(R"(
        "occlusionTexture": {"index": 1, "texCoord": 1, "strength": 0.25}, "emissiveFactor": [1, 0.5, 0],
        "extensions": {"KHR_materials_unlit": {}, "KHR_materials_emissive_strength": {"emissiveStrength": 4},
          "KHR_materials_clearcoat": {"clearcoatFactor": 0.5, "clearcoatRoughnessFactor": 0.125,
            "clearcoatNormalTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [2, 3]}}}}})");
    EXPECT_THAT(imported.warnings, testing::IsEmpty());
    const Material& material = imported.model.materials.at(0);
    EXPECT_EQ(material.emissive, Vec3(4, 2, 0));
    EXPECT_EQ(Vec3(material.occlusionStrength, material.clearcoat, material.clearcoatRoughness),
              Vec3(0.25F, 0.5F, 0.125F));
    EXPECT_EQ(Vec2(material.metallic, material.roughness), Vec2(1)) << "glTF's defaults";
    EXPECT_TRUE(material.isUnlit);
    EXPECT_EQ(material.occlusionMap.uvSet, 1);
    EXPECT_FALSE(material.occlusionMap.usesMips);
    EXPECT_EQ(material.clearcoatNormalMap.scale, Vec2(2, 3));
    EXPECT_FALSE(imported.model.textures.at(material.clearcoatNormalMap.texture).isSrgb);
    const Vertex& corner = FindVertex(imported.model.meshes.at(0), {1, 0, 0});
    EXPECT_EQ(Vec4(corner.uv, corner.uv2), Vec4(1, 1, 1, 0));
}

TEST_F(GltfMaterial, TakesTheSpecularModelAsANonMetal)
{
    const Material material = ImportWith(R"("extensions": {"KHR_materials_pbrSpecularGlossiness": {
        "diffuseFactor": [1, 0, 0, 1], "diffuseTexture": {"index": 0}, "glossinessFactor": 0.75}})")
                                  .model.materials.at(0);
    EXPECT_EQ(material.baseColor, (Color{1, 0, 0, 1}));
    EXPECT_EQ(Vec2(material.metallic, material.roughness), Vec2(0, 0.25F));
    EXPECT_EQ(material.baseColorMap.texture, 0);
}

TEST_F(GltfMaterial, MakesTangentsForTheNormalMapsCoordinates)
{
    EXPECT_EQ(GetTangentWith(R"("normalTexture": {"index": 0})"), Vec4(1, 0, 0, 1));
    EXPECT_EQ(GetTangentWith(R"("normalTexture": {"index": 0, "texCoord": 1})"), Vec4(1, 0, 0, -1));
    // After a quarter turn, U is what V was, which grows downwards.
    EXPECT_EQ(GetTangentWith(R"("normalTexture": {"index": 0, "texCoord": 1,
        "extensions": {"KHR_texture_transform": {"rotation": 1.5707963, "texCoord": 0}}})"),
              Vec4(0, -1, 0, 1));
}

TEST_F(GltfMaterial, KeepsAnyTwoUvSets)
{
    const std::string maps =
        R"("normalTexture": {"index": 0, "texCoord": 1}, "occlusionTexture": {"index": 0, "texCoord": 2})";
    const Model two = ImportWith(maps).model;
    EXPECT_EQ(two.materials.at(0).normalMap.uvSet, 1);
    EXPECT_EQ(two.materials.at(0).occlusionMap.uvSet, 0);
    EXPECT_EQ(FindVertex(two.meshes.at(0), {1, 0, 0}).uv, Vec2(1, 0));

    const ImportedModel three = ImportWith(maps + R"(, "emissiveTexture": {"index": 0})");
    EXPECT_EQ(three.model.materials.at(0).occlusionMap.texture, -1);
    EXPECT_THAT(three.warnings, testing::ElementsAre(testing::HasSubstr("more than two UV sets")));
}

TEST_F(GltfMaterial, NamesWhatIsMalformed)
{
    for (const auto& [material, cause] :
         {std::pair(R"("alphaCutoff": "half")", "'alphaCutoff' must be a number"),
          {R"("normalTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [1, 2, 3]}}})",
           "'scale' must be a list of 2"},
          {R"("extensions": {"KHR_materials_clearcoat": {"clearcoatNormalTexture": {"index": 9}}})",
           "item 9 of 'textures'"}})
        EXPECT_THAT(GetRefusal("Bad.gltf", MakeText(material)),
                    testing::AllOf(testing::StartsWith("Bad.gltf:14: "), testing::HasSubstr(cause)));
}
}
}
