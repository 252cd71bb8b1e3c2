#pragma once

#include <lantern/gameplay/detail/CameraStage.h>
#include <lantern/world/ActorComponent.h>

namespace lantern::detail
{
/// A component that places its actor once everything that it may stand on has moved, and before the cameras.
LN_CLASS(Abstract)
class GAMEPLAY_API LateMover : public ActorComponent
{
    LN_BODY(LateMover)
private:
    friend struct CameraStage;
    virtual void PlaceForFrame() = 0;
};
}
