#pragma once

#include <lantern/gameplay/GameInstance.h>
#include <lantern/object/SoftHandle.h>
#include <lantern/scene/MeshComponent.h>
#include <lantern/world/Actor.h>
#include <lantern/world/Replicated.h>

namespace lantern
{
LN_ENUM()
enum class Timber : std::uint8_t
{
    Oak,
    Pine,
};

LN_CLASS()
class Fence : public Actor
{
    LN_BODY(Fence)
public:
    Fence() { AddComponent<SceneComponent>("Root"); }
    void OnConstruction() override
    {
        for (int index = 0; index < posts; ++index)
            AddComponent<MeshComponent>(Format("Post{}", index), [&](MeshComponent& post) {
                post.SetModel("/Engine/Shapes/Cylinder");
                post.SetRelativeLocation({index, 0, 0});
            });
    }

    /// How many stand in a row.
    LN_PROPERTY(Edit, Min = 0, Max = 10)
    int posts = 2;
    LN_PROPERTY(Edit)
    Timber timber = Timber::Oak;
    LN_PROPERTY(Edit)
    Handle<Actor> gate;
    LN_PROPERTY(Edit)
    std::vector<float> heights;
    LN_PROPERTY(Edit)
    std::string sign;
};

LN_STRUCT()
struct Flash
{
    LN_PROPERTY(Edit)
    float seconds = 1;
    LN_PROPERTY(Edit)
    int count = 3;
};

LN_CLASS()
class Beacon : public Actor
{
    LN_BODY(Beacon)
public:
    void OnConstruction() override { marks.push_back(9); }

    LN_PROPERTY(Edit)
    Flash flash;
    LN_PROPERTY(Edit)
    std::vector<Flash> pattern;
    LN_PROPERTY(Edit)
    std::vector<Handle<Actor>> targets;
    LN_PROPERTY(Edit)
    std::vector<int> marks;
    LN_PROPERTY(Edit)
    SoftHandle<Actor> next;
};

/// A Blueprint of it has no stage.
LN_CLASS()
class Signal : public ActorComponent
{
    LN_BODY(Signal)
public:
    LN_PROPERTY(Edit)
    Flash flash;
};

/// Counts its fixed steps, and notes how the last one of its kind ended.
LN_CLASS()
class Metronome : public Actor
{
    LN_BODY(Metronome)
public:
    void BeginPlay() override
    {
        GetGameInstance(*this)->GetInputLayers().Add(*this, 50, [this](const InputEvent& event) {
            presses += event.type == InputEvent::Type::KeyDown && event.key == Key::K ? 1 : 0;
            return false;
        });
    }
    void Tick(float /*dt*/) override {}
    void FixedTick(float /*dt*/) override { ++steps; }
    void EndPlay(EndPlayReason reason) override { lastEnd = reason; }

    static inline std::optional<EndPlayReason> lastEnd;
    int steps = 0;
    int presses = 0;
    LN_PROPERTY(Edit)
    Replicated<int> beat;
};
}
