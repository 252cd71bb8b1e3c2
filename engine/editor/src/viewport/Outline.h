#pragma once

#include "src/stage/Geometry.h"

#include <unordered_map>

namespace lantern::editor
{
/// Draws the edges at which an actor's meshes turn away from the camera. They show through what stands in front.
class Outline
{
public:
    /// An actor with more edges than a frame has room for gets a box.
    void BeginFrame() { edgesLeft_ = 100'000; }
    void Draw(const Lens& lens, const Actor& actor, std::uint32_t color);

private:
    struct Edge
    {
        Vec3 from;
        Vec3 to;
        Vec3 normal;
        Vec3 otherNormal;
    };
    struct Edges
    {
        std::weak_ptr<const Model> model;
        std::vector<Edge> edges;
    };

    [[nodiscard]] static std::vector<Edge> FindEdges(const Model& model);

    std::unordered_map<const Model*, Edges> byModel_;
    std::size_t edgesLeft_ = 0;
};

/// As much of it as lies in front of the camera.
void PaintWorldLine(const Lens& lens, Vec3 from, Vec3 to, std::uint32_t color, float thickness);
}
