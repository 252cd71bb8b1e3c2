#include "src/FinishMesh.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace lantern
{
namespace
{
/// Unlike NormalizeOrZero it suits any size, since a model may be in kilometres or in micrometres.
Vec3 GetDirection(const glm::dvec3& vector)
{
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? Vec3(vector / length) : Vec3(0);
}

bool LacksNormal(const Vertex& vertex)
{
    return vertex.normal == Vec3(0);
}

bool LacksTangent(const Vertex& vertex)
{
    return Vec3(vertex.tangent) == Vec3(0);
}

template <class Item>
void CopyToCorners(std::vector<Item>& items, std::span<const std::uint32_t> indices)
{
    if (items.empty())
        return;
    std::vector<Item> corners;
    corners.reserve(indices.size());
    for (const std::uint32_t index : indices)
        corners.push_back(items[index]);
    items = std::move(corners);
}

void SplitCorners(Mesh& mesh)
{
    CopyToCorners(mesh.vertices, mesh.indices);
    CopyToCorners(mesh.weights, mesh.indices);
    std::ranges::iota(mesh.indices, 0U);
}

/// Moves each vertex to the place that `remap` gives it, among `count`.
void RemapVertices(Mesh& mesh, std::span<const std::uint32_t> remap, std::size_t count)
{
    const auto move = [&]<class Item>(std::vector<Item>& items) {
        std::vector<Item> moved(count);
        meshopt_remapVertexBuffer(moved.data(), items.data(), items.size(), sizeof(Item), remap.data());
        items = std::move(moved);
    };
    move(mesh.vertices);
    if (!mesh.weights.empty())
        move(mesh.weights);
    meshopt_remapIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), remap.data());
}

void JoinEqualVertices(Mesh& mesh)
{
    const meshopt_Stream streams[] = {{mesh.vertices.data(), sizeof(Vertex), sizeof(Vertex)},
                                      {mesh.weights.data(), sizeof(VertexWeights), sizeof(VertexWeights)}};
    std::vector<std::uint32_t> remap(mesh.vertices.size());
    RemapVertices(mesh, remap,
                  meshopt_generateVertexRemapMulti(remap.data(), mesh.indices.data(), mesh.indices.size(), remap.size(),
                                                   streams, mesh.weights.empty() ? 1 : 2));
}

void MakeNormals(std::vector<Vertex>& corners, bool smooth)
{
    std::vector<Vec3> faceNormals(corners.size() / 3);
    std::vector<float> angles(corners.size());
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
    {
        const std::size_t first = corner - corner % 3;
        const glm::dvec3 here(corners[corner].position);
        const glm::dvec3 toNext = glm::dvec3(corners[first + (corner + 1) % 3].position) - here;
        const glm::dvec3 toLast = glm::dvec3(corners[first + (corner + 2) % 3].position) - here;
        faceNormals[corner / 3] = GetDirection(glm::cross(toNext, toLast));
        angles[corner] =
            static_cast<float>(std::atan2(glm::length(glm::cross(toNext, toLast)), glm::dot(toNext, toLast)));
    }

    std::vector<std::uint32_t> places(corners.size());
    std::ranges::iota(places, 0U);
    std::vector<std::uint32_t> byPlace = places;
    if (smooth)
        meshopt_generatePositionRemap(places.data(), &corners[0].position.x, corners.size(), sizeof(Vertex));
    std::ranges::stable_sort(byPlace, {}, [&](std::uint32_t corner) { return places[corner]; });

    constexpr float CosineOfCrease = 0.766F;        // 40 degrees
    constexpr std::size_t MaxSmoothedCorners = 256; // The work at one place grows with the square.
    for (std::size_t begin = 0, end = 0; begin < byPlace.size(); begin = end)
    {
        while (end < byPlace.size() && end - begin < MaxSmoothedCorners &&
               places[byPlace[end]] == places[byPlace[begin]])
            ++end;
        const std::span<const std::uint32_t> together = std::span(byPlace).subspan(begin, end - begin);
        for (const std::uint32_t corner : together)
        {
            if (!LacksNormal(corners[corner]))
                continue;
            const Vec3 own = faceNormals[corner / 3];
            Vec3 sum(0);
            for (const std::uint32_t other : together)
                if (glm::dot(own, faceNormals[other / 3]) > CosineOfCrease)
                    sum += faceNormals[other / 3] * angles[other];
            // Adding zero turns -0 into 0, so that equal normals have equal bytes.
            corners[corner].normal = (own == Vec3(0) ? Up : smooth && sum != Vec3(0) ? GetDirection(sum) : own) + 0.F;
        }
    }
}

