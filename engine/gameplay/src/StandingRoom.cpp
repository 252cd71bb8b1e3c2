#include "src/StandingRoom.h"

#include <lantern/gameplay/Pawn.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
namespace
{
bool IsWayClear(PhysicsScene& physics, const Vec3& from, const Vec3& to, float radius)
{
    const int steps = static_cast<int>(std::ceil(glm::distance(from, to) / radius));
    for (int step = 1; step <= steps; ++step)
        for (const BodyComponent* body :
             physics.FindOverlapsInSphere(radius, glm::mix(from, to, static_cast<float>(step) / steps)))
            if (!body->GetOwner().IsA<Pawn>())
                return false;
    return true;
}
}

Vec3 FindStandingRoom(const World& world, const Vec3& spot)
{
    constexpr int Tries = 96;
    constexpr float Gap = 0.1F;
    constexpr float Reach = 10;
    std::vector<Walker> walkers;
    world.ForEach<Pawn>([&](const Pawn& pawn) {
        if (const auto walker = glm::distance(pawn.GetLocation(), spot) < Reach ? pawn.GetWalker() : std::nullopt)
            walkers.push_back(*walker);
    });
    const auto findOccupant = [&](const Vec3& place) {
        return std::ranges::find_if(walkers, [&](const Walker& each) {
            const Vec3 way = place - each.feet;
            return glm::length(Vec2(way.x, way.z)) < 2 * each.radius + Gap && way.y > -each.height / 2 &&
                   way.y < each.height * 1.5F;
        });
    };
    const auto occupant = findOccupant(spot);
    if (occupant == walkers.end())
        return spot;

    PhysicsScene& physics = PhysicsScene::Of(world);
    const float radius = std::max(occupant->radius, Gap);
    const Vec3 toFloor = -Up * (std::max(spot.y - occupant->feet.y, 0.0F) + radius);
    for (int number = 1; number <= Tries; ++number)
    {
        // A sunflower's spiral covers the ground evenly, from the middle out.
        constexpr float GoldenAngle = 2.39996F;
        const Vec3 direction(std::cos(number * GoldenAngle), 0, std::sin(number * GoldenAngle));
        const Vec3 place = spot + direction * (radius * std::sqrt(2.0F * number + 4));
        if (findOccupant(place) == walkers.end() && physics.Raycast(place, place + toFloor) &&
            IsWayClear(physics, spot, place, radius))
            return place;
    }
    return spot;
}
}
