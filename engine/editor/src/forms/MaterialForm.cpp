#include "src/forms/ObjectForm.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/MaterialAsset.h>
#include <lantern/core/Text.h>

namespace lantern::editor
{
namespace
{
constexpr Enumerator BlendModes[] = {{"Opaque", 0}, {"Mask", 1}, {"Blend", 2}, {"Add", 3}};
constexpr Type BlendType{.kind = Type::Kind::Enum, .enumerators = BlendModes};

Json ToNumberList(const Vec4& numbers, int count)
{
    Json list = Json::Array();
    for (int index = 0; index < count; ++index)
        list.Add(numbers[index]);
    return list;
}

/// What the file's parents make of a key, or else `usual`.
Json FindInherited(const Session& session, const JsonPath& path, const Json& usual)
{
    constexpr int MostParents = 16;
    Json material = session.GetActive()->GetDocument().GetHeader();
    for (int left = MostParents; left > 0 && material.Find("Parent"); --left)
    {
        const std::string parent = GetAt(material, {"Parent"}).AsString();
        material =
            Json::Parse(session.engine.GetServices().Get<FileSystem>().Read(parent, MaxSettingsFileSize).value_or(""),
                        parent)
                .value_or({});
        if (const Json* value = FindAt(material, path))
            return *value;
    }
    return usual;
}

struct MaterialRows
{
    void Key(const std::string& name, const Type& type, const Json& usual, std::string_view comment)
    {
        form.RowAt({.name = name, .type = &type, .comment = comment, .subject = "Surface." + name}, {name},
                   name == "Parent" ? usual : FindInherited(session, {name}, usual));
    }
    void Parameter(const std::string& name, const Type& type, const Json& usual, double max = INFINITY)
    {
        // A texture with settings keeps them.
        JsonPath path{"Parameters", name};
        if (FindAt(session.GetActive()->GetDocument().GetHeader(), {"Parameters", name, "Texture"}))
            path.emplace_back("Texture");
        const std::string subject = Format("Surface.{}{}", name, &type == &types::Asset ? ".Texture" : "");
        form.RowAt({name, &type, {}, std::isinf(max) ? -1e9 : 0, std::min(max, 1e9), subject}, path,
                   FindInherited(session, path, usual));
    }

    Session& session;
    Form form;
};

void DrawShaderParameters(Session& session, const SurfaceShader& shader)
{
    constexpr Type Vector3{Type::Kind::Vector, "Vec3", sizeof(Vec3)};
    MaterialRows rows{session, {session, "Shader"}};
    for (const SurfaceShader::Parameter& parameter : shader.parameters)
    {
        const std::array<const Type*, 4> byCount{&types::Float, &types::Vector2, &Vector3, &types::Vector4};
        const Json& written = GetAt(session.GetActive()->GetDocument().GetHeader(), {"Parameters", parameter.name});
        const bool isOneNumber = parameter.count == 1 && written.GetItems().empty();
        rows.Parameter(parameter.name, *byCount[isOneNumber ? 0 : std::max(parameter.count, 2U) - 1],
                       isOneNumber ? Json(parameter.value.x)
                                   : ToNumberList(parameter.value, static_cast<int>(parameter.count)));
    }
    for (const std::string& texture : shader.textures)
        rows.Parameter(texture, types::Asset, {});
}
}

void DrawMaterialForm(Session& session)
{
    const auto material = session.engine.GetServices().Get<AssetManager>().LoadMaterial(session.GetActive()->GetPath());
    for (const std::string& problem : material ? (*material)->problems : std::vector{material.error().message})
        ShowWrapped(problem, theme::Error);
    const Material usual;
    if (Section("Material"))
    {
        MaterialRows rows{session, {session, "Material"}};
        rows.Key("Parent", types::Asset, {}, "Another material, whose values this one starts from.");
        rows.Key("Shader", types::Asset, {}, "A .lshader file that changes the surface or moves its vertices.");
        rows.Key("Blend", BlendType, "Opaque", "Mask cuts at Alpha Cutoff. Add hides nothing and throws no shadow.");
        rows.Key("DoubleSided", types::Bool, false, "Whether its back is drawn too.");
        rows.Key("Unlit", types::Bool, false, "Shows its colour whatever the light.");
    }
    const SurfaceShader* shader = material ? (*material)->shader.get() : nullptr;
    if (shader && shader->parameters.size() + shader->textures.size() > 0 && Section("Shader"))
        DrawShaderParameters(session, *shader);
    if (Section("Surface"))
    {
        MaterialRows rows{session, {session, "Surface"}};
        rows.Parameter("BaseColor", types::Colour, ToRoundedJson(Vec3(1)));
        rows.Parameter("Emissive", types::Colour, ToRoundedJson(usual.emissive));
        for (const auto& [name, value] : {std::pair("Metallic", usual.metallic),
                                          {"Roughness", usual.roughness},
                                          {"OcclusionStrength", usual.occlusionStrength},
                                          {"AlphaCutoff", usual.alphaCutoff},
                                          {"Clearcoat", usual.clearcoat},
                                          {"ClearcoatRoughness", usual.clearcoatRoughness}})
            rows.Parameter(name, types::Float, value, 1);
        rows.Parameter("NormalScale", types::Float, usual.normalScale, 10);
        rows.Parameter("Reach", types::Float, 0, 1000);
    }
    if (Section("Textures"))
    {
        MaterialRows rows{session, {session, "Textures"}};
        for (const char* name :
             {"BaseColorMap", "MetalRoughMap", "NormalMap", "OcclusionMap", "EmissiveMap", "ClearcoatNormalMap"})
            rows.Parameter(name, types::Asset, {});
        rows.Parameter("Tiling", types::Vector2, ToNumberList(Vec4(1), 2));
        rows.Parameter("Offset", types::Vector2, ToNumberList(Vec4(0), 2));
    }
}
}
