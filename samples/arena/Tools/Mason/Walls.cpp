#include "Joinery.h"
#include "Kit.h"
#include "Palette.h"

#include <lantern/core/Random.h>

#include <cmath>

namespace mason
{
namespace
{
constexpr float WallHeight = 5;

std::vector<Transform> InEachBay()
{
    return {At({-4, 0, 0}), At({0, 0, 0}), At({4, 0, 0})};
}

/// A wall a metre thick, with a round arch that springs from the height `spring`.
void AddArchedWall(Shape& shape, Vec2 size, float radius, float spring)
{
    lantern::Random random(3);
    const float pier = size.x / 2 - radius;
    for (const float side : {-1.0F, 1.0F})
    {
        const float x = side * (radius + pier / 2);
        shape.AddBox(Ashlar, {x, size.y / 2, -0.5F}, {pier, size.y, 1});
        shape.AddBox(Dressed.Shaded(0.7F), {x - side * 0.04F, 0.25F, -0.5F}, {pier + 0.08F, 0.6F, 1.16F}, 0.04F);
        shape.AddBox(Dressed, {x - side * 0.05F, spring - 0.12F, -0.5F}, {pier + 0.1F, 0.24F, 1.22F}, 0.04F);
    }
    constexpr int Stones = 11;
    const auto onArch = [&](float stone, float reach, float z) {
        return Vec3(reach * std::cos(Pi * stone / Stones), spring + reach * std::sin(Pi * stone / Stones), z);
    };
    for (int stone = 0; stone < Stones; ++stone)
    {
        const bool isKey = stone == Stones / 2;
        const float length = isKey ? 0.62F : stone % 2 == 0 ? 0.38F : 0.46F;
        shape.AddBox(Dressed.Shaded(random.Between(0.7F, 1)), onArch(stone + 0.5F, radius - 0.06F + length / 2, -0.5F),
                     {length, Pi * (radius + 0.15F) / Stones, isKey ? 1.28F : 1.1F + 0.05F * (stone % 2)}, 0.035F,
                     {0, 0, 180 * (stone + 0.5F) / Stones});
        for (const float z : {0.0F, -1.0F})
        {
            const Vec3 from = onArch(stone, radius, z);
            const Vec3 to = onArch(stone + 1, radius, z);
            shape.AddFace(Ashlar, Front * (z + 0.5F), {from, to, {to.x, size.y, z}, {from.x, size.y, z}});
        }
    }
    shape.AddBox(Dressed, {0, size.y + 0.1F, -0.5F}, {size.x, 0.22F, 1.3F}, 0.04F);
}

/// Higher than a runner jumps, since the wall's body fills its arches.
Model MakeOpenBays()
{
    Shape bay;
    AddArchedWall(bay, {4, WallHeight}, 1.5F, 2.9F);
    bay.AddBox(Ashlar, {0, 0.25F, -0.25F}, {3, 0.5F, 0.46F});
    bay.AddBox(Dressed, {0, 1.42F, -0.25F}, {3.1F, 0.16F, 0.44F}, 0.04F);
    Part baluster{.places = {}};
    baluster.shape.AddLathe(Dressed, {0, 0.5F, -0.25F}, 7, {{0.07, 0}, {0.135, 0.22}, {0.055, 0.6}, {0.1, 0.85}});
    for (const Transform& place : InEachBay())
        for (int index = -2; index <= 2; ++index)
            baluster.places.push_back(place * At({index * 0.52F, 0, 0}));
    return {{bay, InEachBay()}, baluster};
}

Model MakeArcade()
{
    Model model = MakeOpenBays();
    model.push_back(MakeRoof({6.1F, 1.15F}, {5.2F, 0}, 0.75F, {At({0, WallHeight + 0.3F, -0.5F})}));
    return model;
}

Model MakeHall()
{
    Model model = MakeOpenBays();
    Shape bay;
    AddWindow(bay, {0, 2, -3.5F}, {1.7F, 2.6F}, 4, 4);
    AddWindow(bay, {0, 6.75F, -0.3F}, {1.7F, 1.3F}, 4, 2);
    for (const float x : {-1.85F, 1.85F})
    {
        bay.AddBox(Lacquer, {x, 6.7F, -0.25F}, {0.26F, 3, 0.26F});
        bay.AddBox(Lacquer, {x, 7.85F, 0.2F}, {0.18F, 0.18F, 1.2F}, 0, {-25, 0, 0});
    }
    for (const float y : {5.75F, 7.75F})
        bay.AddBox(Timber, {0, y, -0.28F}, {4, 0.18F, 0.2F});
    model.push_back({bay, InEachBay()});

    Shape body;
    body.AddBox(Ashlar, {0, WallHeight / 2, -5}, {12, WallHeight, 3});
    body.AddBox(Dressed.Shaded(0.6F), {0, 0.1F, -2.2F}, {12, 0.4F, 3});
    body.AddBox(Plaster, {0, 6.7F, -3.4F}, {11.98F, 3.4F, 6.2F});
    model.push_back({body});
    model.push_back(MakeRoof({6.9F, 4.5F}, {4, 0}, 3, {At({0, 8.1F, -3.4F})}));
    return model;
}

Model MakeGate()
{
    Shape gate;
    AddArchedWall(gate, {12, 6}, 2.2F, 3);
    gate.AddBox(Ashlar, {0, 3.1F, -3}, {11.9F, 6.2F, 4});
    for (int plank = 0; plank < 8; ++plank)
        gate.AddBox(Lacquer.Shaded(plank % 3 == 0 ? 0.75F : 1), {(plank - 3.5F) * 0.55F, 2.6F, -0.3F},
                    {0.54F, 5.2F, 0.2F}, 0.03F);
    for (const float y : {0.7F, 2.0F, 3.3F})
        for (const float x : {-1.12F, 1.12F})
            gate.AddBox(Brass, {x, y, -0.2F}, {2.1F, 0.14F, 0.06F});
    gate.AddBox(Plaster, {0, 7.4F, -2.6F}, {9.6F, 2.6F, 3.6F});
    gate.AddBox(Plaster, {0, 10.4F, -2.6F}, {5.6F, 1.8F, 2.4F});
    AddWindow(gate, {0, 10.5F, -1.4F}, {4.6F, 0.7F}, 10, 1);
    gate.AddBox(Lacquer, {0, 6.9F, -0.1F}, {11.6F, 0.1F, 0.1F});

    Part bay{.places = {At({-3.6F, 0, 0}), At({-1.2F, 0, 0}), At({1.2F, 0, 0}), At({3.6F, 0, 0})}};
    AddWindow(bay.shape, {0, 7.45F, -0.8F}, {1.6F, 1.4F}, 4, 2);
    Part post{.places = {}};
    post.shape.AddBox(Lacquer, {0, 7.4F, -0.7F}, {0.28F, 2.5F, 0.28F});
    for (const float x : {-0.8F, 0.0F, 0.8F})
        post.shape.AddBox(Lacquer, {x, 6.55F, -0.1F}, {0.09F, 0.7F, 0.09F});
    for (int index = -2; index <= 2; ++index)
        post.places.push_back(At({index * 2.4F, 0, 0}));
    return {{gate},
            bay,
            post,
            MakeRoof({6.8F, 3.5F}, {2.8F, 1.2F}, 1.4F, {At({0, 8.5F, -2.6F})}),
            MakeRoof({4.5F, 2.8F}, {2.2F, 0}, 2, {At({0, 11.1F, -2.6F})})};
}

/// It leans on a wall behind it. Its door is a model of its own, since that moves.
Model MakeShrine()
{
    Shape shrine;
    for (const float side : {-1.0F, 1.0F})
    {
        shrine.AddBox(Ashlar, {side * 1.15F, 1.2F, -1.05F}, {0.5F, 2.4F, 2.3F});
        shrine.AddBox(Lacquer, {side * 1.15F, 1.2F, 0.1F}, {0.56F, 2.4F, 0.2F}, 0.03F);
    }
    shrine.AddBox(Plaster, {0, 2.65F, -1}, {2.9F, 0.5F, 2.4F});
    shrine.AddBox(Brass, {0, 2.6F, 0.22F}, {0.9F, 0.26F, 0.06F});
    return {{shrine}, MakeRoof({2, 1.7F}, {0.9F, 0}, 1.1F, {At({0, 2.85F, -0.9F})})};
}

Model MakeDoor()
{
    Shape door;
    for (int plank = 0; plank < 5; ++plank)
        door.AddBox(Lacquer.Shaded(plank % 2 == 0 ? 1 : 0.75F), {(plank - 2) * 0.36F, 1.2F, 0}, {0.35F, 2.4F, 0.12F},
                    0.02F);
    for (const float y : {0.4F, 1.2F, 2.0F})
        door.AddBox(Brass, {0, y, 0}, {1.8F, 0.1F, 0.16F});
    return {{door}};
}

Model MakeFurnace()
{
    Shape bay;
    AddArchedWall(bay, {4, WallHeight}, 1.2F, 2);
    bay.AddFace(Fire, Front, {{-1.3F, 0, -0.7F}, {1.3F, 0, -0.7F}, {1.3F, 3.3F, -0.7F}, {-1.3F, 3.3F, -0.7F}});
    bay.AddBox(Ashlar, {0, 0.3F, -0.3F}, {2.4F, 0.6F, 0.56F});
    for (int bar = -3; bar <= 3; ++bar)
        bay.AddBox(Iron, {bar * 0.32F, 1.9F, -0.12F}, {0.08F, 2.7F, 0.08F});
    for (const float y : {1.1F, 2.1F})
        bay.AddBox(Iron, {0, y, -0.12F}, {2.4F, 0.1F, 0.12F});
    for (const float x : {-1.0F, 1.0F})
    {
        bay.AddBox(Dressed.Shaded(0.85F), {x, WallHeight + 0.6F, -0.2F}, {1.2F, 0.85F, 0.6F}, 0.06F);
        bay.AddBox(Dressed, {x, WallHeight - 0.2F, 0}, {0.3F, 0.45F, 0.3F}, 0.05F);
    }
    return {{bay, InEachBay()}};
}
}

Kit MakeWalls()
{
    return {{"Arcade", MakeArcade()}, {"Hall", MakeHall()}, {"Gate", MakeGate()},
            {"Shrine", MakeShrine()}, {"Door", MakeDoor()}, {"Furnace", MakeFurnace()}};
}
}
