#include "src/gltf/GltfDocument.h"

#include <algorithm>
#include <cstring>
#include <initializer_list>
#include <unordered_map>
#include <unordered_set>

namespace lantern::gltf
{
namespace
{
using Keys = std::initializer_list<std::string_view>;

Json CopyMembers(const Json& object, Keys keys)
{
    Json copy = Json::Object();
    for (const std::string_view key : keys)
        if (Has(object, key))
            copy.Add(std::string(key), Member(object, key));
    return copy;
}

Json MakeObject(std::initializer_list<std::pair<const char*, Json>> members)
{
    Json object = Json::Object();
    for (const auto& [key, value] : members)
        object.Add(key, value);
    return object;
}

template <class Convert>
Json MapList(const Json& object, std::string_view key, Convert convert)
{
    Json list = Json::Array();
    for (const Json& item : List(object, key))
        list.Add(convert(item));
    return list;
}

Json CopyList(const Json& object, std::string_view key, Keys keys)
{
    return MapList(object, key, [&](const Json& item) { return CopyMembers(item, keys); });
}

class Rewriter
{
public:
    explicit Rewriter(Document& document) : document_(document), root_(document.root) {}

    Json Run()
    {
        views_ = CopyList(root_, "bufferViews", {"buffer", "byteOffset", "byteLength", "byteStride"});
        accessors_ =
            CopyList(root_, "accessors", {"bufferView", "byteOffset", "componentType", "count", "type", "sparse"});

        Json result = CopyMembers(root_, {"scene"});
        result.Add("asset", MakeObject({{"version", "2.0"}}));
        result.Add("scenes", RewriteScenes());
        meshes_ = MapList(root_, "meshes", [&](const Json& mesh) { return RewriteMesh(mesh); });
        for (const Json& node : nodes_)
            if (Has(node, "mesh") && !Has(node, "skin"))
                takenMeshes_.insert(Count(node, "mesh"));
        result.Add("nodes", MapList(root_, "nodes", [&](const Json& node) { return RewriteNode(node); }));
        result.Add("meshes", std::move(meshes_));
        result.Add("skins", MapList(root_, "skins", [&](const Json& skin) { return RewriteSkin(skin); }));
        result.Add("accessors", std::move(accessors_));
        result.Add("bufferViews", std::move(views_));
        return result;
    }

private:
    /// A file without scenes shows all its trees.
    [[nodiscard]] Json RewriteScenes() const
    {
        Json scenes = CopyList(root_, "scenes", {"nodes"});
        if (!scenes.GetItems().empty())
            return scenes;
        std::vector<bool> isChild(List(root_, "nodes").size());
        for (const Json& node : List(root_, "nodes"))
            for (const Json& child : List(node, "children"))
                isChild[child.AsInteger()] = true;
        Json roots = Json::Array();
        for (std::size_t index = 0; index < isChild.size(); ++index)
            if (!isChild[index])
                roots.Add(index);
        scenes.Add(MakeObject({{"nodes", roots}}));
        return scenes;
    }

    Json RewriteNode(const Json& node)
    {
        Json copy = CopyMembers(node, {"children", "skin", "matrix", "translation", "rotation", "scale"});
        // Assimp keeps a skin in its mesh, so a node with a skin can share that with no other.
        if (std::size_t mesh = Count(node, "mesh"); Has(node, "mesh"))
        {
            if (Has(node, "skin") && !takenMeshes_.insert(mesh).second)
            {
                meshes_.Add(meshes_.GetItems()[mesh]);
                mesh = meshes_.GetItems().size() - 1;
            }
            copy.Add("mesh", mesh);
        }
        copy.Add("name", nodeNames_[&node - nodes_.data()]);
        return copy;
    }

    Json RewriteMesh(const Json& mesh)
    {
        const auto rewritePrimitive = [&](const Json& primitive) {
            Json attributes = Json::Object();
            for (const Json& attribute : List(primitive, "attributes"))
            {
                const std::string& name = attribute.GetKey();
                if (IsImportedAttribute(name))
                    attributes.Add(name, name.starts_with("JOINTS") ? AsStoredJoints(attribute)
                                                                    : AsFloats(attribute, name == "COLOR_0" ? 4 : 0));
            }
            Json copy = CopyMembers(primitive, {"indices", "mode"});
            copy.Add("material", Count(primitive, "material", List(root_, "materials").size()));
            copy.Add("attributes", std::move(attributes));
            return copy;
        };
        return MakeObject({{"name", Format("mesh{}", &mesh - List(root_, "meshes").data())},
                           {"primitives", MapList(mesh, "primitives", rewritePrimitive)}});
    }

