#include "Joinery.h"

#include "Palette.h"

#include <cmath>

namespace mason
{
Part MakeRoof(Vec2 eaves, Vec2 ridge, float height, const std::vector<Transform>& places)
{
    // Half of it, which is then placed twice.
    Part half{.places = {}};
    const float curl = 0.2F * std::min(eaves.x, eaves.y);
    for (const bool isEnd : {false, true})
    {
        const auto locate = [&](float along, float up) {
            const float side = std::sin((along - 0.5F) * Pi);
            const Vec2 reach = glm::mix(eaves, ridge, up);
            const float rise = height * up * (0.35F + 0.65F * up) + curl * std::pow(side * side * (1 - up), 2.0F);
            return isEnd ? Vec3(reach.x, rise, -side * reach.y) : Vec3(side * reach.x, rise, reach.y);
        };
        const Vec3 thickness = Up * 0.16F;
        half.shape.AddSheet(Slate, Up, 8, 4, locate);
        half.shape.AddSheet(Lacquer.Shaded(0.6F), -Up, 8, 2,
                            [&](float along, float up) { return locate(along, up * 0.6F) - thickness; });
        half.shape.AddSheet(Timber, isEnd ? lantern::Right : Front, 8, 1,
                            [&](float along, float down) { return locate(along, 0) - thickness * down; });
        half.shape.AddTube(Indigo, 4, 5, {0.08F, 0.13F}, [&](float up) { return locate(1, up * 1.08F - 0.08F); });
    }
    if (ridge.y == 0 && ridge.x > 0)
        half.shape.AddTube(Indigo, 4, 6, {0.14F, 0.1F}, [&](float share) {
            const float along = std::sin(share * Pi / 2);
            return Vec3(along * (ridge.x + 0.4F), height + 0.05F + 0.35F * std::pow(along, 12.0F), 0);
        });
    for (const Transform& place : places)
        half.places.append_range(std::vector{place, place * At(Vec3(0), 180)});
    return half;
}

void AddWindow(Shape& shape, const Vec3& middle, Vec2 size, int columns, int rows)
{
    const auto addBoard = [&](const Finish& finish, const Vec3& at, Vec2 board) {
        const Vec3 across(board.x / 2, 0, 0);
        const Vec3 up(0, board.y / 2, 0);
        shape.AddFace(finish, Front, {at - across - up, at + across - up, at + across + up, at - across + up});
    };
    shape.AddBox(Timber, middle, {size + 0.24F, 0.12F});
    addBoard(Window, middle + Front * 0.07F, size);
    for (int column = 1; column < columns; ++column)
        addBoard(Timber, middle + Vec3(size.x * column / columns - size.x / 2, 0, 0.09F), {0.06F, size.y});
    for (int row = 1; row < rows; ++row)
        addBoard(Timber, middle + Vec3(0, size.y * row / rows - size.y / 2, 0.09F), {size.x, 0.05F});
}

void AddFinial(Shape& shape, const Vec3& foot, float height)
{
    Shape finial;
    finial.AddLathe(Brass, Vec3(0), 7,
                    {{0.14, -0.1}, {0.05, 0.12}, {0.13, 0.24}, {0.04, 0.36}, {0.08, 0.46}, {0.025, 0.56}, {0, 1}});
    shape.Add(finial, At(foot, 0, height));
}
}
