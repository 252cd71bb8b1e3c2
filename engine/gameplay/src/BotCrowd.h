#pragma once

#include <lantern/core/Lifetime.h>
#include <lantern/gameplay/Pawn.h>
#include <lantern/navigation/detail/Crowd.h>

namespace lantern
{
class NavigationScene;

/// What an AIController's move has while it goes by the navmesh.
struct AIController::Path
{
    navigation::Route route;
    /// The NavigationScene's when the route failed, perhaps only on a mesh that was out of date.
    std::optional<std::uint64_t> failedMark;
    bool wasRetried = false;
    std::optional<MoveResult> result;
};

/// Steers all of a world's bots that follow paths. It runs before each fixed step, so frame rates change no way.
class BotCrowd
{
public:
    /// Has it run for this frame's steps. The first call in a world makes it.
    static void Wake(World& world);

    explicit BotCrowd(World& world);

private:
    void Step(float dt);
    void Gather(Pawn& pawn);
    void Judge(AIController& bot);

    World& world_;
    NavigationScene& scene_;
    navigation::Crowd crowd_;
    std::vector<navigation::Agent> agents_;
    std::vector<std::pair<AIController*, std::size_t>> bots_; ///< Each with the index of its agent.
    bool isAwake_ = false;
    Lifetime lifetime_;
};
}
