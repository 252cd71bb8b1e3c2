#include "src/ContextServices.h"
#include "src/debug/DebugShapes.h"

#include <lantern/core/Log.h>
#include <lantern/world/World.h>

#include <cmath>

namespace lantern
{
namespace
{
void DrawShape(const Object& context, float seconds, FunctionRef<void(std::vector<DebugLine>&)> addLines)
{
    const Services& services = GetContextServices(context);
    auto* draw = services.Find<DebugDraw>();
    if (!draw)
        return;
    std::vector<DebugLine> shape;
    addLines(shape);
    services.Get<World>().Defer([draw, seconds, shape = std::move(shape)] { draw->Add(shape, seconds); });
}
}

void DebugDraw::Add(const std::vector<DebugLine>& shape, float seconds)
{
    if (entries_.size() + shape.size() > MaxLines)
    {
        if (!std::exchange(hasWarned_, true))
            LogWarning("A world has reached its limit of {} debug lines, and more are left out", MaxLines);
        return;
    }
    for (const DebugLine& line : shape)
        if (std::isfinite(glm::length(line.from) + glm::length(line.to)))
            entries_.push_back({line, seconds > 0 ? seconds : 0});
}

void DebugDraw::TakeLines(float dt, std::vector<DebugLine>& lines)
{
    for (Entry& entry : entries_)
    {
        lines.push_back(entry.line);
        entry.secondsLeft -= dt;
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.secondsLeft <= 0; });
}

void DrawDebugLine(const Object& context, const Vec3& from, const Vec3& to, Color color, float seconds)
{
    DrawShape(context, seconds, [&](std::vector<DebugLine>& lines) { lines.push_back({from, to, color}); });
}

void DrawDebugArrow(const Object& context, const Vec3& from, const Vec3& to, Color color, float seconds)
{
    DrawShape(context, seconds, [&](std::vector<DebugLine>& lines) { AddArrowLines(from, to, color, lines); });
}

void DrawDebugBox(const Object& context, const Transform& box, Color color, float seconds)
{
    DrawShape(context, seconds, [&](std::vector<DebugLine>& lines) { AddBoxLines(box, color, lines); });
}

void DrawDebugSphere(const Object& context, const Vec3& center, float radius, Color color, float seconds)
{
    DrawDebugCapsule(context, center, center, radius, color, seconds);
}

void DrawDebugCapsule(const Object& context, const Vec3& from, const Vec3& to, float radius, Color color, float seconds)
{
    DrawShape(context, seconds,
              [&](std::vector<DebugLine>& lines) { AddCapsuleLines(from, to, radius, color, lines); });
}
}
