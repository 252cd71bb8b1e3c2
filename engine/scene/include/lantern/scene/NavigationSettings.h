#pragma once

#include <lantern/navigation/detail/MeshSettings.h>
#include <lantern/world/WorldSettings.h>

namespace lantern
{
/// For whom a world's navmesh is built. A world without one uses these defaults, and of several the first counts.
/// A change builds the whole mesh again.
LN_CLASS()
class SCENE_API NavigationSettings : public Info
{
    LN_BODY(NavigationSettings)
public:
    /// Starts the build at BeginPlay, on all but clients, and not when the navmesh is first needed.
    LN_PROPERTY(Edit)
    bool buildsAtStart = true;

    LN_PROPERTY(Edit, Min = 0)
    float agentRadius = navigation::MeshSettings().agentRadius;
    LN_PROPERTY(Edit, Min = 0)
    float agentHeight = navigation::MeshSettings().agentHeight;
    LN_PROPERTY(Edit, Min = 0)
    float stepHeight = navigation::MeshSettings().stepHeight;
    LN_PROPERTY(Edit, Min = 0, Max = 85)
    float maxSlopeDegrees = navigation::MeshSettings().maxSlopeDegrees;
    /// Only the static bodies that would meet a body of this layer and mask count.
    LN_PROPERTY(Edit, Min = 0, Max = 31)
    int agentLayer = 0;
    LN_PROPERTY(Edit)
    std::uint32_t agentMask = 0xFFFFFFFF;

    /// About a third of the radius. A tile is 128 cells wide.
    LN_PROPERTY(Edit, Min = 0.01, Max = 10)
    float cellSize = navigation::MeshSettings().cellSize;
    LN_PROPERTY(Edit, Min = 0.002, Max = 10)
    float cellHeight = navigation::MeshSettings().cellHeight;
    /// The more tiles, the fewer polygons each may have.
    LN_PROPERTY(Edit, Min = 1, Max = 32768)
    int maxTiles = navigation::MeshSettings().maxTiles;
    /// Only the tiles that touch the box between these two are built.
    LN_PROPERTY(Edit)
    Vec3 areaMin{-navigation::WorldLimit};
    LN_PROPERTY(Edit)
    Vec3 areaMax{navigation::WorldLimit};

    void BeginPlay() override;
};
}
