#include "src/Lods.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace lantern
{
namespace
{
/// The normal, and the texture coordinates.
using LodAttributes = std::array<float, 5>;
constexpr LodAttributes LodAttributeWeights{0.25F, 0.25F, 0.25F, 1, 1};

/// A hard edge may be smoothed away, or a faceted mesh could not be simplified. A seam in anything else must stay.
std::vector<unsigned char> ProtectSeams(const Mesh& mesh)
{
    std::vector<std::uint32_t> firstAtPlace(mesh.vertices.size());
    meshopt_generatePositionRemap(firstAtPlace.data(), &mesh.vertices[0].position.x, firstAtPlace.size(),
                                  sizeof(Vertex));
    std::vector<unsigned char> flags(mesh.vertices.size());
    for (std::size_t index = 0; index < flags.size(); ++index)
    {
        const std::uint32_t first = firstAtPlace[index];
        const bool movesApart =
            !mesh.weights.empty() && (mesh.weights[index].bindings != mesh.weights[first].bindings ||
                                      mesh.weights[index].weights != mesh.weights[first].weights);
        if (movesApart || mesh.vertices[index].uv != mesh.vertices[first].uv ||
            mesh.vertices[index].uv2 != mesh.vertices[first].uv2 ||
            mesh.vertices[index].color != mesh.vertices[first].color)
            flags[index] = meshopt_SimplifyVertex_Protect;
    }
    return flags;
}
}

void AddLods(Mesh& mesh)
{
    constexpr std::size_t MaxLevels = 6;
    constexpr std::size_t MinTriangles = 64;
    constexpr float MaxRelativeError = 0.1F;
    // Numbers that are not finite are for validation to report.
    const auto isUsable = [](const Vertex& each) {
        return std::isfinite(glm::length(each.position) + glm::length(each.uv));
    };
    if (mesh.indices.size() < 3 * MinTriangles || !std::ranges::all_of(mesh.vertices, isUsable))
        return;

    std::vector<LodAttributes> attributes;
    attributes.reserve(mesh.vertices.size());
    for (const Vertex& each : mesh.vertices)
        attributes.push_back({each.normal.x, each.normal.y, each.normal.z, each.uv.x, each.uv.y});
    const std::vector<unsigned char> flags = ProtectSeams(mesh);
    const float* positions = &mesh.vertices[0].position.x;
    const float size = meshopt_simplifyScale(positions, mesh.vertices.size(), sizeof(Vertex));
    // Borders stay, since the mesh of another material may meet them. A skin needs even triangles to bend well.
    const unsigned options = meshopt_SimplifyLockBorder | meshopt_SimplifyPermissive |
                             (mesh.weights.empty() ? 0 : meshopt_SimplifyRegularize);

    std::vector<std::uint32_t> indices = mesh.indices;
    for (float error = 0; mesh.lods.size() < MaxLevels && indices.size() >= 3 * MinTriangles;)
    {
        const std::size_t before = indices.size();
        float stepError = 0;
        indices.resize(meshopt_simplifyWithAttributes(
            indices.data(), indices.data(), before, positions, mesh.vertices.size(), sizeof(Vertex),
            attributes[0].data(), sizeof(LodAttributes), LodAttributeWeights.data(), LodAttributeWeights.size(),
            flags.data(), before / 6 * 3, MaxRelativeError, options, &stepError));
        error += stepError * size;
        if (indices.empty() || indices.size() > before * 4 / 5 || !std::isfinite(error))
            return;
        meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), mesh.vertices.size());
        mesh.lods.push_back(
            {static_cast<std::uint32_t>(mesh.lodIndices.size()), static_cast<std::uint32_t>(indices.size()), error});
        mesh.lodIndices.append_range(indices);
    }
}
}
