#include "Inspect.h"

#include <lantern/core/Json.h>
#include <lantern/core/Text.h>

namespace lantern
{
namespace
{
Json ToJson(const Vec3& point)
{
    Json list = Json::Array();
    for (int axis = 0; axis < 3; ++axis)
        list.Add(point[axis]);
    return list;
}

struct LodSummary
{
    std::size_t triangles = 0;
    float error = 0;
};

/// Over all the meshes, each once. One that has no such level counts with its coarsest.
std::vector<LodSummary> SummarizeLods(const Model& model)
{
    std::vector<LodSummary> levels;
    for (const Mesh& mesh : model.meshes)
        levels.resize(std::max(levels.size(), mesh.lods.size()));
    for (std::size_t level = 0; level < levels.size(); ++level)
        for (const Mesh& mesh : model.meshes)
        {
            const MeshLod lod = mesh.lods.empty() ? MeshLod{0, static_cast<std::uint32_t>(mesh.indices.size())}
                                                  : mesh.lods[std::min(level, mesh.lods.size() - 1)];
            levels[level].triangles += lod.indexCount / 3;
            levels[level].error = std::max(levels[level].error, lod.error);
        }
    return levels;
}
}

std::string DescribeAsJson(const ImportedModel& imported)
{
    const ModelSummary& summary = imported.summary;
    Json report = Json::Object();
    report.Add("triangles", summary.triangles);
    report.Add("materials", summary.materials);
    report.Add("joints", summary.joints);
    Json clips = Json::Array();
    for (const ClipSummary& clip : summary.clips)
    {
        Json& entry = clips.Add(Json::Object());
        entry.Add("name", clip.name);
        entry.Add("seconds", static_cast<float>(clip.seconds));
    }
    report.Add("clips", std::move(clips));
    report.Add("textures", imported.model.textures.size());
    if (const Bounds& bounds = imported.model.bounds; !bounds.IsEmpty())
    {
        Json& entry = report.Add("bounds", Json::Object());
        entry.Add("min", ToJson(bounds.min));
        entry.Add("max", ToJson(bounds.max));
    }
    Json& lods = report.Add("lods", Json::Array());
    for (const LodSummary& lod : SummarizeLods(imported.model))
    {
        Json& entry = lods.Add(Json::Object());
        entry.Add("triangles", lod.triangles);
        entry.Add("error", lod.error);
    }
    Json& warnings = report.Add("warnings", Json::Array());
    for (const std::string& warning : imported.warnings)
        warnings.Add(warning);
    return report.ToText();
}

std::string DescribeAsText(const ImportedModel& imported)
{
    const ModelSummary& summary = imported.summary;
    std::string text = Format("triangles  {}\nmaterials  {}\ntextures   {}\njoints     {}\n", summary.triangles,
                              summary.materials, imported.model.textures.size(), summary.joints);
    if (const Bounds& bounds = imported.model.bounds; !bounds.IsEmpty())
        text += Format("bounds     ({:.2f}, {:.2f}, {:.2f}) to ({:.2f}, {:.2f}, {:.2f})\n", bounds.min.x, bounds.min.y,
                       bounds.min.z, bounds.max.x, bounds.max.y, bounds.max.z);
    for (int level = 1; const LodSummary& lod : SummarizeLods(imported.model))
        text += Format("lod {}      {} triangles, error {:.3g}\n", level++, lod.triangles, lod.error);
    text += Format("clips      {}\n", summary.clips.size());
    for (const Clip& clip : imported.model.rig.clips)
        text += Format("  {:7.3f} s  {}\n", clip.seconds, clip.name);
    if (const Rig& rig = imported.model.rig; !rig.joints.empty())
    {
        std::vector<std::string> names;
        names.reserve(rig.joints.size());
        for (const Joint& joint : rig.joints)
            names.emplace_back(joint.name.GetText());
        text += Format("root       {}\nsockets    {}\n", rig.joints[rig.root].name, Join(names, ", "));
    }
    return text;
}
}
