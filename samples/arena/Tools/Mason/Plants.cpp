#include "Kit.h"
#include "Palette.h"

#include <lantern/core/Random.h>

#include <cmath>

using lantern::Random;

namespace mason
{
namespace
{
Vec3 PickDirection(Random& random)
{
    const float height = random.Between(-1, 1);
    const float angle = random.Between(0, 2 * Pi);
    const float reach = std::sqrt(1 - height * height);
    return {reach * std::cos(angle), height, reach * std::sin(angle)};
}

/// It lies askew, but is lit almost as the mass that it belongs to, which keeps foliage from looking like noise.
void AddLeaf(Shape& shape, Random& random, const Vec3& middle, const Vec3& outwards, float size, float shade)
{
    const Vec3 facing = glm::normalize(outwards + PickDirection(random) * 0.8F);
    const Vec3 along = glm::normalize(glm::cross(facing, PickDirection(random))) * size;
    const Vec3 across = glm::cross(facing, along) * 0.62F;
    const Finish finish{Substance::Leaves, Vec3(1, random.Between(0.55F, 1), 1) * shade};
    shape.AddLeaf(finish, glm::normalize(outwards + facing * 0.5F),
                  {middle - along, middle + across - along * 0.2F, middle + along, middle - across - along * 0.2F});
}

Model MakeTree()
{
    Random random(8);
    Part clump{.places = {}};
    clump.shape.AddLathe({Substance::Leaves, Vec3(0.3F)}, Vec3(0), 7,
                         {{0, -0.25}, {0.6, -0.1}, {0.5, 0.22}, {0, 0.36}});
    for (int leaf = 0; leaf < 170; ++leaf)
    {
        const Vec3 way = PickDirection(random);
        const Vec3 middle = way * Vec3(1, 0.55F, 1) * random.Between(0.65F, 1.1F);
        AddLeaf(clump.shape, random, middle, glm::normalize(way + Up * 0.4F), 0.14F, 0.75F + 0.25F * way.y);
    }

    Shape wood;
    const auto trunk = [](float up) { return Vec3(0.22F * std::sin(up * 5), up * 6, 0.18F * std::sin(up * 7)); };
    wood.AddTube(Timber, 7, 8, {0.3F, 0.06F}, trunk);
    clump.places.push_back(At(trunk(1) + Up * 0.3F, 0, 1.3F));
    constexpr int Boughs = 13;
    for (int bough = 0; bough < Boughs; ++bough)
    {
        const float share = static_cast<float>(bough) / Boughs;
        const Vec3 from = trunk(0.36F + 0.45F * share);
        const float reach = random.Between(2.2F, 2.9F) * (1 - 0.6F * share * share);
        const Vec3 tip = At(Vec3(0), bough * 137.5F).TransformPoint({reach, 3.8F + 2.3F * share, 0});
        wood.AddTube(Timber, 4, 3, {0.11F, 0.035F},
                     [&](float out) { return glm::mix(from, tip, out) + Up * (0.3F * std::sin(out * Pi)); });
        clump.places.push_back(At(tip, bough * 70, random.Between(1, 1.35F)));
    }
    return {{wood}, clump};
}

/// Hangs from its origin down a wall that faces Front.
Model MakeIvy()
{
    Random random(2);
    Shape ivy;
    for (int strand = -5; strand <= 5; ++strand)
    {
        const float length = random.Between(0.5F, 1) * (3.6F - 0.55F * std::abs(strand));
        for (int leaf = 0; leaf < static_cast<int>(length * 14); ++leaf)
        {
            const float down = leaf / 14.0F;
            const Vec3 middle{strand * 0.2F + random.Between(-0.13F, 0.13F), -down,
                              0.08F + random.Between(0, 0.3F) / (1 + down)};
            AddLeaf(ivy, random, middle, glm::normalize(Front + Up * 0.4F), 0.12F, random.Between(0.5F, 1));
        }
    }
    return {{ivy}};
}

Model MakeFallenLeaves()
{
    Random random(4);
    Shape litter;
    for (int leaf = 0; leaf < 110; ++leaf)
    {
        const Vec3 middle = PickDirection(random) * Vec3(1, 0, 1);
        AddLeaf(litter, random, middle * random.Between(0.5F, 4), Up, 0.1F, 0.8F);
    }
    Shape flat;
    flat.Add(litter, {.location = Up * 0.02F, .scale = {1, 0.3F, 1}});
    return {{flat}};
}

Model MakeLilies()
{
    Random random(6);
    Part pad{.places = {}};
    pad.shape.AddLathe({Substance::Paint, {0.06F, 0.17F, 0.07F}}, Vec3(0), 9, {{1, 0.05}, {0.85, 0}, {0, 0}});
    for (int index = 0; index < 9; ++index)
    {
        const Vec3 middle = At(Vec3(0), index * 137.5F).TransformPoint({0.4F * std::sqrt(index + 0.3F), 0, 0});
        pad.places.push_back(At(middle, index * 50, random.Between(0.15F, 0.3F)));
    }
    return {pad};
}
}

Kit MakePlants()
{
    return {{"Tree", MakeTree()}, {"Ivy", MakeIvy()}, {"FallenLeaves", MakeFallenLeaves()}, {"Lilies", MakeLilies()}};
}
}
