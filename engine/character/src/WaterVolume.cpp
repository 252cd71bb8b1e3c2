#include <lantern/character/WaterVolume.h>
#include <lantern/world/World.h>

namespace lantern
{
namespace
{
struct Waters
{
    std::vector<const WaterVolume*> volumes;
};
}

std::optional<float> WaterVolume::FindSurface(const World& world, const Vec3& point)
{
    const auto* waters = world.GetWorldServices().Find<Waters>();
    if (!waters)
        return std::nullopt;
    std::optional<float> surface;
    for (const WaterVolume* volume : waters->volumes)
    {
        const Transform place = volume->GetTransform();
        const Vec3 half = glm::abs(place.scale) / 2.0F;
        if (glm::all(glm::lessThanEqual(glm::abs(glm::conjugate(place.rotation) * (point - place.location)), half)))
            surface = std::max(surface.value_or(point.y), place.location.y + half.y);
    }
    // More water may lie on top of this.
    constexpr float Seam = 0.01F;
    if (const float above = surface.value_or(point.y) + Seam; surface > point.y && above > *surface)
        return FindSurface(world, {point.x, above, point.z}).value_or(*surface);
    return surface;
}

void WaterVolume::OnFrameworkPostInitialize()
{
    auto* waters = GetServices().Find<Waters>();
    (waters ? *waters : GetWorld().AddService<Waters>()).volumes.push_back(this);
}

void WaterVolume::OnFrameworkTearDown()
{
    if (auto* waters = GetServices().Find<Waters>())
        std::erase(waters->volumes, this);
}
}