    Json RewriteSkin(const Json& skin)
    {
        Json copy = CopyMembers(skin, {"joints"});
        if (Has(skin, "inverseBindMatrices"))
        {
            copy.Add("inverseBindMatrices", AsFloats(Member(skin, "inverseBindMatrices")));
            return copy;
        }
        const std::size_t joints = List(skin, "joints").size();
        std::vector<float> identities(joints * 16);
        for (std::size_t at = 0; at < identities.size(); ++at)
            identities[at] = at % 16 % 5 == 0 ? 1 : 0;
        copy.Add("inverseBindMatrices", AddAccessor(identities, joints, "MAT4"));
        return copy;
    }

    /// The index of an accessor that holds the same numbers as floats, padded with ones to `minWidth`.
    Json AsFloats(const Json& index, std::size_t minWidth = 0)
    {
        const Json& accessor = document_.Get("accessors", index);
        const Layout layout(document_, accessor);
        if (layout.component == Component::Float && layout.width >= minWidth && Has(accessor, "bufferView"))
            return index;
        const std::size_t width = std::max(layout.width, minWidth);
        Json& converted = converted_[index.AsInteger() * 32 + width];
        if (converted.IsNumber())
            return converted;

        const std::vector<float> numbers = ReadFloats(document_, accessor, width);
        converted =
            AddAccessor(numbers, layout.count, width > layout.width ? "VEC4" : Member(accessor, "type").AsString());
        return converted;
    }

    /// Assimp cannot read joints that lie in no buffer view, which are zeros or only sparse.
    Json AsStoredJoints(const Json& index)
    {
        const Json& accessor = document_.Get("accessors", index);
        if (Has(accessor, "bufferView"))
            return index;
        Json& stored = storedJoints_[index.AsInteger()];
        if (stored.IsNumber())
            return stored;
        const std::vector<float> numbers = ReadFloats(document_, accessor);
        const std::vector<std::uint16_t> joints(numbers.begin(), numbers.end());
        return stored = AddAccessor(joints, joints.size() / 4, "VEC4");
    }

    template <class Number>
    Json AddAccessor(const std::vector<Number>& numbers, std::size_t count, const std::string& type)
    {
        const Component component = std::is_same_v<Number, float> ? Component::Float : Component::UnsignedShort;
        const std::size_t size = numbers.size() * sizeof(Number);
        accessors_.Add(MakeObject({{"bufferView", views_.GetItems().size()},
                                   {"componentType", std::to_underlying(component)},
                                   {"count", count},
                                   {"type", type}}));
        views_.Add(MakeObject({{"buffer", document_.buffers.size()}, {"byteLength", size}}));
        document_.buffers.emplace_back(reinterpret_cast<const char*>(numbers.data()), size);
        return accessors_.GetItems().size() - 1;
    }

    Document& document_;
    const Json& root_;
    std::span<const Json> nodes_ = List(root_, "nodes");
    Json meshes_;
    std::unordered_set<std::size_t> takenMeshes_;
    Json views_;
    Json accessors_;
    std::vector<std::string> nodeNames_ = NameNodes(document_);
    std::unordered_map<std::size_t, Json> converted_;
    std::unordered_map<std::size_t, Json> storedJoints_;
};
}

CheckedSource Rewrite(Document document, std::vector<ImageSource> images)
{
    CheckedSource source{.mainFile = "model.gltf", .hasNamedCopies = true};
    Json root = Rewriter(document).Run();

    Json buffers = Json::Array();
    for (std::string& bytes : document.buffers)
    {
        std::string name = Format("buffer{}", buffers.GetItems().size());
        buffers.Add(MakeObject({{"uri", name}, {"byteLength", bytes.size()}}));
        source.files.emplace(std::move(name), std::move(bytes));
    }
    root.Add("buffers", std::move(buffers));

    for (std::size_t index = 0; index < images.size(); ++index)
        source.images.emplace(NameImage(index), std::move(images[index]));

    // Assimp gets only their names, since it would restate their transforms and drop some of their values.
    Json materials = Json::Array();
    for (SourceMaterial& material : ReadMaterials(document))
    {
        std::string name = Format("material{}", materials.GetItems().size());
        materials.Add(MakeObject({{"name", name}}));
        source.materials.emplace(std::move(name), std::move(material));
    }
    root.Add("materials", std::move(materials));
    source.files.emplace(source.mainFile, root.ToText());
    return source;
}
}
