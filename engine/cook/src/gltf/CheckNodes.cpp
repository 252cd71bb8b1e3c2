#include "src/Limits.h"
#include "src/gltf/GltfDocument.h"

#include <algorithm>
#include <unordered_set>

namespace lantern::gltf
{
namespace
{
/// Of each primitive, its vertices or its corners, whichever are more.
std::size_t MeasureMesh(const Document& document, const Json& mesh)
{
    const auto count = [&](const Json& holder, std::string_view key) {
        return Has(holder, key) ? Count(document.Get("accessors", Member(holder, key)), "count") : 0;
    };
    std::size_t size = 0;
    for (const Json& primitive : List(mesh, "primitives"))
        size += std::max(count(Member(primitive, "attributes"), "POSITION"), count(primitive, "indices"));
    return size;
}
}

Result<> CheckNodes(const Document& document)
{
    const std::span<const Json> nodes = List(document.root, "nodes");
    if (nodes.size() > limits::Nodes)
        return document.Refuse(nodes.back(), "it passes the limit of {} nodes", limits::Nodes);

    constexpr std::size_t NoParent = SIZE_MAX;
    std::vector<std::size_t> parents(nodes.size(), NoParent);
    std::size_t parts = 0;
    std::size_t boundJoints = 0;
    std::size_t skinnedVertices = 0;
    for (std::size_t index = 0; index < nodes.size(); ++index)
    {
        const Json& node = nodes[index];
        for (const Json& child : List(node, "children"))
            if (std::exchange(parents[child.AsInteger()], index) != NoParent)
                return document.Refuse(child, "node {} is a child twice", child.AsInteger());
        if (!Has(node, "mesh"))
            continue;
        const std::size_t primitives = List(document.Get("meshes", Member(node, "mesh")), "primitives").size();
        parts += primitives;
        if (Has(node, "skin"))
            boundJoints += primitives * List(document.Get("skins", Member(node, "skin")), "joints").size();
        if (parts > limits::Parts || boundJoints > limits::BoundJoints)
            return document.Refuse(node, "it passes the limit of {} placed meshes or {} bound joints", limits::Parts,
                                   limits::BoundJoints);
        // Each node with a skin gets a mesh of its own.
        skinnedVertices += Has(node, "skin") ? MeasureMesh(document, document.Get("meshes", Member(node, "mesh"))) : 0;
        if (skinnedVertices > limits::Vertices)
            return document.Refuse(node, "its skinned meshes pass the limit of {} vertices", limits::Vertices);
    }

    for (std::size_t index = 0; index < nodes.size(); ++index)
    {
        std::size_t depth = 1;
        for (std::size_t above = parents[index]; above != NoParent; above = parents[above])
        {
            if (above == index)
                return document.Refuse(nodes[index], "node {} is its own ancestor", index);
            if (++depth > limits::NodeDepth)
                return document.Refuse(nodes[index], "nodes are nested deeper than the limit of {}, or in a cycle",
                                       limits::NodeDepth);
        }
    }

    for (const Json& scene : List(document.root, "scenes"))
    {
        std::unordered_set<std::int64_t> roots;
        for (const Json& root : List(scene, "nodes"))
            if (parents[root.AsInteger()] != NoParent || !roots.insert(root.AsInteger()).second)
                return document.Refuse(root, "node {} is in a scene twice", root.AsInteger());
    }
    return {};
}
}
