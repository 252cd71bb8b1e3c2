#include "src/debug/DebugShapes.h"

#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/scene/detail/DebugViews.h>
#include <lantern/world/World.h>

namespace lantern
{
class CollisionView
{
public:
    static void AddLines(const PhysicsScene& scene, const Bounds& region, std::vector<DebugLine>& lines)
    {
        const std::size_t limit = lines.size() + DebugDraw::MaxLines;
        // Without Synchronize, which could make bodies in another order than in a run that nobody looks at.
        scene.simulation_.OutlineBodies(region, [&](const physics::BodyOutline& outline) {
            const Color color = ChooseColor(outline, scene.Find(outline.id));
            if (outline.round)
                AddCapsuleLines(outline.round->from, outline.round->to, outline.round->radius, color, lines);
            for (const auto& [from, to] : outline.edges)
                lines.push_back({from, to, color});
            lines.resize(std::min(lines.size(), limit));
        });
    }

private:
    static Color ChooseColor(const physics::BodyOutline& outline, const BodyComponent* body)
    {
        namespace colors = detail::debug_colors;
        if (outline.isTrigger)
            return colors::Trigger;
        if (outline.motion == physics::Motion::Static)
            return colors::Static;
        if (outline.motion == physics::Motion::Kinematic)
            return body && body->isCharacter_ ? colors::Character : colors::Kinematic;
        return outline.isAwake ? colors::Dynamic : colors::Asleep;
    }
};

void detail::AddCollisionLines(World& world, Vec3 around, float radius, std::vector<DebugLine>& lines)
{
    if (const auto* physics = world.GetWorldServices().Find<PhysicsScene>())
        CollisionView::AddLines(*physics, {around - radius, around + radius}, lines);
}

void detail::AddNavigationLines(World& world, std::vector<DebugLine>& lines)
{
    auto* navigation = world.GetWorldServices().Find<NavigationScene>();
    if (!navigation || !navigation->IsReady())
        return;
    const Result<const navigation::NavMesh*> mesh = navigation->GetMesh();
    if (!mesh)
        return;
    const Vec3 lift = Up * 0.03F;
    const std::size_t limit = lines.size() + DebugDraw::MaxLines;
    (*mesh)->ForEachPolygon([&](std::span<const Vec3> corners) {
        for (std::size_t index = 0; index < corners.size() && lines.size() < limit; ++index)
            lines.push_back(
                {corners[index] + lift, corners[(index + 1) % corners.size()] + lift, debug_colors::Navigation});
    });
}
}
