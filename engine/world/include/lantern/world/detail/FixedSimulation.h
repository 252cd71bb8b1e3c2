#pragma once

namespace lantern
{
/// What a world steps at its fixed rate. All calls come on the game thread, and each Kick gets one Join.
class WORLD_API FixedSimulation
{
public:
    virtual ~FixedSimulation() = default;

    /// Starts a step, and may return before it ends. Every move has been flushed.
    virtual void Kick(float stepSeconds) = 0;
    /// Waits for the step, hands its results to SceneComponent::SetSimulatedTransform, and dispatches its events.
    virtual void Join() = 0;
};
}
