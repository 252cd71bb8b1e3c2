#include "src/figure/Sculptor.h"

#include "src/figure/Figure.h"

#include <lantern/assets/detail/Pose.h>

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <cmath>

namespace lantern::figure
{
VertexWeights Sculptor::Weigh(float y) const
{
    std::vector<std::pair<float, std::uint16_t>> shares{{1, bones.front()}};
    const float direction = GetRestLocation(bones.back()).y > GetRestLocation(bones.front()).y ? 1 : -1;
    for (const int bone : std::span(bones).subspan(1))
    {
        const float beyond = (y - GetRestLocation(bone).y) * direction;
        const float taken = shares.back().first * glm::smoothstep(-blendHeight, blendHeight, beyond);
        shares.back().first -= taken;
        shares.emplace_back(taken, bone);
    }
    return PackWeights(shares);
}

void Sculptor::AddSurface(int rings, int segments, FunctionRef<Vec3(Vec2, float)> getPoint) const
{
    const auto getPointAt = [&](float angle, float down) { return getPoint({std::sin(angle), std::cos(angle)}, down); };
    const std::uint32_t first = mesh.vertices.size();
    for (int ring = 0; ring <= rings; ++ring)
        for (int segment = 0; segment < segments; ++segment)
        {
            const float angle = 2 * Pi * segment / segments;
            const float down = static_cast<float>(ring) / rings;
            // The normal is taken just beside a pole, where there is still a way round.
            constexpr float Step = 0.01F;
            const float near = std::clamp(down, 2 * Step, 1 - 2 * Step);
            const Vec3 around = glm::normalize(getPointAt(angle + Step, near) - getPointAt(angle - Step, near));
            const Vec3 along = getPointAt(angle, near + Step) - getPointAt(angle, near - Step);
            const Vec3 point = getPointAt(angle, down);
            mesh.vertices.push_back({point, glm::normalize(glm::cross(along, around)), Vec4(around, 1), Vec2(0),
                                     Vec2(0), glm::packUnorm4x8({color, 1})});
            mesh.weights.push_back(Weigh(point.y));
            mesh.bounds.Add(point);
        }

    for (int ring = 0; ring < rings; ++ring)
        for (int segment = 0; segment < segments; ++segment)
        {
            const std::uint32_t here = first + ring * segments + segment;
            const std::uint32_t next = first + ring * segments + (segment + 1) % segments;
            if (ring + 1 < rings)
                mesh.indices.insert(mesh.indices.end(), {here, here + segments, next + segments});
            if (ring > 0)
                mesh.indices.insert(mesh.indices.end(), {here, next + segments, next});
        }
}

void Sculptor::AddLoft(const std::vector<Section>& sections, int segments) const
{
    const int last = static_cast<int>(sections.size()) - 1;
    AddSurface(last * 2, segments, [&](Vec2 outwards, float down) {
        const auto getPoint = [&](int index) {
            const Section& cut = sections[std::clamp(index, 0, last)];
            return Vec3(cut.x + outwards.x * cut.halfWidth, cut.y, cut.z + outwards.y * cut.halfDepth);
        };
        // A Catmull-Rom curve.
        const int index = std::min(static_cast<int>(down * last), last - 1);
        const float t = down * last - index;
        const Vec3 slopes =
            (getPoint(index + 1) - getPoint(index - 1)) * (1 - t) - (getPoint(index + 2) - getPoint(index)) * t;
        return glm::mix(getPoint(index), getPoint(index + 1), t * t * (3 - 2 * t)) + slopes * (t * (1 - t) / 2);
    });
}

void Sculptor::AddBlob(const Transform& place, float roundness, int segments) const
{
    AddSurface(segments * 2 / 3, segments, [&](Vec2 outwards, float down) {
        const Vec3 direction = Vec3(outwards.x, 0, outwards.y) * std::sin(down * Pi) + Up * std::cos(down * Pi);
        const Vec3 powers = glm::pow(glm::abs(direction), Vec3(2 / roundness));
        return place.TransformPoint(direction / std::pow(powers.x + powers.y + powers.z, roundness / 2));
    });
}
}
