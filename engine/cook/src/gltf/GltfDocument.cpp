#include "src/gltf/GltfDocument.h"

#include <algorithm>
#include <cstring>
#include <limits>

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
}
