#include "src/gltf/GltfDocument.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace lantern::gltf
{
namespace
{
enum class Expect
{
    Whole,
    Index,
    Text,
    Number,
    Numbers,
    Map, ///< A material's use of a texture, which keeps to MapRules.
};

/// In a path, '*' is each item of a list, '@' each member of an object, and a last '!' makes a member required.
struct Rule
{
    std::string_view path;
    Expect expect;
    std::string_view list; ///< What an index points into.
    std::size_t length;    ///< Of a list of numbers.
};

constexpr Rule Rules[] = {
    {"buffers/*/byteLength!", Expect::Whole},
    {"buffers/*/uri", Expect::Text},
    {"bufferViews/*/buffer!", Expect::Index, "buffers"},
    {"bufferViews/*/byteLength!", Expect::Whole},
    {"bufferViews/*/byteOffset", Expect::Whole},
    {"bufferViews/*/byteStride", Expect::Whole},
    {"accessors/*/bufferView", Expect::Index, "bufferViews"},
    {"accessors/*/byteOffset", Expect::Whole},
    {"accessors/*/componentType!", Expect::Whole},
    {"accessors/*/count!", Expect::Whole},
    {"accessors/*/type!", Expect::Text},
    {"accessors/*/sparse/count!", Expect::Whole},
    {"accessors/*/sparse/indices!/bufferView!", Expect::Index, "bufferViews"},
    {"accessors/*/sparse/indices/byteOffset", Expect::Whole},
    {"accessors/*/sparse/indices/componentType!", Expect::Whole},
    {"accessors/*/sparse/values!/bufferView!", Expect::Index, "bufferViews"},
    {"accessors/*/sparse/values/byteOffset", Expect::Whole},
    {"images/*/bufferView", Expect::Index, "bufferViews"},
    {"images/*/uri", Expect::Text},
    {"samplers/*/wrapS", Expect::Whole},
    {"samplers/*/wrapT", Expect::Whole},
    {"textures/*/source", Expect::Index, "images"},
    {"textures/*/sampler", Expect::Index, "samplers"},
    {"materials/*/pbrMetallicRoughness/baseColorFactor", Expect::Numbers, {}, 4},
    {"materials/*/pbrMetallicRoughness/baseColorTexture", Expect::Map},
    {"materials/*/pbrMetallicRoughness/metallicRoughnessTexture", Expect::Map},
    {"materials/*/pbrMetallicRoughness/metallicFactor", Expect::Number},
    {"materials/*/pbrMetallicRoughness/roughnessFactor", Expect::Number},
    {"materials/*/normalTexture", Expect::Map},
    {"materials/*/occlusionTexture", Expect::Map},
    {"materials/*/emissiveTexture", Expect::Map},
    {"materials/*/alphaMode", Expect::Text},
    {"materials/*/alphaCutoff", Expect::Number},
    {"materials/*/extensions/KHR_materials_emissive_strength/emissiveStrength", Expect::Number},
    {"materials/*/extensions/KHR_materials_clearcoat/clearcoatFactor", Expect::Number},
    {"materials/*/extensions/KHR_materials_clearcoat/clearcoatRoughnessFactor", Expect::Number},
    {"materials/*/extensions/KHR_materials_clearcoat/clearcoatNormalTexture", Expect::Map},
    {"materials/*/extensions/KHR_materials_pbrSpecularGlossiness/diffuseFactor", Expect::Numbers, {}, 4},
    {"materials/*/extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture", Expect::Map},
    {"materials/*/extensions/KHR_materials_pbrSpecularGlossiness/glossinessFactor", Expect::Number},
    {"materials/*/emissiveFactor", Expect::Numbers, {}, 3},
    {"meshes/*/primitives!/*/attributes!/@", Expect::Index, "accessors"},
    {"meshes/*/primitives/*/attributes/POSITION!", Expect::Index, "accessors"},
    {"meshes/*/primitives/*/indices", Expect::Index, "accessors"},
    {"meshes/*/primitives/*/material", Expect::Index, "materials"},
    {"meshes/*/primitives/*/mode", Expect::Whole},
    {"nodes/*/children/*", Expect::Index, "nodes"},
    {"nodes/*/mesh", Expect::Index, "meshes"},
    {"nodes/*/skin", Expect::Index, "skins"},
    {"nodes/*/matrix", Expect::Numbers, {}, 16},
    {"nodes/*/translation", Expect::Numbers, {}, 3},
    {"nodes/*/rotation", Expect::Numbers, {}, 4},
    {"nodes/*/scale", Expect::Numbers, {}, 3},
    {"skins/*/joints!/*", Expect::Index, "nodes"},
    {"skins/*/inverseBindMatrices", Expect::Index, "accessors"},
    {"animations/*/samplers!/*/input!", Expect::Index, "accessors"},
    {"animations/*/samplers/*/output!", Expect::Index, "accessors"},
    {"animations/*/channels!/*/sampler!", Expect::Whole},
    {"animations/*/channels/*/target!/path!", Expect::Text},
    {"animations/*/channels/*/target/node", Expect::Index, "nodes"},
    {"scenes/*/nodes/*", Expect::Index, "nodes"},
    {"scene", Expect::Index, "scenes"},
    {"extensionsRequired/*", Expect::Text},
};

constexpr Rule MapRules[] = {
    {"index!", Expect::Index, "textures"},
    {"texCoord", Expect::Whole},
    {"scale", Expect::Number},
    {"strength", Expect::Number},
    {"extensions/KHR_texture_transform/offset", Expect::Numbers, {}, 2},
    {"extensions/KHR_texture_transform/scale", Expect::Numbers, {}, 2},
    {"extensions/KHR_texture_transform/rotation", Expect::Number},
    {"extensions/KHR_texture_transform/texCoord", Expect::Whole},
};

bool IsFloat(const Json& value)
{
    return value.IsNumber() && std::abs(value.AsNumber()) <= FLT_MAX;
}

Result<> CheckValue(const Document& document, const Rule& rule, const Json& value, std::string_view name)
{
    if (rule.expect == Expect::Text)
    {
        if (value.GetKind() != Json::Kind::String)
            return document.Refuse(value, "'{}' must be text, not {}", name, value.Describe());
    }
    else if (rule.expect == Expect::Number)
    {
        if (!IsFloat(value))
            return document.Refuse(value, "'{}' must be a number, not {}", name, value.Describe());
    }
    else if (rule.expect == Expect::Numbers)
    {
        if (value.GetKind() != Json::Kind::Array || value.GetItems().size() != rule.length ||
            !std::ranges::all_of(value.GetItems(), IsFloat))
            return document.Refuse(value, "'{}' must be a list of {} numbers", name, rule.length);
    }
    else if (value.GetKind() != Json::Kind::Integer || value.AsInteger() < 0 || value.AsInteger() > UINT32_MAX)
        return document.Refuse(value, "'{}' must be a whole number from 0 to {}, not {}", name, UINT32_MAX,
                               value.Describe());
    else if (rule.expect == Expect::Index && value.AsInteger() >= std::ssize(List(document.root, rule.list)))
        return document.Refuse(value, "'{}' refers to item {} of '{}', which has {}", name, value.AsInteger(),
                               rule.list, List(document.root, rule.list).size());
    return {};
}

Result<> ApplyRule(const Document& document, const Rule& rule, std::string_view path, const Json& value,
                   std::string_view name)
{
    if (path.empty() && rule.expect == Expect::Map)
    {
        for (const Rule& inner : MapRules)
            LN_TRY(ApplyRule(document, inner, inner.path, value, name));
        return {};
    }
    if (path.empty())
        return CheckValue(document, rule, value, name);
    std::string_view step = path.substr(0, path.find('/'));
    const std::string_view rest = path.substr(std::min(step.size() + 1, path.size()));
    const bool isList = step == "*";
    if (value.GetKind() != (isList ? Json::Kind::Array : Json::Kind::Object))
        return document.Refuse(value, "in '{}' there must be {}, not {}", name, isList ? "a list" : "an object",
                               value.Describe());
    if (isList || step == "@")
    {
        for (const Json& item : value.GetItems())
            LN_TRY(ApplyRule(document, rule, rest, item, isList ? name : item.GetKey()));
        return {};
    }

    const bool isRequired = step.ends_with('!');
    step.remove_suffix(isRequired ? 1 : 0);
    if (Has(value, step))
        return ApplyRule(document, rule, rest, Member(value, step), step);
    if (isRequired)
        return document.Refuse(value, "'{}' is missing from an entry of '{}'", step, name);
    return {};
}

/// Whether a model that requires it still looks right, or only loses a texture with a warning.
bool IsUsableExtension(std::string_view name)
{
    return name.starts_with("KHR_materials_") || name.contains("_texture_") || name == "KHR_mesh_quantization" ||
           name == "KHR_lights_punctual";
}
}

Result<> CheckSchema(const Document& document)
{
    const Json& version = Member(Member(document.root, "asset"), "version");
    if (version.AsString().empty())
        return document.Refuse(document.root, "this is not glTF: it has no 'asset' with a 'version'");
    if (!version.AsString().starts_with("2."))
        return document.Refuse(version, "this is glTF {:.20}, and only 2.0 can be read", version.AsString());
    for (const Json& extension : List(document.root, "extensionsRequired"))
        if (!IsUsableExtension(extension.AsString()))
            return document.Refuse(extension, "it requires the extension '{:.60}'; export it without that",
                                   extension.AsString());
    for (const Rule& rule : Rules)
        LN_TRY(ApplyRule(document, rule, rule.path, document.root, "glTF"));
    return {};
}
}