/// Without the offset, which turns nothing.
Vec2 MapUv(const Vertex& vertex, const TextureSlot& slot)
{
    const Vec2 uv = (slot.uvSet == 0 ? vertex.uv : vertex.uv2) * slot.scale;
    if (slot.rotation == 0)
        return uv;
    const float sine = std::sin(slot.rotation);
    const float cosine = std::cos(slot.rotation);
    return {cosine * uv.x + sine * uv.y, cosine * uv.y - sine * uv.x};
}

/// Which way U grows across a triangle, and in `w` whether its texture is mirrored.
Vec4 GetFaceTangent(const Vertex& a, const Vertex& b, const Vertex& c, const TextureSlot& map)
{
    const glm::dvec3 edges[] = {b.position - a.position, c.position - a.position};
    const glm::dvec2 steps[] = {MapUv(b, map) - MapUv(a, map), MapUv(c, map) - MapUv(a, map)};
    const double area = steps[0].x * steps[1].y - steps[1].x * steps[0].y;
    return {GetDirection((edges[0] * steps[1].y - edges[1] * steps[0].y) * area), area > 0 ? -1 : 1};
}

void MakeTangents(Mesh& mesh, const TextureSlot& map)
{
    std::vector<Vec3> sums(mesh.vertices.size(), Vec3(0));
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
    {
        const std::span<const std::uint32_t> face = std::span(mesh.indices).subspan(first, 3);
        const Vec3 tangent(GetFaceTangent(mesh.vertices[face[0]], mesh.vertices[face[1]], mesh.vertices[face[2]], map));
        for (const std::uint32_t index : face)
            sums[index] += tangent;
    }
    for (std::size_t index = 0; index < sums.size(); ++index)
    {
        Vertex& vertex = mesh.vertices[index];
        if (!LacksTangent(vertex))
            continue;
        Vec3 tangent = NormalizeOrZero(sums[index] - vertex.normal * glm::dot(vertex.normal, sums[index]));
        if (tangent == Vec3(0))
            tangent = NormalizeOrZero(glm::cross(std::abs(vertex.normal.y) < 0.9F ? Up : Forward, vertex.normal));
        vertex.tangent = Vec4(tangent, vertex.tangent.w);
    }
}
}

void FinishMesh(Mesh& mesh, bool smooth, const TextureSlot& normalMap)
{
    for (Vertex& vertex : mesh.vertices)
    {
        vertex.normal = GetDirection(vertex.normal);
        vertex.tangent = Vec4(GetDirection(Vec3(vertex.tangent)), vertex.tangent.w < 0 ? -1 : 1);
    }

    const bool lacksNormals = std::ranges::any_of(mesh.vertices, LacksNormal);
    const bool lacksTangents = std::ranges::any_of(mesh.vertices, LacksTangent);
    const bool hasUvs =
        std::ranges::any_of(mesh.vertices, [&](const Vertex& vertex) { return MapUv(vertex, normalMap) != Vec2(0); });
    if (lacksNormals || (lacksTangents && hasUvs))
    {
        SplitCorners(mesh);
        if (lacksNormals)
            MakeNormals(mesh.vertices, smooth);
        // Marked before joining, so that the two sides of a mirror seam keep vertices of their own.
        for (std::size_t corner = 0; corner < mesh.vertices.size(); ++corner)
            if (const Vertex* face = &mesh.vertices[corner - corner % 3]; LacksTangent(mesh.vertices[corner]))
                mesh.vertices[corner].tangent.w = GetFaceTangent(face[0], face[1], face[2], normalMap).w;
    }
    JoinEqualVertices(mesh);
    if (lacksTangents)
        MakeTangents(mesh, normalMap);

    meshopt_optimizeVertexCache(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), mesh.vertices.size());
    std::vector<std::uint32_t> remap(mesh.vertices.size());
    RemapVertices(
        mesh, remap,
        meshopt_optimizeVertexFetchRemap(remap.data(), mesh.indices.data(), mesh.indices.size(), remap.size()));
    for (const Vertex& vertex : mesh.vertices)
        mesh.bounds.Add(vertex.position);
}
}
