#pragma once

#include "PhysicsFixture.h"

#include <lantern/assets/detail/CookedModel.h>
#include <lantern/core/Log.h>
#include <lantern/scene/SkeletalMeshComponent.h>

namespace lantern
{
/// A root, an arm 1 m above it, and a hand 1 m to the arm's right. Most clips slide the arm, so that its place tells
/// the time and the weights.
inline Model MakeRobot()
{
    Model model{.materials = {{}}};
    model.rig.joints = {{"root"}, {"Arm", 0, {.location = Up}}, {"Hand", 1, {.location = Right}}};
    const auto slide = [&](Name name, float seconds, const Vec3& from, const Vec3& to) {
        model.rig.clips.push_back(
            {name, seconds, {{.joint = 1, .times = {0, seconds}, .values = {Vec4(from, 0), Vec4(to, 0)}}}});
    };
    slide("Idle", 2, Vec3(0), Vec3(0));
    slide("Walk", 1, Vec3(0), {1, 0, 0});
    slide("Run", 0.5F, Vec3(0), {0, 1, 0});
    slide("Wave", 1, {0, 0, 2}, {0, 0, 2});
    slide("Snap", 0, Vec3(5), Vec3(5));

    // The root goes 4 m along +Z and 1 m up, and spins once on the way.
    Channel spin{.property = Channel::Property::Rotation};
    for (const float quarter : {0.F, 1.F, 2.F, 3.F, 4.F})
    {
        spin.times.push_back(quarter / 2);
        spin.values.emplace_back(0, std::sin(quarter * Pi / 4), 0, std::cos(quarter * Pi / 4));
    }
    model.rig.clips.push_back({"Whirl", 2, {{.times = {0, 2}, .values = {Vec4(0), {0, 1, 4, 0}}}, spin}});
    return model;
}

inline constexpr std::string_view RobotMachine = R"({
"FormatVersion": 1,
"Start": "Move",
"States": {
  "Greet": {"Clip": "Wave", "Loops": false},
  "Move": {"Blend": "Speed", "Clips": {"Idle": 0, "Run": 6, "Walk": 2}, "MatchesSpeed": true}},
"Transitions": [
  {"From": "Move", "To": "Greet", "When": ["IsFriendly", "Speed <= 1"], "Fade": 0.5},
  {"From": "Greet", "To": "Move", "AtEnd": true, "Fade": 0}],
"Events": {
  "Walk": [{"Name": "Left", "Time": 0}, {"Name": "Right", "Time": 0.5}],
  "Run": [{"Name": "Left", "Time": 0}, {"Name": "Right", "Time": 0.25}],
  "Wave": [{"Name": "End", "Time": 1}, {"Name": "Start", "Time": 0}, {"Name": "Middle", "Time": 0.5}],
  "Snap": {"Name": "Click", "Time": 0}}
})";

/// A world that draws nothing, as a server's.
struct AnimationFixture : PhysicsFixture
{
    AnimationFixture()
    {
        EXPECT_TRUE(WriteFile(folder / "Intermediates/Cooked/Game/Robot.glb.lmodel", WriteCookedModel(MakeRobot())));
        EXPECT_TRUE(WriteFile(folder / "Content/Robot.lanim", RobotMachine));
    }

    SkeletalMeshComponent& SpawnMesh(SoftAssetPath machine = "/Game/Robot", AssetPath model = "/Game/Robot.glb")
    {
        Start();
        auto& mesh = world.SpawnActor<Actor>()->AddComponent<SkeletalMeshComponent>("Mesh");
        mesh.SetModel(model);
        mesh.SetStateMachine(machine);
        return mesh;
    }

    /// Frames of only the stage that animates.
    void Animate(int frames = 1, float dt = World::FixedStepSeconds)
    {
        for (; frames > 0; --frames)
        {
            driver.BeginFrame(dt);
            driver.RunStage(TickStage::PostPhysics);
        }
    }

    void Listen(SkeletalMeshComponent& mesh)
    {
        mesh.onEvent.Add(mesh, [this](const AnimationEvent& event) { heard.emplace_back(event.name.GetText()); });
        mesh.onOneShotEnded.Add(mesh, [this](Name clip, bool isFinished) {
            heard.push_back(Format("{} {}", clip, isFinished ? "finished" : "stopped"));
        });
    }

    static Vec3 Locate(const SkeletalMeshComponent& mesh, Name joint = "Arm")
    {
        return mesh.GetJointTransform(joint).value().location;
    }

    std::vector<std::string> heard;
    std::vector<std::string> complaints;
    LogListener complaintListener{[this](LogLevel level, std::string_view line) {
        if (level >= LogLevel::Warning)
            complaints.emplace_back(line);
    }};
};
}
