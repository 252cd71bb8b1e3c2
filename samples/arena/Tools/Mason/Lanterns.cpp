#include "Joinery.h"
#include "Kit.h"
#include "Palette.h"

#include <lantern/core/Random.h>

#include <cmath>

namespace mason
{
namespace
{
/// A metre across, about its middle.
Shape MakePaperLantern(const Finish& paper, int sides)
{
    Shape shape;
    std::vector<Vec2> profile;
    const int rings = sides / 2;
    for (int ring = 0; ring <= rings; ++ring)
    {
        const float angle = 2.3F * ring / rings - 1.15F;
        profile.emplace_back(0.5F * std::cos(angle), 0.5F * std::sin(angle));
    }
    shape.AddLathe(paper, Vec3(0), sides, profile);
    shape.AddLathe(Timber, Vec3(0), sides, {{0.22, 0.44}, {0.21, 0.53}, {0.015, 0.55}, {0.015, 0.9}});
    shape.AddLathe(Lacquer, Vec3(0), sides, {{0.05, -0.92}, {0.015, -0.55}, {0.21, -0.53}, {0.22, -0.44}});
    return shape;
}

/// About its flame.
Shape MakeIronLantern()
{
    Shape shape;
    shape.AddLathe(CreamPaper, Vec3(0), 6, {{0.14, -0.22}, {0.21, 0.18}});
    shape.AddLathe(Iron, Vec3(0), 6, {{0, -0.38}, {0.06, -0.28}, {0.17, -0.25}, {0.16, -0.21}});
    shape.AddLathe(Iron, Vec3(0), 6, {{0.2, 0.17}, {0.32, 0.16}, {0.11, 0.31}, {0.02, 0.48}});
    for (int side = 0; side < 6; ++side)
        shape.AddTube(Iron, 3, 1, Vec2(0.02F), [&](float up) {
            const float angle = Pi * (side + 0.5F) / 3;
            const float reach = 0.145F + 0.07F * up;
            return Vec3(reach * std::cos(angle), up * 0.4F - 0.22F, reach * std::sin(angle));
        });
    return shape;
}

/// Its wall is 0.8 m behind it.
Model MakeWallLantern()
{
    Shape shape = MakeIronLantern();
    shape.AddBox(Iron, {0, 0.5F, -0.35F}, {0.05F, 0.05F, 0.9F});
    shape.AddBox(Iron, {0, 0.25F, -0.78F}, {0.12F, 0.75F, 0.04F});
    shape.AddTube(Iron, 4, 5, Vec2(0.02F), [](float share) {
        return Vec3(0, 0.5F * std::sin(share * Pi / 2), -0.25F - 0.53F * std::cos(share * Pi / 2));
    });
    return {{shape}};
}

/// A rope that sags along X and ends `rise` higher, hung with lanterns.
Model MakeGarland(float length, float rise, float sag, int count)
{
    const auto locate = [&](float share) {
        return Vec3(length * share, rise * share - 4 * sag * share * (1 - share), 0);
    };
    Model model{{MakePaperLantern(AmberPaper, 10), {}},
                {MakePaperLantern(CreamPaper, 10), {}},
                {MakePaperLantern(RedPaper, 10), {}},
                {}};
    model.back().shape.AddTube(Timber, 3, 16, Vec2(0.02F), locate);
    lantern::Random random(count);
    for (int index = 0; index < count; ++index)
    {
        const float size = random.Between(0.42F, 0.6F);
        Transform place = At(locate((index + 1.4F) / (count + 1.4F)) - Up * (0.9F * size), 0, size);
        place.scale.x = place.scale.z = size * (index % 3 == 1 ? 0.72F : 1);
        model[index % 3].places.push_back(place);
    }
    return model;
}

Model MakeSkyLanterns()
{
    Part swarm{.places = {}};
    swarm.shape.AddLathe(AmberPaper, Vec3(0), 7, {{0, -0.5}, {0.24, -0.5}, {0.4, 0.2}, {0.3, 0.45}, {0, 0.55}});
    lantern::Random random(11);
    for (int index = 0; index < 36; ++index)
    {
        // They spread and drift as they rise.
        const float up = random.Between(0, 1);
        const Vec3 scatter{random.Between(-1, 1), 0, random.Between(-1, 1)};
        swarm.places.push_back(
            At(Vec3(up * up * 22, up * 26, 0) + scatter * (7 + 14 * up), 0, random.Between(0.5F, 0.9F)));
    }
    return {swarm};
}

Model MakeFloatingLantern()
{
    Shape shape;
    shape.AddBox(Timber, Vec3(0), {0.42F, 0.06F, 0.42F});
    shape.AddLathe(CreamPaper, Vec3(0), 4, {{0.19, 0.03}, {0.23, 0.36}, {0, 0.3}});
    return {{shape}};
}

/// Its flame is 1.3 m up.
Model MakeStoneLantern()
{
    Shape shape;
    shape.AddBox(Dressed.Shaded(0.7F), Up * 0.08F, {0.62F, 0.22F, 0.62F}, 0.04F);
    shape.AddLathe(Dressed, Vec3(0), 6, {{0.26, 0.18}, {0.16, 0.32}, {0.15, 0.85}, {0.36, 1}, {0.36, 1.08}, {0, 1.08}});
    shape.AddLathe(CreamPaper, Vec3(0), 6, {{0.24, 1.08}, {0.24, 1.5}});
    for (int side = 0; side < 6; ++side)
        shape.AddBox(Timber, At(Vec3(0), side * 60 + 30).TransformPoint({0.24F, 1.29F, 0}), {0.05F, 0.42F, 0.05F});
    shape.AddLathe(Indigo, Vec3(0), 6, {{0.2, 1.48}, {0.52, 1.5}, {0.52, 1.55}, {0.22, 1.66}, {0.05, 1.86}});
    AddFinial(shape, Up * 1.85F, 0.4F);
    return {{shape}};
}

Model MakeBrazier()
{
    Shape bowl;
    bowl.AddLathe(Iron, Vec3(0), 10, {{0.36, 0}, {0.12, 0.12}, {0.12, 0.24}, {0.5, 0.42}, {0.62, 0.62}, {0.54, 0.6}});
    bowl.AddLathe(Fire, Vec3(0), 10, {{0.55, 0.58}, {0.3, 0.7}, {0, 0.74}});
    for (int bar = 0; bar < 10; ++bar)
        bowl.AddTube(Iron, 3, 2, {0.04F, 0.015F}, [&](float up) {
            return At(Vec3(0), bar * 36).TransformPoint({0.58F + 0.12F * up * up, 0.55F + 0.38F * up, 0});
        });
    return {{bowl}};
}
}

Kit MakeLanterns()
{
    return {{"PaperLantern", {{MakePaperLantern(AmberPaper, 20)}}},
            {"WallLantern", MakeWallLantern()},
            {"Garland", MakeGarland(26, 2, 1.7F, 15)},
            {"SkyLanterns", MakeSkyLanterns()},
            {"FloatingLantern", MakeFloatingLantern()},
            {"StoneLantern", MakeStoneLantern()},
            {"Brazier", MakeBrazier()}};
}
}
