#pragma once

#include <lantern/core/Math.h>

#include <functional>
#include <map>
#include <vector>

namespace mason
{
using lantern::Pi;
using lantern::Transform;
using lantern::Up;
using lantern::Vec2;
using lantern::Vec3;

inline constexpr Vec3 Front{0, 0, 1};

/// Each becomes a material of the model. Those before Paint stand in for one of the game's.
enum class Substance
{
    Masonry,
    Stone,
    Tiles,
    Pane,
    Paper,
    Cloth,
    Leaves,
    Water,
    Paint,
    Metal,
};

struct Finish
{
    Substance substance = Substance::Paint;
    Vec3 color{1};

    [[nodiscard]] Finish Shaded(float share) const { return {substance, color * share}; }
};

struct Vertex
{
    Vec3 location;
    Vec3 normal;
    Vec3 color;
};

struct Patch
{
    std::vector<Vertex> vertices;
    std::vector<std::uint16_t> indices;
};

/// A place that is turned about Up.
[[nodiscard]] Transform At(const Vec3& location, float degrees = 0, float scale = 1);
/// The four quarter turns about a point.
[[nodiscard]] std::vector<Transform> AllRound(const Vec3& middle = Vec3(0));

/// Triangles, which are added a simple solid at a time.
class Shape
{
public:
    /// A flat, convex face, seen from the side that `facing` points to.
    void AddFace(const Finish& finish, const Vec3& facing, const std::vector<Vec3>& corners);
    /// The same, lit as if it faced along `normal`.
    void AddLeaf(const Finish& finish, const Vec3& normal, const std::vector<Vec3>& corners);
    void AddBox(const Finish& finish, const Vec3& middle, const Vec3& size, float bevel = 0,
                const Vec3& degrees = Vec3(0));
    /// Turns radii and heights, listed upwards, about Up. With six sides or fewer it has flat faces.
    void AddLathe(const Finish& finish, const Vec3& foot, int sides, const std::vector<Vec2>& profile);
    /// A smooth sheet through `locate`, whose two arguments go from 0 to 1.
    void AddSheet(const Finish& finish, const Vec3& facing, int columns, int rows,
                  const std::function<Vec3(float, float)>& locate);
    void AddTube(const Finish& finish, int sides, int rings, Vec2 radii, const std::function<Vec3(float)>& locate);
    void Add(const Shape& other, const Transform& place);

    [[nodiscard]] const std::map<Substance, Patch>& GetPatches() const { return patches_; }

private:
    void AddLattice(const Finish& finish, int columns, int rows, const std::function<Vertex(int, int)>& make);

    std::map<Substance, Patch> patches_;
};
}
