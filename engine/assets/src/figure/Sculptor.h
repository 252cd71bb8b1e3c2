#pragma once

#include <lantern/assets/Model.h>
#include <lantern/core/FunctionRef.h>

namespace lantern::figure
{
/// Adds smooth, skinned shapes to a mesh.
struct Sculptor
{
    /// A level cut through an upright shape.
    struct Section
    {
        float y;
        float halfWidth;
        float halfDepth;
        float x = 0;
        float z = 0;
    };

    /// A closed shape through these sections, from the top down. The first and last should have no size.
    void AddLoft(const std::vector<Section>& sections, int segments = 12) const;
    /// `roundness` runs from 1 for an egg towards 0 for a box.
    void AddBlob(const Transform& place, float roundness = 1, int segments = 12) const;

    Mesh& mesh;
    Vec3 color;
    /// The joints that hold the shape, each the child of the last. Each takes over around its own height.
    std::vector<int> bones;
    float blendHeight = 0.07F;

private:
    /// `getPoint` takes a direction about the shape's axis, and a share of the way from its top to its bottom.
    void AddSurface(int rings, int segments, FunctionRef<Vec3(Vec2, float)> getPoint) const;
    [[nodiscard]] VertexWeights Weigh(float y) const;
};
}
