#pragma once

#include <lantern/world/SceneComponent.h>

namespace lantern
{
/// Draws its world as seen along its Forward in every frame in which it is active: to a texture, or to a part of the
/// window over the players' views. Its world may be that of any game in the engine.
LN_CLASS()
class SCENE_API SceneViewComponent : public SceneComponent
{
    LN_BODY(SceneViewComponent)
public:
    /// Materials show it as the texture "/Engine/Targets/" and this name. With none, it draws to the window.
    LN_PROPERTY(Edit)
    Name target;
    /// Of the texture, in pixels.
    LN_PROPERTY(Edit, Min = 1, Max = 4096)
    int width = 512;
    LN_PROPERTY(Edit, Min = 1, Max = 4096)
    int height = 512;
    /// Its part of the window: left, top, right and bottom, each from 0 to 1.
    LN_PROPERTY(Edit, Min = 0, Max = 1)
    Vec4 area{0.7F, 0.05F, 0.97F, 0.32F};

    /// These four are as a CameraComponent's.
    LN_PROPERTY(Edit, Min = 1, Max = 170)
    float fieldOfView = 60;
    LN_PROPERTY(Edit, Min = 0.0001)
    float nearDistance = 0.1F;
    LN_PROPERTY(Edit, Min = 0.001)
    float farDistance = 5000;
    LN_PROPERTY(Edit, Min = 0)
    float exposure = 1;
};
}
