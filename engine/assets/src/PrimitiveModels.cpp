#include "src/PrimitiveModels.h"

#include <lantern/assets/Primitives.h>

#include <cmath>
#include <span>

namespace lantern
{
namespace
{
constexpr std::uint32_t Segments = 32;
constexpr int RingsPerDome = 8;
constexpr float Radius = 0.5F;

/// A point of an outline that is turned about the Y axis. In both vectors, x is outwards.
struct Ring
{
    Vec2 position;
    Vec2 normal;
    float v;
};

void AddSquare(Mesh& mesh, const Vec3& centre, const Vec3& normal, const Vec3& right)
{
    const Vec3 down = glm::cross(right, normal);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec2 uv : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 1), Vec2(1, 0)})
        mesh.vertices.push_back({centre + right * (uv.x - 0.5F) + down * (uv.y - 0.5F), normal, Vec4(right, 1), uv});
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

/// The direction of a segment from the Y axis. The last is exactly the first, so that the seam is closed.
Vec3 GetOutwards(std::uint32_t segment)
{
    const float angle = 2 * Pi * static_cast<float>(segment % Segments) / Segments;
    return {std::sin(angle), 0, std::cos(angle)};
}

/// The rings run from top to bottom.
void AddRevolved(Mesh& mesh, std::span<const Ring> rings)
{
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Ring& ring : rings)
        for (std::uint32_t segment = 0; segment <= Segments; ++segment)
        {
            const Vec3 outwards = GetOutwards(segment);
            mesh.vertices.push_back({outwards * ring.position.x + Up * ring.position.y,
                                     outwards * ring.normal.x + Up * ring.normal.y, Vec4(glm::cross(Up, outwards), 1),
                                     Vec2(static_cast<float>(segment) / Segments, ring.v)});
        }

    for (std::uint32_t ring = 0; ring + 1 < rings.size(); ++ring)
        for (std::uint32_t segment = 0; segment < Segments; ++segment)
        {
            const std::uint32_t top = first + ring * (Segments + 1) + segment;
            const std::uint32_t bottom = top + Segments + 1;
            if (rings[ring + 1].position.x > 0)
                mesh.indices.insert(mesh.indices.end(), {top, bottom, bottom + 1});
            if (rings[ring].position.x > 0)
                mesh.indices.insert(mesh.indices.end(), {top, bottom + 1, top + 1});
        }
}

/// `side` is 1 for the top and -1 for the bottom.
void AddCap(Mesh& mesh, float side)
{
    const auto centre = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto addVertex = [&](const Vec3& offset) {
        mesh.vertices.push_back(
            {offset + Up * (side * 0.5F), Up * side, Vec4(Right, 1), Vec2(offset.x, offset.z * side) + 0.5F});
    };
    addVertex(Vec3(0));
    for (std::uint32_t segment = 0; segment < Segments; ++segment)
    {
        addVertex(GetOutwards(segment) * Radius);
        const std::uint32_t here = centre + 1 + segment;
        const std::uint32_t next = centre + 1 + (segment + 1) % Segments;
        mesh.indices.insert(mesh.indices.end(), {centre, side > 0 ? here : next, side > 0 ? next : here});
    }
}

Mesh MakeCube()
{
    Mesh mesh;
    for (const Vec3& normal : {Right, -Right, Forward, -Forward})
        AddSquare(mesh, normal * 0.5F, normal, glm::cross(Up, normal));
    for (const Vec3& normal : {Up, -Up})
        AddSquare(mesh, normal * 0.5F, normal, Right);
    return mesh;
}

Mesh MakePlane()
{
    Mesh mesh;
    AddSquare(mesh, Vec3(0), Up, Right);
    return mesh;
}

/// Two domes with a tube of this length between them.
Mesh MakeCapsule(float tubeLength)
{
    const float outlineLength = Pi * Radius + tubeLength;
    std::vector<Ring> rings;
    const auto addRing = [&](int step, bool isLower) {
        const float angle = Pi / 2 * static_cast<float>(step) / RingsPerDome;
        const Vec2 normal(step == 2 * RingsPerDome ? 0 : std::sin(angle), std::cos(angle));
        rings.push_back({normal * Radius + Vec2(0, isLower ? -tubeLength : tubeLength) / 2.F, normal,
                         (angle * Radius + (isLower ? tubeLength : 0)) / outlineLength});
    };
    for (int step = 0; step <= RingsPerDome; ++step)
        addRing(step, false);
    for (int step = RingsPerDome + (tubeLength > 0 ? 0 : 1); step <= 2 * RingsPerDome; ++step)
        addRing(step, true);

    Mesh mesh;
    AddRevolved(mesh, rings);
    return mesh;
}

Mesh MakeCylinder()
{
    const Ring rings[] = {{{Radius, 0.5F}, {1, 0}, 0}, {{Radius, -0.5F}, {1, 0}, 1}};
    Mesh mesh;
    AddRevolved(mesh, rings);
    AddCap(mesh, 1);
    AddCap(mesh, -1);
    return mesh;
}

Mesh MakeCone()
{
    // With one band, the normals that meet at the tip would show as facets all the way down.
    std::vector<Ring> rings;
    for (const float v : {0.F, 0.06F, 0.25F, 1.F})
        rings.push_back({{Radius * v, 0.5F - v}, glm::normalize(Vec2(1, Radius)), v});
    Mesh mesh;
    AddRevolved(mesh, rings);
    AddCap(mesh, -1);
    return mesh;
}
}

std::vector<Model> MakePrimitiveModels()
{
    std::vector<Model> models;
    const auto add = [&](std::string_view path, Mesh mesh) {
        for (const Vertex& vertex : mesh.vertices)
            mesh.bounds.Add(vertex.position);
        Model& model = models.emplace_back();
        model.path = path;
        model.bounds = mesh.bounds;
        model.meshes.push_back(std::move(mesh));
        model.materials.emplace_back();
        model.parts.emplace_back();
    };
    add(shapes::Cube, MakeCube());
    add(shapes::Sphere, MakeCapsule(0));
    add(shapes::Capsule, MakeCapsule(1));
    add(shapes::Cylinder, MakeCylinder());
    add(shapes::Cone, MakeCone());
    add(shapes::Plane, MakePlane());
    return models;
}
}
