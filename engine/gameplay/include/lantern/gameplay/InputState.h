#pragma once

#include <lantern/core/Input.h>
#include <lantern/object/Handle.h>

#include <array>
#include <vector>

namespace lantern
{
class World;

/// A player's keys and mouse. What happened since the last frame holds for this frame; in FixedTick it is what
/// happened since the last step instead, so that neither kind of tick misses a tap or sees it twice.
class GAMEPLAY_API InputState
{
public:
    virtual ~InputState() = default;

    /// Also true for the one frame of a tap that was shorter than a frame.
    [[nodiscard]] bool IsDown(Key key) const { return keys_[Index(key)].isDown || WasPressed(key); }
    [[nodiscard]] bool WasPressed(Key key) const { return CountPresses(key) > 0; }
    [[nodiscard]] bool WasReleased(Key key) const { return GetEdges(Index(key)).releases > 0; }
    /// A long frame may hold several.
    [[nodiscard]] int CountPresses(Key key) const { return GetEdges(Index(key)).presses; }
    /// From 0 to 1: how far a key, a trigger or a stick's direction is pushed, with no dead zone.
    [[nodiscard]] float GetValue(Key key) const;
    /// From -1 to 1.
    [[nodiscard]] float GetAxis(Key negative, Key positive) const { return GetValue(positive) - GetValue(negative); }
    /// In pixels; Y grows downwards.
    [[nodiscard]] Vec2 GetMouseDelta() const { return GetChanges().mouse; }
    [[nodiscard]] float GetWheelDelta() const { return GetChanges().wheel; }

    /// Between frames. It passes no layer: GameInstance::RouteInput is the way in from a window.
    void Apply(const InputEvent& event);

    // For the engine only.

    void EndFrame() { frame_.Clear(); }

private:
    friend class PlayerInput;

    static constexpr auto KeyCount = static_cast<std::size_t>(Key::Count);

    struct Held
    {
        float value = 0;
        bool isDown = false;
    };
    struct Edges
    {
        int presses = 0;
        int releases = 0;
    };
    /// What happened in a span of time.
    struct Changes
    {
        void Count(std::size_t button, bool isPress);
        void Add(const Changes& other);
        void Clear();

        std::vector<Edges> buttons; ///< The keys, and then a PlayerInput's actions, as far as any has changed.
        Vec2 mouse{0};
        float wheel = 0;
    };

    static std::size_t Index(Key key) { return key < Key::Count ? static_cast<std::size_t>(key) : 0; }
    virtual void OnKeyChanged(Key /*key*/, bool /*isDown*/) {}
    void SetValue(Key key, float value);
    void TurnWheel(float notches);
    void ReleaseFrom(Key first);
    /// Keeps this frame's changes for the next fixed step, which may be frames away.
    void CarryToNextStep(const World& world, bool isPaused);
    [[nodiscard]] bool IsInFixedStep() const;
    [[nodiscard]] const Changes& GetChanges() const;
    [[nodiscard]] Edges GetEdges(std::size_t button) const;

    std::array<Held, KeyCount> keys_;
    float partOfNotch_ = 0;
    Changes frame_;
    Changes step_;
    Handle<World> world_;
    std::uint64_t nextStep_ = 0;
};
}
