#pragma once

#include <lantern/core/TaskPool.h>
#include <lantern/physics/detail/Runtime.h>
#include <lantern/physics/detail/Simulation.h>
#include <lantern/physics/detail/StepThread.h>

#include <gmock/gmock.h>

namespace lantern::physics
{
inline constexpr float StepSeconds = 1.F / 60;

MATCHER_P2(IsNear, expected, tolerance, "")
{
    *result_listener << Format("({}, {}, {})", arg.x, arg.y, arg.z);
    return glm::distance(arg, expected) <= tolerance;
}

struct Rig
{
    explicit Rig(int workers = 1, const SimulationSettings& settings = {}) : pool(workers), simulation(thread, settings)
    {
    }

    /// Its top is at height 0.
    BodyId AddFloor() { return Add({.shape = Shape::Box({200, 1, 200}).value()}, {0, -0.5F, 0}); }
    /// A cube of 1 m, unless the settings have a shape.
    BodyId Add(BodySettings settings, const Vec3& location)
    {
        if (settings.shape.IsEmpty())
            settings.shape = cube;
        return simulation.AddBody(settings, {location}).value();
    }
    BodyId Drop(const Vec3& location) { return Add({.motion = Motion::Dynamic}, location); }

    /// Returns the hits and overlaps of all the steps.
    StepEvents Step(int count = 1)
    {
        StepEvents all;
        for (; count > 0; --count)
        {
            simulation.Kick(StepSeconds);
            EXPECT_TRUE(simulation.Join());
            const StepEvents& events = simulation.GetEvents();
            all.hits.append_range(events.hits);
            all.begunOverlaps.append_range(events.begunOverlaps);
            all.endedOverlaps.append_range(events.endedOverlaps);
        }
        return all;
    }
    [[nodiscard]] Vec3 Locate(BodyId body) const { return simulation.GetPose(body).location; }

    std::unique_ptr<Runtime> runtime = Runtime::Start().value();
    TaskPool pool;
    StepThread thread{pool};
    Simulation simulation;
    Shape cube = Shape::Box(Vec3(1)).value();
};

struct SimulationFixture : testing::Test, Rig
{
};
}
