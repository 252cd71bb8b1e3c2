#pragma once

#include <lantern/scene/MeshComponent.h>
#include <lantern/world/Actor.h>

#include <optional>
#include <vector>

/// A number from 0 to 999 in glowing digits, which it adds to an actor. They face along the actor's +Z.
class ARENA_API NumberDisplay
{
public:
    NumberDisplay(lantern::Actor& owner, std::string_view name, const lantern::Vec2& centre, float scale);

    /// Nothing leaves it dark.
    void Show(std::optional<int> number, lantern::Color color);
    [[nodiscard]] std::optional<int> GetShown() const { return shown_; }

private:
    std::vector<lantern::Handle<lantern::MeshComponent>> segments_;
    std::optional<int> shown_;
    lantern::Color color_;
    lantern::Vec2 centre_;
    float scale_;
};
