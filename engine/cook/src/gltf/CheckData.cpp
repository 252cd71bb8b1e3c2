#include "src/Limits.h"
#include "src/gltf/GltfDocument.h"

#include <algorithm>

namespace lantern::gltf
{
namespace
{
Result<> CheckFits(const Document& document, const Json& user, const Layout& layout)
{
    const std::size_t needed = (layout.count - 1) * layout.stride + layout.width * layout.componentSize;
    const std::size_t available = document.GetViewBytes(user).size();
    if (needed > available)
        return document.Refuse(user, "an accessor of {} elements needs {} bytes, and its buffer view has {}",
                               layout.count, needed, available);
    return {};
}

Result<> CheckIndicesBelow(const Document& document, const Json& user, const Layout& layout, std::size_t end)
{
    const bool isUnsigned = layout.component == Component::UnsignedByte ||
                            layout.component == Component::UnsignedShort || layout.component == Component::UnsignedInt;
    if (!isUnsigned || layout.width != 1 || layout.isNormalized || !Has(user, "bufferView") || Has(user, "sparse"))
        return document.Refuse(user, "indices must be unsigned integers, in a buffer view");
    LN_TRY(CheckFits(document, user, layout));
    const std::string_view bytes = document.GetViewBytes(user);
    for (std::size_t element = 0; element < layout.count; ++element)
        if (const auto index = static_cast<std::size_t>(layout.Read(bytes, element, 0)); index >= end)
            return document.Refuse(user, "an index refers to vertex {}, and there are {}", index, end);
    return {};
}

Result<> CheckAccessor(const Document& document, const Json& accessor)
{
    Layout layout(document, accessor);
    if (layout.componentSize == 0 || layout.width == 0)
        return document.Refuse(accessor, "an accessor's 'type' or 'componentType' is unknown");
    if (layout.count == 0 || layout.count > limits::Vertices)
        return document.Refuse(accessor, "an accessor has {} elements, and may have 1 to {}", layout.count,
                               limits::Vertices);
    if (layout.stride < layout.width * layout.componentSize || layout.stride > 252)
        return document.Refuse(accessor, "an accessor's elements do not suit its view's 'byteStride'");
    if (Has(accessor, "bufferView"))
        LN_TRY(CheckFits(document, accessor, layout));
    if (!Has(accessor, "sparse"))
        return {};

    const Json& sparse = Member(accessor, "sparse");
    const std::size_t elements = layout.count;
    layout.count = Count(sparse, "count");
    layout.stride = layout.width * layout.componentSize;
    if (layout.count == 0 || layout.count > elements)
        return document.Refuse(sparse, "a sparse accessor replaces {} of {} elements", layout.count, elements);
    LN_TRY(CheckFits(document, Member(sparse, "values"), layout));
    return CheckIndicesBelow(document, Member(sparse, "indices"), Layout::OfSparseIndices(document, sparse), elements);
}

bool SuitsAttribute(std::string_view name, const Layout& layout)
{
    if (name == "POSITION" || name == "NORMAL")
        return layout.width == 3;
    if (name.starts_with("TEXCOORD_"))
        return layout.width == 2;
    if (name.starts_with("COLOR_"))
        return layout.width == 3 || layout.width == 4;
    if (name.starts_with("JOINTS_") && layout.component != Component::UnsignedByte &&
        layout.component != Component::UnsignedShort)
        return false;
    return layout.width == 4;
}

struct Totals
{
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    std::size_t keys = 0;
};

Result<> CheckPrimitive(const Document& document, const Json& primitive, Totals& totals)
{
    const Json& attributes = Member(primitive, "attributes");
    const std::size_t vertices = Count(document.Get("accessors", Member(attributes, "POSITION")), "count");
    for (const Json& attribute : attributes.GetItems())
    {
        if (!IsImportedAttribute(attribute.GetKey()))
            continue;
        const Layout layout(document, document.Get("accessors", attribute));
        if (!SuitsAttribute(attribute.GetKey(), layout))
            return document.Refuse(attribute, "the accessor of {} is of the wrong type", attribute.GetKey());
        if (layout.count != vertices)
            return document.Refuse(attribute, "{} has {} elements, and POSITION has {}", attribute.GetKey(),
                                   layout.count, vertices);
    }
    if (Has(attributes, "JOINTS_0") != Has(attributes, "WEIGHTS_0") ||
        Has(attributes, "JOINTS_1") != Has(attributes, "WEIGHTS_1"))
        return document.Refuse(attributes, "JOINTS and WEIGHTS must come in pairs");

    const Json* indices =
        Has(primitive, "indices") ? &document.Get("accessors", Member(primitive, "indices")) : nullptr;
    const std::size_t corners = indices ? Count(*indices, "count") : vertices;
    constexpr std::size_t TriangleList = 4;
    constexpr std::size_t TriangleFan = 6;
    const std::size_t mode = Count(primitive, "mode", TriangleList);
    if (mode > TriangleFan)
        return document.Refuse(primitive, "a primitive's 'mode' is unknown");
    if ((mode >= TriangleList && corners < 3) || (mode == TriangleList && corners % 3 != 0))
        return document.Refuse(primitive, "a primitive's {} corners do not make whole triangles", corners);

    totals.vertices += std::min(vertices, corners);
    totals.triangles += mode == TriangleList ? corners / 3 : corners;
    if (totals.vertices > limits::Vertices || totals.triangles > limits::Triangles)
        return document.Refuse(primitive, "the model passes the limit of {} triangles or {} vertices",
                               limits::Triangles, limits::Vertices);
    return indices ? CheckIndicesBelow(document, *indices, Layout(document, *indices), vertices) : Result<>();
}

Result<> CheckChannel(const Document& document, const Json& animation, const Json& channel, Totals& totals)
{
    if (Count(channel, "sampler") >= List(animation, "samplers").size())
        return document.Refuse(channel, "a channel uses sampler {}, and its animation has {}",
                               Count(channel, "sampler"), List(animation, "samplers").size());
    const Json& sampler = List(animation, "samplers")[Count(channel, "sampler")];
    const Layout times(document, document.Get("accessors", Member(sampler, "input")));
    const Layout values(document, document.Get("accessors", Member(sampler, "output")));
    const std::string& path = Member(Member(channel, "target"), "path").AsString();
    const std::size_t needed = times.count * (Member(sampler, "interpolation").AsString() == "CUBICSPLINE" ? 3 : 1);
    const bool fits = path == "weights" ? values.width == 1 && values.count % needed == 0
                                        : values.width == (path == "rotation" ? 4 : 3) && values.count == needed;
    if (times.width != 1 || (!fits && Has(Member(channel, "target"), "node")))
        return document.Refuse(sampler, "the values of a '{:.20}' channel do not match its {} times", path,
                               times.count);
    totals.keys += values.count;
    if (totals.keys > limits::AnimationKeys)
        return document.Refuse(channel, "the clips pass the limit of {} keys", limits::AnimationKeys);
    return {};
}
}

Result<> CheckData(const Document& document)
{
    const Json& root = document.root;
    for (const Json& view : List(root, "bufferViews"))
    {
        const std::size_t end = Count(view, "byteOffset") + Count(view, "byteLength");
        if (const std::size_t size = document.buffers[Count(view, "buffer")].size(); end > size)
            return document.Refuse(view, "a buffer view ends at byte {}, and its buffer has {}", end, size);
    }
    std::size_t numbers = 0;
    for (const Json& accessor : List(root, "accessors"))
    {
        LN_TRY(CheckAccessor(document, accessor));
        numbers += Count(accessor, "count") * Layout(document, accessor).width;
        if (numbers > limits::AccessorNumbers)
            return document.Refuse(accessor, "its accessors pass the limit of {} numbers", limits::AccessorNumbers);
    }

    Totals totals;
    for (const Json& mesh : List(root, "meshes"))
        for (const Json& primitive : List(mesh, "primitives"))
            LN_TRY(CheckPrimitive(document, primitive, totals));
    for (const Json& animation : List(root, "animations"))
        for (const Json& channel : List(animation, "channels"))
            LN_TRY(CheckChannel(document, animation, channel, totals));

    for (const Json& skin : List(root, "skins"))
    {
        if (List(skin, "joints").empty())
            return document.Refuse(skin, "a skin has no joints");
        if (!Has(skin, "inverseBindMatrices"))
            continue;
        const Layout matrices(document, document.Get("accessors", Member(skin, "inverseBindMatrices")));
        if (matrices.width != 16 || matrices.count < List(skin, "joints").size())
            return document.Refuse(skin, "a skin needs a 4x4 matrix for each of its joints");
    }
    if (List(root, "materials").size() > limits::Materials)
        return document.Refuse(Member(root, "materials"), "it passes the limit of {} materials", limits::Materials);
    return {};
}
}
