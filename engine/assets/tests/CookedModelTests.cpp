#include "SampleModel.h"

#include <lantern/assets/detail/CookedModel.h>

#include <gmock/gmock.h>
#include <xxhash.h>

namespace lantern
{
namespace
{
constexpr std::size_t HeaderSize = 24;

std::string GetRefusal(std::string_view bytes)
{
    const Result<Model> model = ReadCookedModel(bytes, "Sample.lmodel");
    if (model)
        return "accepted";
    EXPECT_EQ(model.error().kind, ErrorKind::BadInput);
    EXPECT_THAT(model.error().message, testing::StartsWith("Sample.lmodel: "));
    return model.error().message;
}

TEST(CookedModel, ReadsWhatWasWritten)
{
    const Model original = MakeSampleModel();
    const std::string bytes = WriteCookedModel(original);
    const Model model = ReadCookedModel(bytes, "Sample").value();
    EXPECT_EQ(model.meshes.at(0).vertices.at(2).color, 0x80402010);
    EXPECT_EQ(model.textures.at(0).pixels, original.textures[0].pixels);
    EXPECT_TRUE(model.textures[0].isSrgb);
    EXPECT_EQ(model.materials.at(0).emissiveMap.wrapV, TextureWrap::Mirror);
    EXPECT_EQ(model.meshes[0].vertices[2].uv2, Vec2(3, 4));
    const Material& material = model.materials[0];
    EXPECT_EQ(Vec3(material.occlusionStrength, material.clearcoat, material.clearcoatRoughness),
              Vec3(0.5F, 0.75F, 0.125F));
    const TextureSlot& coat = material.clearcoatNormalMap;
    EXPECT_TRUE(material.isUnlit && coat.uvSet == 1 && !coat.usesMips && coat.rotation == 5);
    EXPECT_EQ(Vec4(coat.offset, coat.scale), Vec4(1, 2, 3, 4));
    EXPECT_EQ(model.parts.at(0).transform, original.parts[0].transform);
    EXPECT_EQ(model.rig.joints.at(1).rest, original.rig.joints[1].rest);
    EXPECT_EQ(model.rig.clips.at(0).name, Name("Kick"));
    EXPECT_EQ(WriteCookedModel(model), bytes);
}

TEST(CookedModel, RefusesEveryTruncationAndEveryAlteredByte)
{
    const std::string bytes = WriteCookedModel(MakeSampleModel());
    for (std::size_t at = 0; at < bytes.size(); ++at)
    {
        EXPECT_NE(GetRefusal(bytes.substr(0, at)), "accepted") << at;
        std::string altered = bytes;
        altered[at] ^= 0x10;
        EXPECT_NE(GetRefusal(altered), "accepted") << at;
    }
}

TEST(CookedModel, NamesANewerVersion)
{
    std::string bytes = WriteCookedModel(MakeSampleModel());
    bytes[4] = 99;
    EXPECT_THAT(GetRefusal(bytes), testing::HasSubstr("format version is 99"));
}

TEST(CookedModel, HugeValuesUnderAMatchingChecksumAreRefusedOrHarmless)
{
    const std::string bytes = WriteCookedModel(MakeSampleModel());
    int falseCounts = 0;
    for (std::size_t at = HeaderSize; at + 4 <= bytes.size(); ++at)
    {
        std::string altered = bytes;
        altered.replace(at, 4, "\xFE\xFF\xFF\xFF");
        const std::uint64_t checksum = XXH3_64bits(altered.data() + HeaderSize, altered.size() - HeaderSize);
        std::memcpy(altered.data() + HeaderSize - sizeof(checksum), &checksum, sizeof(checksum));
        falseCounts += GetRefusal(altered).contains("counts do not match") ? 1 : 0;
    }
    EXPECT_GE(falseCounts, 17) << "the sample has seventeen lists";
}

TEST(CookedModel, RefusesWhatIsUnsafeToDraw)
{
    const auto refusalAfter = [](void (*damage)(Model&)) {
        Model model = MakeSampleModel();
        damage(model);
        return GetRefusal(WriteCookedModel(model));
    };
    using testing::HasSubstr;
    EXPECT_THAT(refusalAfter([](Model& model) { model.meshes[0].indices[1] = 3; }), HasSubstr("vertex 3 of 3"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.meshes[0].indices.pop_back(); }), HasSubstr("whole triangles"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.meshes[0].material = 1; }), HasSubstr("material 1 of 1"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.parts[0].mesh = 5; }), HasSubstr("mesh 5 of 1"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.textures.clear(); }), HasSubstr("texture 0 of 0"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.textures[0].height = 2; }), HasSubstr("bytes of pixels"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.textures[0].mipCount = 40; }), HasSubstr("40 mips"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.meshes[0].vertices[0].uv.x = INFINITY; }), HasSubstr("finite"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.meshes[0].vertices[0].uv2.y = NAN; }), HasSubstr("finite"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.materials[0].clearcoat = NAN; }), HasSubstr("finite"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.materials[0].normalMap.rotation = NAN; }), HasSubstr("finite"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.materials[0].normalMap.uvSet = 2; }), HasSubstr("UV set 2"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.materials[0].clearcoatNormalMap.texture = 1; }),
                HasSubstr("texture 1 of 1"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.textures[0].isHdr = true; }), HasSubstr("HDR and sRGB"));

    EXPECT_THAT(refusalAfter([](Model& model) { model.meshes[0].weights.pop_back(); }), HasSubstr("2 of its 3"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.meshes[0].weights[0].weights[1] = 1; }), HasSubstr("add up"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.rig.bindings.clear(); }), HasSubstr("binding 0 of 0"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.rig.bindings[0].joint = 2; }), HasSubstr("joint 2 of 2"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.parts[0].joint = 2; }), HasSubstr("joint 2 of 2"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.rig.root = 2; }), HasSubstr("joint 2 of 2"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.rig.joints[1].parent = 1; }), HasSubstr("not come before"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.rig.clips[0].seconds = NAN; }), HasSubstr("cannot last"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.rig.clips[0].channels[0].joint = 2; }), HasSubstr("joint 2"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.rig.clips[0].channels[0].times[0] = 3; }), HasSubstr("order"));
    EXPECT_THAT(refusalAfter([](Model& model) { model.rig.clips[0].channels[0].curve = Channel::Curve::Cubic; }),
                HasSubstr("2 values do not match"));
}
}
}
