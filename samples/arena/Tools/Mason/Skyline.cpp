#include "Joinery.h"
#include "Kit.h"
#include "Palette.h"

#include <lantern/core/Random.h>

#include <cmath>

namespace mason
{
namespace
{
/// Square, with its corners picked out in long and short stones.
Model MakeShaft(float side, float height)
{
    Shape shaft;
    shaft.AddBox(Ashlar, {0, height / 2 - 1, 0}, {side, height + 2, side});
    shaft.AddBox(Dressed, {0, height, 0}, {side + 0.7F, 0.35F, side + 0.7F}, 0.06F);
    shaft.AddBox(Dressed.Shaded(0.8F), {0, height - 0.3F, 0}, {side + 0.35F, 0.3F, side + 0.35F}, 0.06F);
    Part quoins{.places = AllRound()};
    lantern::Random random(5);
    for (int course = 0; course < static_cast<int>(height - 5); ++course)
    {
        const Vec2 size = course % 2 == 0 ? Vec2(0.95F, 0.55F) : Vec2(0.55F, 0.95F);
        const Vec2 middle = (side - size) / 2.0F + 0.05F;
        quoins.shape.AddBox(Dressed.Shaded(random.Between(0.7F, 1)), {middle.x, height - 1 - course * 0.9F, middle.y},
                            {size.x, 0.6F, size.y}, 0.04F);
    }
    return {{shaft}, quoins};
}

Model MakeTower()
{
    Model model = MakeShaft(4.6F, 9.5F);
    Part side{.places = AllRound()};
    AddWindow(side.shape, {0, 7.3F, 2.3F}, {0.5F, 1.3F}, 1, 3);
    AddWindow(side.shape, {0, 10.9F, 1.8F}, {2.6F, 1.4F}, 6, 2);
    AddWindow(side.shape, {0, 13.55F, 1.1F}, {1.5F, 0.7F}, 4, 1);
    side.shape.AddBox(Lacquer, {1.8F, 10.9F, 1.8F}, {0.3F, 2.6F, 0.3F});
    Shape top;
    top.AddBox(Plaster, {0, 10.9F, 0}, {3.6F, 2.6F, 3.6F});
    top.AddBox(Plaster, {0, 13.5F, 0}, {2.2F, 1.6F, 2.2F});
    AddFinial(top, {0, 16, 0}, 1.8F);
    model.append_range(Model{side,
                             {top},
                             MakeRoof(Vec2(3.4F), Vec2(1.1F), 1.2F, {At(Up * 11.85F)}),
                             MakeRoof(Vec2(2.4F), Vec2(0), 2, {At(Up * 14.1F)})});
    return model;
}

Model MakeChimney()
{
    Model model = MakeShaft(4.6F, 8);
    Shape stack;
    stack.AddLathe(Ashlar, Up * 8.0F, 4, {{3, 0}, {1.9, 2}, {1.5, 7}});
    stack.AddBox(Dressed, Up * 15.0F, {2.7F, 0.4F, 2.7F}, 0.06F);
    stack.AddBox(Fire, Up * 15.6F, {1.8F, 0.9F, 1.8F});
    stack.AddBox(Dressed, Up * 16.2F, {2.7F, 0.35F, 2.7F}, 0.06F);
    Part side{.places = AllRound()};
    side.shape.AddBox(Dressed, {1, 15.6F, 1}, {0.45F, 0.9F, 0.45F});
    for (const float x : {-0.7F, 0.0F, 0.7F})
        side.shape.AddBox(Fire, {x, 6.4F, 2.3F}, {0.22F, 1.3F, 0.05F});
    model.append_range(Model{{stack}, side});
    return model;
}

Model MakePagoda()
{
    Part side{.places = {}};
    side.shape.AddFace(Plaster, Front, {{-3, -1, 3}, {3, -1, 3}, {3, 3, 3}, {-3, 3, 3}});
    AddWindow(side.shape, {0, 1.6F, 3}, {3.6F, 1.3F}, 3, 1);
    std::vector<Transform> roofs;
    Transform storey = At(Up * 6.0F);
    for (int count = 0; count < 5; ++count, storey = storey * At(Up * 4.0F, 0, 0.87F))
    {
        for (const Transform& turn : AllRound())
            side.places.push_back(storey * turn);
        roofs.push_back(storey * At(Up * 2.7F));
    }
    Shape ends;
    ends.AddBox(Ashlar, Up * 1.0F, {8, 10, 8});
    ends.AddLathe(Slate, storey.location + Up * 0.05F, 4, {{2.1, 0}, {0, 1.3}});
    AddFinial(ends, storey.location + Up, 4);
    return {{ends}, side, MakeRoof(Vec2(5.4F), Vec2(2.5F), 1.5F, roofs)};
}

Model MakeHouse()
{
    Shape house;
    house.AddBox(Ashlar, Up * 1.0F, {8.4F, 8, 6.4F});
    house.AddBox(Plaster, Up * 6.5F, {8, 3, 6});
    Part windows{.places = {At(Vec3(0)), At(Vec3(0), 180)}};
    for (const float x : {-2.4F, 0.0F, 2.4F})
        AddWindow(windows.shape, {x, 6.4F, 3}, {1.1F, 1.2F}, 2, 1);
    Shape end;
    AddWindow(end, {0, 6.4F, 4}, {2, 1.2F}, 3, 1);
    windows.shape.Add(end, At(Vec3(0), 90));
    return {{house}, windows, MakeRoof({5.3F, 4.3F}, {2.4F, 0}, 2.8F, {At(Up * 7.7F)})};
}

/// Rings of peaks, which the fog sets one behind the other, round an island in a lake.
Model MakeLandscape()
{
    Shape land;
    const Finish rock{Substance::Paint, {0.03F, 0.04F, 0.08F}};
    for (const Vec2 range : {Vec2(150, 8), Vec2(250, 17), Vec2(400, 36)})
        land.AddSheet(rock, Up, 150, 2, [&](float round, float up) {
            const float angle = round * 2 * Pi;
            float peak = 0;
            for (const float waves : {2.0F, 5.0F, 11.0F, 19.0F})
                peak += (1 - std::abs(std::sin(angle * waves + range.x * waves))) / std::sqrt(waves);
            const float reach = range.x + up * range.y * 2;
            return Vec3(reach * std::cos(angle), up * range.y * (0.2F + 0.55F * peak) - 3.5F, reach * std::sin(angle));
        });
    // Both leave a square hole for the courtyard.
    land.AddLathe({Substance::Paint, {0.04F, 0.055F, 0.03F}}, Vec3(0), 4, {{44, -2}, {39, -0.1}, {25.5, -0.1}});
    land.AddLathe({Substance::Water, Vec3(1)}, Up * -1.5F, 4, {{400, 0}, {40, 0}});
    return {{land}};
}
}

Kit MakeSkyline()
{
    return {{"Tower", MakeTower()},
            {"Chimney", MakeChimney()},
            {"Pagoda", MakePagoda()},
            {"House", MakeHouse()},
            {"Landscape", MakeLandscape()}};
}
}
