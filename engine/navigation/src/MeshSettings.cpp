#include <lantern/navigation/detail/MeshSettings.h>

#include <bit>
#include <tuple>

namespace lantern::navigation
{
namespace
{
Result<> CheckRange(std::string_view name, float value, float min, float max, std::string_view why = "")
{
    if (value >= min && value <= max)
        return {};
    return BadInput("{} is {}, and must be from {:g} to {:g}{}", name, value, min, max, why);
}
}

Result<> MeshSettings::Check() const
{
    LN_TRY(CheckRange("CellSize", cellSize, 0.01F, 10));
    LN_TRY(CheckRange("CellHeight", cellHeight, 0.002F, 10));
    LN_TRY(CheckRange("AgentRadius", agentRadius, 0, 32 * cellSize, ", which is 32 times CellSize"));
    // Recast counts the room above a floor in one byte.
    LN_TRY(CheckRange("AgentHeight", agentHeight, 3 * cellHeight, 160 * cellHeight, ": 3 to 160 times CellHeight"));
    LN_TRY(CheckRange("StepHeight", stepHeight, 0, agentHeight / 2, ", which is half of AgentHeight"));
    LN_TRY(CheckRange("MaxSlopeDegrees", maxSlopeDegrees, 0, 85));
    LN_TRY(CheckRange("MaxTiles", static_cast<float>(maxTiles), 1, 32768));
    for (int axis = 0; axis < 3; ++axis)
    {
        LN_TRY(CheckRange("a part of AreaMin", area.min[axis], -WorldLimit, WorldLimit));
        LN_TRY(CheckRange("a part of AreaMax", area.max[axis], area.min[axis], WorldLimit));
    }
    return {};
}

int MeshSettings::GetMaxPolygonsPerTile() const
{
    return static_cast<int>((1U << 22U) / std::bit_ceil(static_cast<unsigned>(std::max(maxTiles, 256))));
}

bool MeshSettings::operator==(const MeshSettings& other) const
{
    const auto tie = [](const MeshSettings& each) {
        return std::tie(each.agentRadius, each.agentHeight, each.stepHeight, each.maxSlopeDegrees, each.cellSize,
                        each.cellHeight, each.maxTiles, each.area.min, each.area.max);
    };
    return tie(*this) == tie(other);
}
}
