#include "Shape.h"

#include <cmath>

using namespace lantern;

namespace mason
{
namespace
{
/// Winds each triangle so that it faces as its normals do.
void AddFan(Patch& patch, std::size_t first, const std::vector<int>& corners)
{
    for (std::size_t last = 2; last < corners.size(); ++last)
    {
        std::size_t indices[] = {first + corners[0], first + corners[last - 1], first + corners[last]};
        const Vertex& a = patch.vertices[indices[0]];
        const Vertex& b = patch.vertices[indices[1]];
        const Vertex& c = patch.vertices[indices[2]];
        const Vec3 area = glm::cross(b.location - a.location, c.location - a.location);
        if (glm::length(area) < 1e-7F)
            continue;
        if (glm::dot(area, a.normal + b.normal + c.normal) < 0)
            std::swap(indices[1], indices[2]);
        patch.indices.append_range(indices);
    }
}
}

Transform At(const Vec3& location, float degrees, float scale)
{
    return {location, RotationFromDegrees({0, degrees, 0}), Vec3(scale)};
}

std::vector<Transform> AllRound(const Vec3& middle)
{
    return {At(middle), At(middle, 90), At(middle, 180), At(middle, 270)};
}

void Shape::AddFace(const Finish& finish, const Vec3& facing, const std::vector<Vec3>& corners)
{
    const Vec3 normal = glm::normalize(glm::cross(corners[2] - corners[0], corners.back() - corners[1]));
    AddLeaf(finish, glm::dot(normal, facing) < 0 ? -normal : normal, corners);
}

void Shape::AddLeaf(const Finish& finish, const Vec3& normal, const std::vector<Vec3>& corners)
{
    Patch& patch = patches_[finish.substance];
    const std::size_t first = patch.vertices.size();
    std::vector<int> order;
    for (const Vec3& corner : corners)
    {
        order.push_back(static_cast<int>(order.size()));
        patch.vertices.push_back({corner, normal, finish.color});
    }
    AddFan(patch, first, order);
}

void Shape::AddBox(const Finish& finish, const Vec3& middle, const Vec3& size, float bevel, const Vec3& degrees)
{
    Patch& patch = patches_[finish.substance];
    const std::size_t first = patch.vertices.size();
    const Quat rotation = RotationFromDegrees(degrees);
    // A corner's bits give its side along each axis. It has a vertex on each of its faces, so bevels look rounded.
    for (int corner = 0; corner < 8; ++corner)
    {
        const Vec3 side = Vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0F - 1.0F;
        for (int axis = 0; axis < 3; ++axis)
        {
            Vec3 normal(0);
            normal[axis] = side[axis];
            const Vec3 offset = side * (size / 2.0F - bevel) + normal * bevel;
            patch.vertices.push_back({middle + rotation * offset, rotation * normal, finish.color});
        }
    }
    for (int corner = 0; corner < 8; ++corner)
    {
        AddFan(patch, first, {corner * 3, corner * 3 + 1, corner * 3 + 2});
        for (int axis = 0; axis < 3; ++axis)
        {
            const int second = (axis + 1) % 3;
            const int third = (axis + 2) % 3;
            const auto vertex = [&](int bits, int face) { return (corner | bits) * 3 + face; };
            const int along = 1 << axis;
            const int across = 1 << second;
            const int down = 1 << third;
            if ((corner & along) == 0)
                AddFan(patch, first,
                       {vertex(0, second), vertex(along, second), vertex(along, third), vertex(0, third)});
            if ((corner & (across | down)) == 0)
                AddFan(patch, first,
                       {vertex(0, axis), vertex(across, axis), vertex(across | down, axis), vertex(down, axis)});
        }
    }
}

void Shape::AddLathe(const Finish& finish, const Vec3& foot, int sides, const std::vector<Vec2>& profile)
{
    const auto turn = [&](Vec2 point, float side) {
        const float angle = 2 * Pi * (side + 0.5F) / sides;
        return Vec3(point.x * std::cos(angle), point.y, point.x * std::sin(angle));
    };
    const int rows = static_cast<int>(profile.size()) - 1;
    const auto outwards = [&](int row) {
        const Vec2 way = glm::normalize(profile[row + 1] - profile[row]);
        return Vec2(way.y, -way.x);
    };
    if (sides > 6)
        return AddLattice(finish, sides, rows, [&](int side, int row) {
            const Vec2 normal = glm::normalize(outwards(std::max(row - 1, 0)) + outwards(std::min(row, rows - 1)));
            return Vertex{foot + turn(profile[row], side), turn(normal, side), finish.color};
        });
    for (int row = 0; row < rows; ++row)
        for (int side = 0; side < sides; ++side)
            AddFace(finish, turn(outwards(row), side + 0.5F),
                    {foot + turn(profile[row], side), foot + turn(profile[row], side + 1),
                     foot + turn(profile[row + 1], side + 1), foot + turn(profile[row + 1], side)});
}

void Shape::AddSheet(const Finish& finish, const Vec3& facing, int columns, int rows,
                     const std::function<Vec3(float, float)>& locate)
{
    AddLattice(finish, columns, rows, [&](int column, int row) {
        const Vec2 at = Vec2(column, row) / Vec2(columns, rows);
        // Measured a little inside, since an edge may shrink to a point.
        const Vec2 in = glm::clamp(at, 0.02F, 0.98F);
        const Vec3 normal = glm::normalize(glm::cross(locate(in.x + 0.01F, in.y) - locate(in.x - 0.01F, in.y),
                                                      locate(in.x, in.y + 0.01F) - locate(in.x, in.y - 0.01F)));
        return Vertex{locate(at.x, at.y), glm::dot(normal, facing) < 0 ? -normal : normal, finish.color};
    });
}

void Shape::AddTube(const Finish& finish, int sides, int rings, Vec2 radii, const std::function<Vec3(float)>& locate)
{
    Vec3 across(0.6F, 0.1F, 0.8F);
    AddLattice(finish, sides, rings, [&](int side, int ring) {
        const float share = static_cast<float>(ring) / rings;
        const Vec3 way = glm::normalize(locate(std::min(share + 0.01F, 1.0F)) - locate(std::max(share - 0.01F, 0.0F)));
        across = glm::normalize(across - way * glm::dot(way, across));
        const Vec3 normal = glm::angleAxis(2 * Pi * side / sides, way) * across;
        return Vertex{locate(share) + normal * glm::mix(radii.x, radii.y, share), normal, finish.color};
    });
}

void Shape::Add(const Shape& other, const Transform& place)
{
    for (const auto& [substance, from] : other.patches_)
    {
        Patch& patch = patches_[substance];
        for (const std::uint16_t index : from.indices)
            patch.indices.push_back(patch.vertices.size() + index);
        for (const Vertex& vertex : from.vertices)
            patch.vertices.push_back({place.TransformPoint(vertex.location),
                                      glm::normalize(place.rotation * (vertex.normal / place.scale)), vertex.color});
    }
}

void Shape::AddLattice(const Finish& finish, int columns, int rows, const std::function<Vertex(int, int)>& make)
{
    Patch& patch = patches_[finish.substance];
    const std::size_t first = patch.vertices.size();
    const int width = columns + 1;
    for (int row = 0; row <= rows; ++row)
        for (int column = 0; column <= columns; ++column)
            patch.vertices.push_back(make(column, row));
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            AddFan(patch, first + row * width + column, {0, 1, width + 1, width});
}
}
