#include "Glb.h"

#include <lantern/core/Format.h>
#include <lantern/core/Text.h>

#include <cmath>
#include <set>

using namespace lantern;

namespace mason
{
namespace
{
constexpr const char* SubstanceNames[] = {"Masonry", "Stone",  "Tiles", "Pane",  "Paper",
                                          "Cloth",   "Leaves", "Water", "Paint", "Metal"};

std::set<Substance> ListSubstances(const Model& model)
{
    std::set<Substance> substances;
    for (const Part& part : model)
        for (const auto& [substance, patch] : part.shape.GetPatches())
            substances.insert(substance);
    return substances;
}

/// Drops the last bits, in which maths libraries differ, and the sign of zero.
Vec3 Snap(const Vec3& value)
{
    return glm::round(value * 4096.0F) / 4096.0F + 0.0F;
}

std::string ToJson(const Vec3& value)
{
    const Vec3 snapped = Snap(value);
    return Format("[{},{},{}]", snapped.x, snapped.y, snapped.z);
}

template <class T>
void AppendBytes(std::string& bytes, const T& value)
{
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

class GlbWriter
{
public:
    void AddMaterial(Substance substance)
    {
        const bool isMetal = substance == Substance::Metal;
        materials_.push_back(
            Format(R"({{"name":"{}","pbrMetallicRoughness":{{"metallicFactor":{},"roughnessFactor":{}}}}})",
                   SubstanceNames[static_cast<int>(substance)], isMetal ? 0.8 : 0, isMetal ? 0.38 : 0.7));
    }

    /// Of the last material.
    void AddMesh(const Patch& patch, const std::vector<Transform>& places)
    {
        for (const Transform& place : places)
        {
            const auto snap = [](float value) { return std::round(value * 1e5F) / 1e5F + 0.0F; };
            const Quat& turn = place.rotation;
            roots_.push_back(Format("{}", nodes_.size()));
            nodes_.push_back(Format(R"({{"mesh":{},"translation":{},"rotation":[{},{},{},{}],"scale":{}}})",
                                    meshes_.size(), ToJson(place.location), snap(turn.x), snap(turn.y), snap(turn.z),
                                    snap(turn.w), ToJson(place.scale)));
        }
        const std::size_t first = accessors_.size();
        meshes_.push_back(Format(
            R"({{"primitives":[{{"attributes":{{"POSITION":{},"NORMAL":{},"COLOR_0":{}}},"indices":{},"material":{}}}]}})",
            first, first + 1, first + 2, first + 3, materials_.size() - 1));

        Bounds bounds;
        std::string locations;
        std::string normals;
        std::string colors;
        std::string indices;
        for (const Vertex& vertex : patch.vertices)
        {
            bounds.Add(vertex.location);
            AppendBytes(locations, Snap(vertex.location));
            AppendBytes(normals, Snap(vertex.normal));
            AppendBytes(colors, glm::u16vec4(Vec4(glm::clamp(Snap(vertex.color), 0.0F, 1.0F), 1) * 65535.0F));
        }
        for (const std::uint16_t index : patch.indices)
            AppendBytes(indices, index);
        const std::size_t count = patch.vertices.size();
        AddAccessor(
            locations, count,
            Format(R"("componentType":5126,"type":"VEC3","min":{},"max":{})", ToJson(bounds.min), ToJson(bounds.max)));
        AddAccessor(normals, count, R"("componentType":5126,"type":"VEC3")");
        AddAccessor(colors, count, R"("componentType":5123,"type":"VEC4","normalized":true)");
        AddAccessor(indices, patch.indices.size(), R"("componentType":5123,"type":"SCALAR")");
    }

    [[nodiscard]] std::string Encode() const
    {
        std::string json = Format(R"({{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":[{}]}}],"nodes":[{}],)"
                                  R"("meshes":[{}],"materials":[{}],"accessors":[{}],"bufferViews":[{}],)"
                                  R"("buffers":[{{"byteLength":{}}}]}})",
                                  Join(roots_, ","), Join(nodes_, ","), Join(meshes_, ","), Join(materials_, ","),
                                  Join(accessors_, ","), Join(views_, ","), buffer_.size());
        json.resize((json.size() + 3) / 4 * 4, ' ');
        std::string file = "glTF";
        AppendBytes(file, glm::uvec3(2, 28 + json.size() + buffer_.size(), json.size()));
        file += "JSON" + json;
        AppendBytes(file, static_cast<std::uint32_t>(buffer_.size()));
        return file + "BIN" + '\0' + buffer_;
    }

private:
    void AddAccessor(const std::string& bytes, std::size_t count, const std::string& layout)
    {
        accessors_.push_back(Format(R"({{"bufferView":{},"count":{},{}}})", views_.size(), count, layout));
        views_.push_back(Format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})", buffer_.size(), bytes.size()));
        buffer_ += bytes;
        buffer_.resize((buffer_.size() + 3) / 4 * 4);
    }

    std::vector<std::string> roots_, nodes_, meshes_, materials_, accessors_, views_;
    std::string buffer_;
};
}

Result<std::string> EncodeGlb(const Model& model)
{
    GlbWriter writer;
    for (const Substance substance : ListSubstances(model))
    {
        writer.AddMaterial(substance);
        for (const Part& part : model)
        {
            const auto found = part.shape.GetPatches().find(substance);
            if (found == part.shape.GetPatches().end())
                continue;
            if (found->second.vertices.size() > UINT16_MAX)
                return BadInput("a shape has more than {} vertices of one substance", UINT16_MAX);
            writer.AddMesh(found->second, part.places);
        }
    }
    return writer.Encode();
}

std::vector<std::string> ListSlots(const Model& model)
{
    std::vector<std::string> names;
    for (const Substance substance : ListSubstances(model))
        names.emplace_back(SubstanceNames[static_cast<int>(substance)]);
    return names;
}
}
