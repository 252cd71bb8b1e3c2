#include "src/Limits.h"
#include "src/NamedFiles.h"
#include "src/Sources.h"
#include "src/gltf/GltfDocument.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/DecodePercents.h>

#include <assimp/Base64.hpp>

#include <algorithm>
#include <cstring>

namespace lantern::gltf
{
namespace
{
struct Chunks
{
    std::string_view json;
    std::optional<std::string_view> binary;
};

std::size_t ReadWord(std::string_view bytes, std::size_t at)
{
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + at, sizeof(word));
    return word;
}

Result<Chunks> SplitBinaryFile(std::string_view bytes, std::string_view file)
{
    constexpr std::size_t FileHeaderSize = 12;
    constexpr std::size_t ChunkHeaderSize = 8;
    if (bytes.size() < FileHeaderSize + ChunkHeaderSize)
        return BadInput("{}: the file is cut short: it has only {} bytes", file, bytes.size());
    if (ReadWord(bytes, 4) != 2)
        return BadInput("{}: this is binary glTF {}, and only 2 can be read", file, ReadWord(bytes, 4));
    if (ReadWord(bytes, 8) > bytes.size())
        return BadInput("{}: the file is cut short: it has {} of {} bytes", file, bytes.size(), ReadWord(bytes, 8));

    Chunks chunks;
    bytes = bytes.substr(0, ReadWord(bytes, 8));
    for (std::size_t at = FileHeaderSize; at + ChunkHeaderSize <= bytes.size();)
    {
        const std::size_t size = ReadWord(bytes, at);
        const std::string_view type = bytes.substr(at + 4, 4);
        at += ChunkHeaderSize;
        if (size > bytes.size() - at)
            return BadInput("{}: a chunk of {} bytes runs past the end of the file", file, size);
        if (type == "JSON" && chunks.json.empty())
            chunks.json = bytes.substr(at, size);
        else if (type.starts_with("BIN") && !chunks.binary)
            chunks.binary = bytes.substr(at, size);
        at += size;
    }
    // Some exporters pad with zeros where the format asks for spaces.
    chunks.json = chunks.json.substr(0, chunks.json.find_last_not_of('\0') + 1);
    if (chunks.json.empty())
        return BadInput("{}: it has no JSON chunk", file);
    return chunks;
}

Result<std::string> DecodeDataUri(std::string_view uri)
{
    constexpr std::string_view Marker = ";base64,";
    const std::size_t marker = uri.find(Marker);
    if (marker == std::string_view::npos)
        return BadInput("its data is not in base64");
    uri.remove_prefix(marker + Marker.size());
    std::string digits(uri.substr(0, uri.find_last_not_of('=') + 1));
    const auto isDigit = [](unsigned char each) { return std::isalnum(each) != 0 || each == '+' || each == '/'; };
    if (digits.size() % 4 == 1 || !std::ranges::all_of(digits, isDigit))
        return BadInput("its base64 data is damaged");
    digits.resize((digits.size() + 3) / 4 * 4, '=');
    std::vector<std::uint8_t> bytes;
    Assimp::Base64::Decode(digits, bytes);
    return std::string(bytes.begin(), bytes.end());
}

Result<std::string> LoadBuffer(ImportContext& context, const Json& buffer, std::optional<std::string_view>& binary)
{
    const std::string& uri = Member(buffer, "uri").AsString();
    if (uri.empty() && !binary)
        return BadInput("it has no 'uri', and there is no binary chunk for it");
    std::string bytes = uri.empty()                ? std::string(*std::exchange(binary, std::nullopt))
                        : uri.starts_with("data:") ? LN_TRY(DecodeDataUri(uri))
                                                   : LN_TRY(context.ReadNamedFile(detail::DecodePercents(uri)));
    if (bytes.size() < Count(buffer, "byteLength"))
        return BadInput("{} is cut short: it has {} of {} bytes", uri.empty() || uri.starts_with("data:") ? "it" : uri,
                        bytes.size(), Count(buffer, "byteLength"));
    return bytes;
}

Result<std::vector<ImageSource>> ListImages(const Document& document)
{
    std::vector<ImageSource> images;
    std::size_t embeddedBytes = 0;
    for (const Json& image : List(document.root, "images"))
    {
        const std::string& uri = Member(image, "uri").AsString();
        if (!uri.empty() && !uri.starts_with("data:"))
        {
            images.push_back({detail::DecodePercents(uri)});
            continue;
        }
        // A damaged image stays empty, and is reported where a material uses it.
        images.push_back(
            {Format("image {}", images.size()), true,
             Has(image, "bufferView") ? std::string(document.GetViewBytes(image)) : DecodeDataUri(uri).value_or("")});
        embeddedBytes += images.back().bytes.size();
        if (embeddedBytes > limits::SourceBytes)
            return document.Refuse(image, "its images pass the limit of {} bytes", limits::SourceBytes);
    }
    return images;
}

Result<Document> LoadDocument(ImportContext& context)
{
    const std::string bytes = LN_TRY(context.ReadModel());
    Document document{context.GetPath(), bytes.starts_with("glTF")};
    if (!document.isBinary && EqualsIgnoringCase(GetExtension(document.file), ".glb") && !bytes.starts_with('{'))
        return BadInput("{}: this is not binary glTF: {}", document.file,
                        bytes.starts_with("version https://git-lfs") ? "it is a Git LFS pointer; fetch the real file"
                                                                     : "it does not start with 'glTF'");
    Chunks chunks = document.isBinary ? LN_TRY(SplitBinaryFile(bytes, document.file)) : Chunks{bytes};
    const auto startsValue = [](char each) { return each == ',' || each == '[' || each == '{'; };
    if (static_cast<std::size_t>(std::ranges::count_if(chunks.json, startsValue)) > limits::JsonValues)
        return BadInput("{}: its JSON passes the limit of {} values", document.file, limits::JsonValues);
    document.root = LN_TRY(Json::Parse(chunks.json, document.file));
    LN_TRY(CheckSchema(document));

    for (const Json& buffer : List(document.root, "buffers"))
    {
        Result<std::string> loaded = LoadBuffer(context, buffer, chunks.binary);
        if (!loaded)
            return document.Refuse(buffer, "buffer {}: {}", document.buffers.size(), loaded.error().message);
        document.buffers.push_back(*std::move(loaded));
    }
    LN_TRY(CheckData(document));
    LN_TRY(CheckNodes(document));
    LN_TRY(CheckWeights(document));
    return document;
}
}
}

namespace lantern
{
Result<CheckedSource> ReadGltf(ImportContext& context)
{
    gltf::Document document = LN_TRY(gltf::LoadDocument(context));
    LN_TRY(gltf::ReadRig(document, context));
    context.result.summary.materials = gltf::List(document.root, "materials").size();
    for (const Json& texture : gltf::List(document.root, "textures"))
        if (!gltf::Has(texture, "source"))
            context.Warn("{}: a texture has no PNG or JPEG image, and is left out", document.file);

    std::vector<ImageSource> images = LN_TRY(gltf::ListImages(document));
    return gltf::Rewrite(std::move(document), std::move(images));
}
}
