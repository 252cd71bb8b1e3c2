#pragma once

#include <lantern/assets/Model.h>
#include <lantern/assets/Sound.h>
#include <lantern/assets/detail/SurfaceShader.h>
#include <lantern/core/Result.h>

#include <array>
#include <bit>
#include <cstring>
#include <type_traits>

/// What the cooked formats share: the header, and how values and lists are stored.
namespace lantern::cooked
{
static_assert(std::endian::native == std::endian::little, "The format is little-endian");
static_assert(sizeof(Vertex) == 60 && sizeof(ModelPart) == 72 && sizeof(VertexWeights) == 16 &&
                  sizeof(SkinBinding) == 92 && sizeof(MeshLod) == 12,
              "These are stored as they are: raise the version");

struct FileFormat
{
    std::array<char, 4> magic;
    std::uint32_t version;
    std::string_view noun;
};

inline constexpr std::size_t HeaderSize = 24;

/// Fills in the header, for which `bytes` starts with room.
void Seal(const FileFormat& format, std::string& bytes);
/// Checks the header, and gives what follows it.
[[nodiscard]] Result<std::string_view> Unseal(const FileFormat& format, std::string_view bytes);

/// What has no padding and no invalid bit pattern, and so is stored byte for byte.
template <class T>
constexpr bool IsStoredRaw =
    (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || std::is_enum_v<T> || std::is_same_v<T, Vec2> ||
    std::is_same_v<T, Vec3> || std::is_same_v<T, Color> || std::is_same_v<T, Bounds> || std::is_same_v<T, Vertex> ||
    std::is_same_v<T, ModelPart> || std::is_same_v<T, Vec4> || std::is_same_v<T, VertexWeights> ||
    std::is_same_v<T, SkinBinding> || std::is_same_v<T, MeshLod>;

/// The one list of what is stored, for both directions.
template <class Archive, class Value>
void TransferFields(Archive& archive, Value& value)
{
    using T = std::remove_const_t<Value>;
    const auto fields = [&](auto&... each) { (archive.Transfer(each), ...); };
    if constexpr (std::is_same_v<T, Mesh>)
        fields(value.material, value.bounds, value.vertices, value.indices, value.weights, value.lodIndices,
               value.lods);
    else if constexpr (std::is_same_v<T, Sound>)
        fields(value.sampleRate, value.channels, value.samples, value.streamFrames, value.stream);
    else if constexpr (std::is_same_v<T, Texture>)
        fields(value.width, value.height, value.mipCount, value.isSrgb, value.isHdr, value.pixels);
    else if constexpr (std::is_same_v<T, TextureSlot>)
        fields(value.texture, value.wrapU, value.wrapV, value.isNearest, value.uvSet, value.usesMips, value.offset,
               value.scale, value.rotation);
    else if constexpr (std::is_same_v<T, Material>)
        fields(value.baseColor, value.metallic, value.roughness, value.emissive, value.normalScale, value.alphaCutoff,
               value.alphaMode, value.isDoubleSided, value.baseColorMap, value.metalRoughMap, value.normalMap,
               value.occlusionMap, value.emissiveMap, value.occlusionStrength, value.isUnlit, value.clearcoat,
               value.clearcoatRoughness, value.clearcoatNormalMap);
    else if constexpr (std::is_same_v<T, SurfaceShader>)
        fields(value.errors, value.parameters, value.textures, value.vertexCode, value.fragmentCode, value.maskCode);
    else if constexpr (std::is_same_v<T, SurfaceShader::Parameter>)
        fields(value.name, value.value, value.count);
    else if constexpr (std::is_same_v<T, Quat>)
        fields(value.x, value.y, value.z, value.w);
    else if constexpr (std::is_same_v<T, Joint>)
        fields(value.name, value.parent, value.rest.location, value.rest.rotation, value.rest.scale);
    else if constexpr (std::is_same_v<T, Channel>)
        fields(value.joint, value.property, value.curve, value.times, value.values);
    else if constexpr (std::is_same_v<T, Clip>)
        fields(value.name, value.seconds, value.channels);
    else if constexpr (std::is_same_v<T, Rig>)
        fields(value.joints, value.bindings, value.clips, value.root);
    else
        fields(value.bounds, value.parts, value.materials, value.meshes, value.textures, value.rig);
}

struct Writer
{
    template <class T>
    void Transfer(const T& value)
    {
        if constexpr (IsStoredRaw<T> || std::is_same_v<T, bool>)
            bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
        else
            TransferFields(*this, value);
    }

    void Transfer(const std::string& text) { Transfer(std::vector<char>(std::from_range, text)); }
    void Transfer(const Name& name) { Transfer(std::string(name.GetText())); }

    template <class T>
    void Transfer(const std::vector<T>& items)
    {
        Transfer(static_cast<std::uint32_t>(items.size()));
        if constexpr (IsStoredRaw<T>)
            bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T));
        else
            for (const T& item : items)
                Transfer(item);
    }

    std::string bytes;
};

struct Reader
{
    void Take(void* destination, std::size_t size)
    {
        hasRunOut |= size > rest.size();
        if (hasRunOut || size == 0)
            return;
        std::memcpy(destination, rest.data(), size);
        rest.remove_prefix(size);
    }

    template <class T>
    void Transfer(T& value)
    {
        if constexpr (IsStoredRaw<T>)
            Take(&value, sizeof(T));
        else
            TransferFields(*this, value);
    }

    void Transfer(bool& value)
    {
        std::uint8_t byte = 0;
        Transfer(byte);
        value = byte != 0;
    }

    void Transfer(std::string& text)
    {
        std::vector<char> letters;
        Transfer(letters);
        text.assign_range(letters);
    }

    void Transfer(Name& name)
    {
        std::string text;
        Transfer(text);
        name = std::string_view(text);
    }

    template <class T>
    void Transfer(std::vector<T>& items)
    {
        std::uint32_t count = 0;
        Transfer(count);
        if constexpr (IsStoredRaw<T>)
        {
            hasRunOut |= count > rest.size() / sizeof(T);
            items.resize(hasRunOut ? 0 : count);
            Take(items.data(), items.size() * sizeof(T));
        }
        else
        {
            // Grows only as items arrive, so that a false count reserves nothing.
            for (; count > 0 && !hasRunOut; --count)
                Transfer(items.emplace_back());
        }
    }

    std::string_view rest;
    bool hasRunOut = false;
};

template <class Asset>
[[nodiscard]] std::string Write(const FileFormat& format, const Asset& asset)
{
    Writer writer{std::string(HeaderSize, '\0')};
    writer.Transfer(asset);
    Seal(format, writer.bytes);
    return std::move(writer.bytes);
}

template <class Asset>
[[nodiscard]] Result<Asset> Read(const FileFormat& format, std::string_view bytes, std::string_view file,
                                 Result<> (*validate)(const Asset&))
{
    const Result<std::string_view> payload = Unseal(format, bytes);
    if (!payload)
        return InContext(file, payload.error());
    Asset asset;
    Reader reader{*payload};
    reader.Transfer(asset);
    if (reader.hasRunOut || !reader.rest.empty())
        return BadInput("{}: it is damaged: its counts do not match its size", file);
    if (const Result<> valid = validate(asset); !valid)
        return InContext(file, valid.error());
    return asset;
}
}
