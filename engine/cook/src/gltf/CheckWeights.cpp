#include "src/gltf/GltfDocument.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace lantern::gltf
{
namespace
{
/// How many joints a skin must have for this mesh. Exporters leave any number beside a weight of 0.
Result<std::size_t> CountJointsNeeded(const Document& document, const Json& mesh)
{
    std::size_t needed = 0;
    for (const Json& primitive : List(mesh, "primitives"))
        for (const auto& [jointsKey, weightsKey] : {std::pair("JOINTS_0", "WEIGHTS_0"), {"JOINTS_1", "WEIGHTS_1"}})
        {
            const Json& attributes = Member(primitive, "attributes");
            if (!Has(attributes, jointsKey))
                continue;
            const auto read = [&](std::string_view key) {
                return ReadFloats(document, document.Get("accessors", Member(attributes, key)));
            };
            const std::vector<float> joints = read(jointsKey);
            const std::vector<float> weights = read(weightsKey);
            for (std::size_t at = 0; at < weights.size(); ++at)
            {
                constexpr float Rounding = 1e-3F;
                if (!std::isfinite(weights[at]) || weights[at] < -Rounding)
                    return document.Refuse(attributes, "vertex {} has a weight of {} in {}", at / 4, weights[at],
                                           weightsKey);
                if (weights[at] > 0)
                    needed = std::max(needed, static_cast<std::size_t>(joints[at]) + 1);
            }
        }
    return needed;
}
}

Result<> CheckWeights(const Document& document)
{
    std::unordered_map<std::size_t, std::size_t> neededByMesh;
    for (const Json& node : List(document.root, "nodes"))
    {
        if (!Has(node, "mesh") || !Has(node, "skin"))
            continue;
        const auto [needed, isNew] = neededByMesh.try_emplace(Count(node, "mesh"));
        if (isNew)
            needed->second = LN_TRY(CountJointsNeeded(document, document.Get("meshes", Member(node, "mesh"))));
        const std::size_t joints = List(document.Get("skins", Member(node, "skin")), "joints").size();
        if (needed->second > joints)
            return document.Refuse(node, "mesh {} uses joint {}, and its skin has {}", needed->first,
                                   needed->second - 1, joints);
    }
    return {};
}
}
