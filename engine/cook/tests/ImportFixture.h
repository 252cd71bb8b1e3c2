#pragma once

#include <lantern/cook/detail/ImportModel.h>

#include <gmock/gmock.h>
#include <png.h>

namespace lantern
{
template <class T>
std::string ToBytes(std::initializer_list<T> values)
{
    return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(T)};
}

inline std::string Replace(std::string text, std::string_view from, std::string_view to)
{
    const std::size_t at = text.find(from);
    EXPECT_NE(at, std::string::npos) << from;
    return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

inline std::string EncodePng(std::uint32_t width, std::uint32_t height, std::vector<std::uint32_t> pixels)
{
    png_image image{.version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
    std::string bytes(PNG_IMAGE_PNG_SIZE_MAX(image), '\0');
    png_alloc_size_t size = bytes.size();
    EXPECT_TRUE(png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr));
    return bytes.substr(0, size);
}

/// A triangle that faces +Z, with a texture and no normals.
inline constexpr const char* TriangleGltf = R"({
"asset": {"version": "2.0"},
"buffers": [{"uri": "Triangle.bin", "byteLength": 92}],
"bufferViews": [{"buffer": 0, "byteLength": 92}],
"accessors": [
  {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
  {"bufferView": 0, "byteOffset": 36, "componentType": 5123, "normalized": true, "count": 3, "type": "VEC2"},
  {"bufferView": 0, "byteOffset": 48, "componentType": 5123, "count": 3, "type": "SCALAR"},
  {"bufferView": 0, "byteOffset": 56, "componentType": 5121, "count": 3, "type": "VEC4"},
  {"bufferView": 0, "byteOffset": 68, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC4"},
  {"bufferView": 0, "byteOffset": 80, "componentType": 5126, "count": 3, "type": "SCALAR"}],
"images": [{"uri": "Black%20and%20white.png"}],
"textures": [{"source": 0}],
"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
"nodes": [{"mesh": 0}],
"scenes": [{"nodes": [0]}]
})";

struct ImportFixture : testing::Test
{
    ImportFixture()
    {
        Write("Triangle.bin", ToBytes<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}) +
                                  ToBytes<std::uint16_t>({0, 0xFFFF, 0xFFFF, 0xFFFF, 0, 0, 0, 1, 2, 0}) +
                                  ToBytes<std::uint32_t>({0, 0, 1, 255, 255, 255}) + ToBytes<float>({0, 1, 2.5F}));
        Write("Black and white.png", EncodePng(2, 1, {0xFF000000, 0xFFFFFFFF}));
    }

    std::string Write(std::string_view name, std::string_view bytes) const
    {
        EXPECT_TRUE(WriteFile(folder / name, bytes));
        return folder / name;
    }

    [[nodiscard]] ImportedModel Import(std::string_view name, std::string_view bytes) const
    {
        Result<ImportedModel> imported = ImportModel(Write(name, bytes));
        EXPECT_TRUE(imported) << imported.error().message;
        return std::move(imported).value();
    }

    /// The message, without the folder.
    [[nodiscard]] std::string GetRefusal(std::string_view name, std::string_view bytes) const
    {
        const Result<ImportedModel> imported = ImportModel(Write(name, bytes));
        if (imported)
            return "accepted";
        EXPECT_EQ(imported.error().kind, ErrorKind::BadInput);
        return Replace(imported.error().message, folder.GetPath() + "/", "");
    }

    TemporaryFolder folder;
};

inline const Vertex& FindVertex(const Mesh& mesh, const Vec3& position)
{
    return *std::ranges::min_element(mesh.vertices, {},
                                     [&](const Vertex& each) { return glm::distance(each.position, position); });
}
}
