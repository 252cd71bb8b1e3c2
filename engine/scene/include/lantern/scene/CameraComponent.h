#pragma once

#include <lantern/world/SceneComponent.h>

namespace lantern
{
/// A point of view, which looks along Forward.
struct CameraView
{
    Vec3 location{0};
    Quat rotation{1, 0, 0, 0};
    float fieldOfView = 60; ///< In degrees, from the picture's bottom to its top.
    float nearDistance = 0.1F;
    float farDistance = 5000;
    float exposure = 1;
};

/// A player sees through the first active camera of the view target.
LN_CLASS()
class SCENE_API CameraComponent : public SceneComponent
{
    LN_BODY(CameraComponent)
public:
    [[nodiscard]] CameraView GetView() const
    {
        const Transform place = GetDrawnTransform();
        return {place.location, place.rotation, fieldOfView, nearDistance, farDistance, exposure};
    }

    /// In degrees, from the picture's bottom to its top.
    LN_PROPERTY(Edit, Min = 1, Max = 170)
    float fieldOfView = 60;
    LN_PROPERTY(Edit, Min = 0.0001)
    float nearDistance = 0.1F;
    /// What lies further off is not drawn.
    LN_PROPERTY(Edit, Min = 0.001)
    float farDistance = 5000;
    /// Multiplies all the light that it sees.
    LN_PROPERTY(Edit, Min = 0)
    float exposure = 1;
};
}
