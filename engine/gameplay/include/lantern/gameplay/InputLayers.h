#pragma once

#include <lantern/core/Input.h>
#include <lantern/core/Lifetime.h>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace lantern
{
/// Those who see input before the players do, such as menus. Game thread only.
class GAMEPLAY_API InputLayers
{
public:
    /// Priorities. Higher sees an event first; among equals, the one that was added last.
    static constexpr int Ui = 100;
    static constexpr int Viewport = 0;

    /// For as long as `owner` lives. True from `takes` keeps a press or a move from all below. Releases reach
    /// everyone, so that no key sticks. It may add and remove layers.
    template <LifetimeOwner Owner>
    void Add(const Owner& owner, int priority, std::function<bool(const InputEvent&)> takes)
    {
        Insert({owner.GetLifetime(), priority, std::move(takes)});
    }
    template <LifetimeOwner Owner>
    void Remove(const Owner& owner)
    {
        RemoveOwned(owner.GetLifetime());
    }

private:
    friend class GameInstance;

    struct Layer
    {
        LifetimeId owner;
        int priority = 0;
        std::function<bool(const InputEvent&)> takes;
    };

    void Insert(Layer layer);
    void RemoveOwned(LifetimeId owner);
    /// What is left of the event for the players.
    [[nodiscard]] std::optional<InputEvent> Filter(InputEvent event);

    std::vector<std::shared_ptr<Layer>> layers_;
};
}
