#pragma once

#include <lantern/scene/BodyComponent.h>
#include <lantern/world/Actor.h>

#include <optional>

namespace lantern
{
/// A metre cube, to be scaled, that goes to and fro and carries what rests on it. Its components are Body and Mesh.
LN_CLASS()
class GAMEPLAYEXTRAS_API MovingPlatform : public Actor
{
    LN_BODY(MovingPlatform)
public:
    MovingPlatform();

    /// From where it begins play to the far end, along the world's axes.
    LN_PROPERTY(Edit)
    Vec3 travel{0, 3, 0};
    /// For one way. It eases in and out.
    LN_PROPERTY(Edit, Min = 0.1)
    float travelSeconds = 3;
    /// At each end, the first before it sets off.
    LN_PROPERTY(Edit, Min = 0)
    float waitSeconds = 1;
    /// Off, it stops where it is.
    LN_PROPERTY(Edit)
    bool isRunning = true;

private:
    /// Early, so that its riders read this step's velocity.
    LN_TICK(Fixed = High)
    void Drive(float dt);

    Handle<BodyComponent> body_;
    std::optional<Vec3> start_;
    double clock_ = 0;
};
}
