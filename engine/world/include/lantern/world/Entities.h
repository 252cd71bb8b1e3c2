#pragma once

#include <lantern/world/World.h>

#include <entt/entity/registry.hpp>

namespace lantern
{
/// What a parallel system may use of the world's registry: it writes the types listed, and only reads the const ones.
/// Asking for anything else does not compile, which is what lets systems run side by side.
template <class... Types>
class Entities
{
    template <class T>
    static constexpr bool IsDeclared = ((std::same_as<T, Types> || std::same_as<T, const Types>) || ...);

public:
    /// Visits the entities that have all of the types, as an EnTT view's `each` does.
    template <class Visit>
    void Each(Visit visit) const
    {
        View<Types...>().each(std::move(visit));
    }

    /// An EnTT view of some of the types.
    template <class... Wanted>
        requires(IsDeclared<Wanted> && ...)
    [[nodiscard]] auto View() const
    {
        return registry_.template view<Wanted...>();
    }

    /// Null if the entity has none.
    template <class T>
        requires IsDeclared<T>
    [[nodiscard]] T* Find(entt::entity entity) const
    {
        const auto view = View<T>();
        return view.contains(entity) ? &view.template get<T>(entity) : nullptr;
    }

    /// Makes or destroys entities, or does anything else, on the game thread once the systems that run beside this one
    /// are done. Changes are applied in the order of the schedule.
    void Defer(std::function<void(entt::registry&)> change) const
    {
        world_.Defer([&registry = registry_, change = std::move(change)] { change(registry); });
    }

private:
    friend class World;

    Entities(World& world, entt::registry& registry) : world_(world), registry_(registry) {}

    // The storage is made now, since a first use would write to the registry.
    static std::vector<SystemAccess> Declare(entt::registry& registry)
    {
        (static_cast<void>(registry.storage<std::remove_const_t<Types>>()), ...);
        return {{std::string(entt::type_name<std::remove_const_t<Types>>::value()), !std::is_const_v<Types>}...};
    }

    World& world_;
    entt::registry& registry_;
};
}
