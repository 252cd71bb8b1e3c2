#include "src/gltf/GltfDocument.h"

#include "src/Limits.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <unordered_set>

namespace lantern::gltf
{
namespace
{
template <class T>
double ReadComponent(const char* at, bool isNormalized)
{
    T value;
    std::memcpy(&value, at, sizeof(T));
    return isNormalized ? std::max(static_cast<double>(value) / std::numeric_limits<T>::max(), -1.0) : value;
}
}

const Json& Member(const Json& object, std::string_view key)
{
    static const Json Null;
    const auto found = std::ranges::find(object.GetItems(), key, &Json::GetKey);
    return found == object.GetItems().end() ? Null : *found;
}

bool IsImportedAttribute(std::string_view name)
{
    constexpr std::string_view Names[] = {"POSITION",   "NORMAL",  "TANGENT",  "TEXCOORD_0", "TEXCOORD_1", "TEXCOORD_2",
                                          "TEXCOORD_3", "COLOR_0", "JOINTS_0", "WEIGHTS_0",  "JOINTS_1",   "WEIGHTS_1"};
    return std::ranges::contains(Names, name);
}

std::string_view Document::GetViewBytes(const Json& user) const
{
    const Json& view = Get("bufferViews", Member(user, "bufferView"));
    const std::string_view buffer = buffers[Count(view, "buffer")];
    const std::string_view bytes = buffer.substr(Count(view, "byteOffset"), Count(view, "byteLength"));
    return bytes.substr(std::min(Count(user, "byteOffset"), bytes.size()));
}

Layout::Layout(const Document& document, const Json& accessor)
    : component(static_cast<Component>(std::min<std::size_t>(Count(accessor, "componentType"), UINT16_MAX))),
      isNormalized(Member(accessor, "normalized").AsBool()),
      count(Count(accessor, "count"))
{
    if (component == Component::Byte || component == Component::UnsignedByte)
        componentSize = 1;
    else if (component == Component::Short || component == Component::UnsignedShort)
        componentSize = 2;
    else if (component == Component::UnsignedInt || component == Component::Float)
        componentSize = 4;

    constexpr std::pair<std::string_view, std::size_t> Widths[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
                                                                   {"MAT2", 4},   {"MAT3", 9}, {"MAT4", 16}};
    for (const auto& [type, numbers] : Widths)
        if (type == Member(accessor, "type").AsString())
            width = numbers;

    stride = Has(accessor, "bufferView")
                 ? Count(document.Get("bufferViews", Member(accessor, "bufferView")), "byteStride")
                 : 0;
    if (stride == 0)
        stride = componentSize * width;
}

Layout Layout::OfSparseIndices(const Document& document, const Json& sparse)
{
    Json accessor = Json::Object();
    accessor.Add("type", "SCALAR");
    accessor.Add("count", Count(sparse, "count"));
    accessor.Add("componentType", Count(Member(sparse, "indices"), "componentType"));
    return {document, accessor};
}

double Layout::Read(std::string_view bytes, std::size_t element, std::size_t index) const
{
    const char* at = bytes.data() + element * stride + index * componentSize;
    switch (component)
    {
    case Component::Byte: return ReadComponent<std::int8_t>(at, isNormalized);
    case Component::UnsignedByte: return ReadComponent<std::uint8_t>(at, isNormalized);
    case Component::Short: return ReadComponent<std::int16_t>(at, isNormalized);
    case Component::UnsignedShort: return ReadComponent<std::uint16_t>(at, isNormalized);
    case Component::UnsignedInt: return ReadComponent<std::uint32_t>(at, isNormalized);
    case Component::Float: break;
    }
    return ReadComponent<float>(at, false);
}

std::vector<float> ReadFloats(const Document& document, const Json& accessor, std::size_t minWidth)
{
    Layout layout(document, accessor);
    const std::size_t width = std::max(layout.width, minWidth);
    std::vector<float> numbers(layout.count * width, 1);
    const auto copyElement = [&](std::string_view bytes, std::size_t from, std::size_t to) {
        for (std::size_t at = 0; at < layout.width; ++at)
            numbers[to * width + at] = bytes.empty() ? 0 : static_cast<float>(layout.Read(bytes, from, at));
    };
    const std::string_view dense = Has(accessor, "bufferView") ? document.GetViewBytes(accessor) : "";
    for (std::size_t element = 0; element < layout.count; ++element)
        copyElement(dense, element, element);
    if (const Json& sparse = Member(accessor, "sparse"); Has(accessor, "sparse"))
    {
        const Layout targets = Layout::OfSparseIndices(document, sparse);
        const std::string_view targetBytes = document.GetViewBytes(Member(sparse, "indices"));
        const std::string_view values = document.GetViewBytes(Member(sparse, "values"));
        layout.stride = layout.width * layout.componentSize;
        for (std::size_t element = 0; element < targets.count; ++element)
            copyElement(values, element, static_cast<std::size_t>(targets.Read(targetBytes, element, 0)));
    }
    return numbers;
}

std::vector<std::string> NameNodes(const Document& document)
{
    std::unordered_set<std::string> taken{"ROOT"}; // Assimp's name for the node above several trees.
    std::vector<std::string> names;
    for (const Json& node : List(document.root, "nodes"))
    {
        const std::string& given = Member(node, "name").AsString();
        std::string name = given.empty() || given.size() > limits::NameBytes || given.contains('\0') ? "Node" : given;
        while (!taken.insert(name).second)
            name += Format(".{}", taken.size());
        names.push_back(std::move(name));
    }
    return names;
}
}
