#include "Plaza.h"

namespace lantern::bench
{
Plaza::Plaza(int rows, int columns)
{
    constexpr float Side = 24;
    constexpr int Stairs = 6;
    constexpr float Rise = 0.2F;
    constexpr float Tread = 0.4F;
    boxes.push_back({{-2, -1, -2}, Vec3(columns, 0, rows) * Side + Vec3(2, 0, 2)});
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
        {
            const Vec3 corner = Vec3(column, 0, row) * Side;
            for (int stair = 0; stair < Stairs; ++stair)
            {
                const auto level = static_cast<float>(stair);
                boxes.push_back({corner + Vec3(6 + level * Tread, level * Rise, 8),
                                 corner + Vec3(18 - level * Tread, (level + 1) * Rise, 16)});
            }
            boxes.push_back({corner + Vec3(8, 0, 19), corner + Vec3(16, 2.5F, 19.5F)});
            goals.push_back(corner + Vec3(12, Stairs * Rise, 12));
            goals.push_back(corner + Vec3(2, 0, 22));
            for (int place = 0; place < StartsPerSquare; ++place)
                starts.push_back(corner + Vec3(place % 8 * 3 + 1, 0, place / 8 * 2 + 1));
        }
}
}
