#pragma once

#include <lantern/world/SceneComponent.h>

namespace lantern
{
/// Shines every way from its place while it is active. It throws no shadow.
LN_CLASS()
class SCENE_API PointLightComponent : public SceneComponent
{
    LN_BODY(PointLightComponent)
public:
    LN_PROPERTY(Edit, Min = 0)
    Color color;
    /// At pi, a white surface that faces it from 1 m away is fully lit. That falls with the square of the distance.
    LN_PROPERTY(Edit, Min = 0)
    float intensity = 10;
    /// In metres. Its light fades to nothing here, and costs nothing beyond.
    LN_PROPERTY(Edit, Min = 0)
    float range = 10;
};

/// Shines in a cone along Forward.
LN_CLASS()
class SCENE_API SpotLightComponent : public PointLightComponent
{
    LN_BODY(SpotLightComponent)
public:
    /// In degrees from the axis. Its light fades out between the two.
    LN_PROPERTY(Edit, Min = 0, Max = 90)
    float innerAngle = 20;
    LN_PROPERTY(Edit, Min = 0, Max = 90)
    float outerAngle = 30;
};
}
