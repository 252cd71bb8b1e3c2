#pragma once

#include "src/ImportContext.h"

#include <lantern/core/Json.h>

#include <span>

namespace lantern::gltf
{
/// A member by its exact key, as glTF and assimp read it. Null where there is none.
const Json& Member(const Json& object, std::string_view key);

inline bool Has(const Json& object, std::string_view key)
{
    return Member(object, key).GetKind() != Json::Kind::Null;
}

inline std::span<const Json> List(const Json& object, std::string_view key)
{
    return Member(object, key).GetItems();
}

inline std::size_t Count(const Json& object, std::string_view key, std::size_t fallback = 0)
{
    return Has(object, key) ? static_cast<std::size_t>(Member(object, key).AsInteger()) : fallback;
}

struct Document
{
    /// The item that an index names. CheckSchema makes it safe.
    [[nodiscard]] const Json& Get(std::string_view list, const Json& index) const
    {
        return List(root, list)[index.AsInteger()];
    }

    /// The bytes of the buffer view that `user` names, from its offset on. CheckData makes it safe.
    [[nodiscard]] std::string_view GetViewBytes(const Json& user) const;

    template <class... Args>
    [[nodiscard]] std::unexpected<Error> Refuse(const Json& at, fmt::format_string<Args...> format,
                                                const Args&... arguments) const
    {
        return BadInput("{}{}: {}", file, isBinary ? "" : Format(":{}", at.GetLine()),
                        Format<Args...>(format, arguments...));
    }

    std::string file;
    bool isBinary = false;
    Json root;
    std::vector<std::string> buffers;
};

/// The values of an accessor's componentType.
enum class Component : std::uint16_t
{
    Byte = 5120,
    UnsignedByte,
    Short,
    UnsignedShort,
    UnsignedInt = 5125,
    Float,
};

/// How the elements of an accessor lie in its buffer view. The sizes are zero for an unknown type.
struct Layout
{
    Layout(const Document& document, const Json& accessor);
    [[nodiscard]] static Layout OfSparseIndices(const Document& document, const Json& sparse);

    [[nodiscard]] double Read(std::string_view bytes, std::size_t element, std::size_t index) const;

    Component component;
    bool isNormalized;
    std::size_t componentSize = 0;
    std::size_t width = 0;
    std::size_t count;
    std::size_t stride;
};

bool IsImportedAttribute(std::string_view name);

/// Required members are there, each member is of its kind, and each index names an item.
Result<> CheckSchema(const Document& document);
/// Views lie within buffers and accessors within views, and meshes, skins and clips use them as glTF allows.
Result<> CheckData(const Document& document);
/// The nodes form trees, of a depth and size that can be walked.
Result<> CheckNodes(const Document& document);
/// Each weight of a skinned mesh is a share, for a joint that its skin has. The nodes must be checked first.
Result<> CheckWeights(const Document& document);

/// A checked accessor's numbers, with each element padded with ones to `minWidth`.
std::vector<float> ReadFloats(const Document& document, const Json& accessor, std::size_t minWidth = 0);
/// A different name for each node. glTF lets them repeat, but assimp and games find joints by name.
std::vector<std::string> NameNodes(const Document& document);
/// Fills in the joints and clips of the context's model, and its summary's. Assimp would round the keys' times.
Result<> ReadRig(const Document& document, ImportContext& context);
/// The key of an image in CheckedSource::images.
std::string NameImage(std::size_t index);
/// The checked document's materials, and a last one for the meshes that name none.
std::vector<SourceMaterial> ReadMaterials(const Document& document);
/// The document as assimp reads it rightly: with local buffers, unique node names and floats for quantised numbers.
CheckedSource Rewrite(Document document, std::vector<ImageSource> images);
}
