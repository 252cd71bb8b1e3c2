#pragma once

#include <lantern/navigation/detail/NavMesh.h>

#include <string>

namespace lantern
{
class TaskPool;
}

namespace lantern::navigation
{
enum class RouteStatus : std::uint8_t
{
    Planning, ///< It has no way to follow yet.
    Following,
    Arrived,
    Failed,
};

/// One agent's way to its goal. A Crowd plans it, and plans again when the goal moves, the mesh changes or the agent
/// is pushed off it.
class NAVIGATION_API Route
{
public:
    Route();
    ~Route();
    Route(const Route&) = delete;
    Route& operator=(const Route&) = delete;

    /// It arrives within that radius of the goal with no corner between, or else at the mesh's nearest point.
    /// The goal may be off the mesh by that radius more than other points may.
    void SetGoal(const Vec3& goal, float acceptanceRadius);
    /// Starts again, also after it has arrived or failed.
    void Restart();

    [[nodiscard]] RouteStatus GetStatus() const;
    /// Why it last failed.
    [[nodiscard]] const std::string& GetFailure() const;
    /// For how long its agent has had a way, and not got further along it.
    [[nodiscard]] float GetStalledSeconds() const;

    class State;

private:
    friend class Crowd;
    std::unique_ptr<State> state_;
};

/// Someone on foot, for one step of a Crowd.
struct Agent
{
    Vec3 feet{0};
    Vec3 velocity{0};
    float radius = 0.34F;
    float height = 1.76F;
    float maxSpeed = 6;
    float braking = 12;             ///< The deceleration that it counts on before a corner or its goal.
    Route* route = nullptr;         ///< Without one it is only avoided. No two agents share one.
    std::uint64_t id = 0;           ///< For `approachedId`.
    std::uint64_t approachedId = 0; ///< Someone whom it does not avoid. 0 is nobody.
    Vec3 wantedVelocity{0};         ///< The result: level, and no faster than maxSpeed.
};

/// Tells agents how to follow their routes and keep clear of each other. It moves nobody.
class NAVIGATION_API Crowd
{
public:
    /// Further agents follow their routes, but nobody avoids them.
    static constexpr int MaxAvoidedAgents = 65000;

    /// The pool must outlive it.
    explicit Crowd(TaskPool& pool);
    ~Crowd();
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;

    /// Gives the same at any worker count. When many routes need a plan, those that have waited longest get one.
    void Steer(const NavMesh& mesh, std::span<Agent> agents, float dt);

private:
    struct State;
    std::unique_ptr<State> state_;
};
}
