// What the cooker reads. A model goes on through assimp, which must be safe with whatever Lantern's checks let pass.
#include "Files.h"
#include "src/Images.h"
#include "src/shader/ShaderParameters.h"

#include <lantern/cook/detail/ImportModel.h>

namespace lantern::fuzz
{
namespace
{
// The second part is its materials.
void RunObj(std::string_view input)
{
    std::vector<std::string_view> parts = SplitSeries(input);
    parts.resize(2);
    PutFile("Models/Fuzzed.mtl", parts[1]);
    IsAccepted(ImportModel(PutFile("Models/Fuzzed.obj", parts[0])), "Fuzzed.", input, ObjModels);
}

Inputs MakeObjSeeds()
{
    return {Format("mtllib Fuzzed.mtl\no Box\nv 0 0 0\nv 1 0 0 1 0 0\nv 1 1 0\nv 0 1 \\\n 0\nvt 0 0\nvt 1 1\nvn 0 0 "
                   "1\ng Front\ns 1\n"
                   "usemtl Red paint\nf 1/1/1 2/2/1 3/1/1 4/2/1\nf -1//1 -2//1 -3//1\nl 1 2 # A line\n{}"
                   "newmtl Red paint\nKd 1 0 0\nKe 0 0 1\nNs 10\nd 0.5\nPr 0.2\nmap_Kd -s 2 2 1 -clamp on a "
                   "b.png\nbump -bm 2 n.png\n",
                   Separator)};
}

template <class T>
std::string ToBytes(std::initializer_list<T> values)
{
    return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(T)};
}

constexpr const char* SampleGltf = R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "Data.bin", "byteLength": 92}],
    "bufferViews": [{"buffer": 0, "byteLength": 92}, {"buffer": 0, "byteOffset": 48, "byteLength": 8}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
        {"bufferView": 0, "byteOffset": 36, "componentType": 5123, "normalized": true, "count": 3, "type": "VEC2"},
        {"bufferView": 1, "componentType": 5123, "count": 3, "type": "SCALAR"},
        {"bufferView": 0, "byteOffset": 56, "componentType": 5121, "count": 3, "type": "VEC4"},
        {"bufferView": 0, "byteOffset": 68, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC4"},
        {"bufferView": 0, "byteOffset": 80, "componentType": 5126, "count": 3, "type": "SCALAR"},
        {"componentType": 5126, "count": 3, "type": "VEC3",
         "sparse": {"count": 2, "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 0}}}],
    "images": [{"uri": "data:image/png;base64,AAAA"}], "samplers": [{"wrapS": 33071}], "textures": [{"source": 0, "sampler": 0}],
    "materials": [{"alphaMode": "MASK", "emissiveFactor": [1, 0, 0], "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1, "JOINTS_0": 3, "WEIGHTS_0": 4},
                                "indices": 2, "material": 0, "mode": 4}]}],
    "skins": [{"joints": [1, 2]}],
    "animations": [{"name": "Wave", "samplers": [{"input": 5, "output": 6, "interpolation": "STEP"}],
                    "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}],
    "nodes": [{"mesh": 0, "skin": 0}, {"name": "Hip", "children": [2], "scale": [1, 2, 1]}, {"rotation": [0, 0, 0, 1]}],
    "scene": 0, "scenes": [{"nodes": [0, 1]}]})";

std::string MakeGltfData()
{
    return ToBytes<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}) +
           ToBytes<std::uint16_t>({0, 0xFFFF, 0xFFFF, 0xFFFF, 0, 0, 0, 1, 2, 0}) +
           ToBytes<std::uint32_t>({0, 0, 1, 255, 255, 255}) + ToBytes<float>({0, 1, 2.5F});
}

void RunGltf(std::string_view input)
{
    static const std::string Data = PutFile("Models/Data.bin", MakeGltfData());
    IsAccepted(ImportModel(PutFile("Models/Fuzzed.gltf", input)), "Fuzzed.gltf", input, GltfModels);
}

Inputs MakeGltfSeeds()
{
    return {SampleGltf};
}

void RunGlb(std::string_view input)
{
    IsAccepted(ImportModel(PutFile("Models/Fuzzed.glb", input)), "Fuzzed.glb", input, GlbModels);
}

Inputs MakeGlbSeeds()
{
    constexpr std::string_view Uri = R"("uri": "Data.bin",)";
    std::string json = SampleGltf;
    json.erase(json.find(Uri), Uri.size());
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto count = [](std::size_t size) { return ToBytes({static_cast<std::uint32_t>(size)}); };
    const std::string data = MakeGltfData();
    const std::string chunks = count(json.size()) + "JSON" + json + count(data.size()) + "BIN" + '\0' + data;
    return {"glTF" + count(2) + count(12 + chunks.size()) + chunks};
}

void RunRadiance(std::string_view input)
{
    const std::vector<std::uint8_t> bytes = Isolate(input);
    const Result<Texture> texture = DecodeRadiance({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    LN_VERIFY(!IsAccepted(texture, "", input, RadiancePictures) ||
                  texture->pixels.size() == std::size_t{4} * texture->width * texture->height,
              "its pixels do not match its size");
}

Inputs MakeRadianceSeeds()
{
    using namespace std::string_literals;
    return {"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n\2\2\0\x08\x88\x10\x88\x20\x02\x01\x02\x86\x30\x88\x81"s,
            "#?RGBE\n\n+Y 2 +X 1\n\x10\x20\x30\x80\xFF\xFF\xFF\xFF"};
}

void RunShaderParameters(std::string_view input)
{
    SurfaceShader shader;
    const std::string text = TakeParameters(input, "Fuzzed", shader);
    LN_VERIFY(shader.parameters.size() <= SurfaceShader::MaxParameters &&
                  shader.textures.size() <= SurfaceShader::MaxTextures,
              "it passes a limit");
    LN_VERIFY(std::ranges::count(text, '\n') >= std::ranges::count(input, '\n'), "a line has lost its number");
}

Inputs MakeShaderParameterSeeds()
{
    return {"uniform vec2 Ripples = vec2(2.2, 0.03); // A note\n/* More\n*/ uniform float Speed = 1;\nuniform "
            "sampler2D Flow;\n"
            "uniform vec4 Tint;\nvoid Shade() {}\n"};
}
}

const Target ObjModels{"obj", RunObj, MakeObjSeeds};
const Target GltfModels{"gltf", RunGltf, MakeGltfSeeds, true};
const Target GlbModels{"glb", RunGlb, MakeGlbSeeds};
const Target RadiancePictures{"radiance", RunRadiance, MakeRadianceSeeds};
const Target ShaderParameters{"shader-parameters", RunShaderParameters, MakeShaderParameterSeeds};
}
