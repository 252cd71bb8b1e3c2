#include "Kit.h"
#include "Palette.h"

#include <lantern/core/Random.h>

#include <cmath>

namespace mason
{
namespace
{
/// 1.4 m across and 3.3 m tall with its cap.
Model MakePillar()
{
    Shape pillar;
    lantern::Random random(9);
    pillar.AddBox(Dressed.Shaded(0.6F), Up * 0.15F, {1.52F, 0.4F, 1.52F}, 0.05F);
    for (int course = 0; course < 5; ++course)
    {
        const float joint = course % 2 == 0 ? 0.18F : -0.18F;
        Shape stones;
        for (const float side : {-1.0F, 1.0F})
            stones.AddBox(Dressed.Shaded(random.Between(0.55F, 0.95F)), {(joint + side * 0.7F) / 2, 0, 0},
                          {0.7F - side * joint, 0.5F, 1.4F}, 0.018F);
        pillar.Add(stones, At(Up * (0.6F + course * 0.5F), course * 90));
    }
    pillar.AddBox(Dressed.Shaded(0.8F), Up * 2.92F, {1.56F, 0.18F, 1.56F}, 0.05F);
    pillar.AddBox(Dressed, Up * 3.15F, {1.8F, 0.3F, 1.8F}, 0.05F);
    return {{pillar}};
}

/// Edges a square of 6 m, barely above its origin, so that it needs no body.
Model MakeKerb()
{
    Part side{.places = AllRound()};
    lantern::Random random(1);
    for (int stone = 0; stone < 6; ++stone)
        side.shape.AddBox(Dressed.Shaded(random.Between(0.65F, 1)), {stone * 0.95F - 2.6F, -0.1F, 2.85F},
                          {0.95F, 0.26F, 0.45F}, 0.035F);
    return {side};
}

/// A metre cube of boards.
Model MakeCrate()
{
    Shape face;
    for (int board = 0; board < 4; ++board)
        face.AddBox(Pine.Shaded(0.62F + 0.1F * (board * 3 % 4)), {(board - 1.5F) * 0.2F, 0, 0.43F},
                    {0.185F, 0.8F, 0.05F});
    face.AddBox(Pine, {0, 0, 0.46F}, {1.1F, 0.12F, 0.05F}, 0, {0, 0, 45});
    Shape crate;
    crate.AddBox(Timber, Vec3(0), Vec3(0.84F));
    for (const Transform& turn : AllRound())
    {
        Shape side = face;
        side.AddBox(Pine, {0.435F, 0, 0.435F}, {0.12F, 0.8F, 0.12F});
        for (const float y : {-0.435F, 0.435F})
        {
            side.AddBox(Pine, {0, y, 0.435F}, {0.8F, 0.12F, 0.12F});
            side.AddBox(Indigo, {0.41F, y * 0.943F, 0.41F}, Vec3(0.18F));
        }
        crate.Add(side, turn);
    }
    for (const float pitch : {-90.0F, 90.0F})
        crate.Add(face, {.rotation = lantern::RotationFromDegrees({pitch, 0, 0})});
    return {{crate}};
}

/// Lies flat, with a raised rim and a square hole.
Model MakeCoin()
{
    Shape coin;
    coin.AddLathe(Brass, Vec3(0), 20,
                  {{0.26, -0.02}, {0.28, -0.05}, {0.33, -0.05}, {0.35, 0}, {0.33, 0.05}, {0.28, 0.05}, {0.26, 0.02}});
    for (const float side : {-1.0F, 1.0F})
        coin.AddSheet(Brass.Shaded(0.6F), Up * side, 16, 1, [&](float round, float out) {
            const Vec3 way(std::cos(round * 2 * Pi), 0, std::sin(round * 2 * Pi));
            return way * glm::mix(0.1F / std::max(std::abs(way.x), std::abs(way.z)), 0.28F, out) + Up * (0.02F * side);
        });
    coin.AddLathe(Brass, Vec3(0), 4, {{0.11, -0.045}, {0.17, -0.045}, {0.17, 0.045}, {0.11, 0.045}, {0.11, -0.045}});
    return {{coin}};
}

Model MakeFlask()
{
    Shape flask;
    flask.AddLathe({Substance::Paper, Vec3(1)}, Vec3(0), 12,
                   {{0, -0.5}, {0.3, -0.45}, {0.45, -0.2}, {0.38, 0.05}, {0.18, 0.2}, {0.26, 0.36}, {0.1, 0.56}});
    flask.AddLathe(Timber, Vec3(0), 8, {{0.1, 0.54}, {0.14, 0.7}, {0, 0.72}});
    return {{flask}};
}

/// A metre cube, which is scaled flat.
Model MakeLift()
{
    Shape lift;
    for (int board = 0; board < 7; ++board)
        lift.AddBox(Pine.Shaded(0.6F + 0.1F * (board * 3 % 4)), {(board - 3) * 0.13F, 0, 0}, {0.124F, 0.96F, 0.9F});
    Part rim{.places = AllRound()};
    rim.shape.AddBox(Brass, {0.03F, 0, 0.47F}, {0.94F, 1, 0.06F});
    return {{lift}, rim};
}

/// Hangs 3 m from its origin, and ends in a point.
Model MakeBanner()
{
    Shape banner;
    banner.AddSheet({Substance::Cloth, Vec3(1)}, Front, 4, 10, [](float across, float down) {
        return Vec3(across - 0.5F, -down * (3 - 0.8F * std::abs(across - 0.5F)), 0);
    });
    banner.AddBox(Brass, Vec3(0), {1.25F, 0.06F, 0.06F});
    banner.AddBox(Brass, {0, 0, -0.15F}, {0.04F, 0.04F, 0.3F});
    return {{banner}};
}

/// Hangs on four chains that reach the corners of the Forge.
Model MakeCrucible()
{
    Shape pot;
    pot.AddLathe(Iron, Vec3(0), 14, {{0, -1}, {0.6, -0.9}, {1.05, -0.45}, {1.15, -0.1}});
    pot.AddLathe(Fire, Vec3(0), 14, {{1.1, -0.1}, {1.1, 0.45}, {0, 0.5}});
    pot.AddLathe(Iron, Vec3(0), 14, {{1.1, 0.36}, {1.3, 0.42}, {1.3, 0.6}, {1.05, 0.6}});
    for (int bar = 0; bar < 14; ++bar)
        pot.AddBox(Iron, At(Vec3(0), bar * 360.0F / 14).TransformPoint({1.13F, 0.12F, 0}), {0.1F, 0.6F, 0.16F}, 0,
                   {0, bar * 360.0F / 14, 0});
    Part chain{.places = AllRound()};
    for (int link = 0; link < 50; ++link)
    {
        const auto locate = [](float out) {
            return Vec3(0.9F + 17.6F * out, 0.5F + out * (3.6F * out - 1.8F), 0.9F + 17.6F * out);
        };
        const float radius = link % 2 == 0 ? 0.09F : 0.045F;
        chain.shape.AddTube(Iron, 4, 1, Vec2(radius), [&](float share) { return locate((link + share) / 50); });
    }
    return {{pot}, chain};
}
}

Kit MakeProps()
{
    return {{"Pillar", MakePillar()}, {"Kerb", MakeKerb()}, {"Crate", MakeCrate()},   {"Coin", MakeCoin()},
            {"Flask", MakeFlask()},   {"Lift", MakeLift()}, {"Banner", MakeBanner()}, {"Crucible", MakeCrucible()}};
}
}
