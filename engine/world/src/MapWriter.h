#pragma once

#include <lantern/core/Json.h>
#include <lantern/world/World.h>

namespace lantern
{
class MapWriter
{
public:
    explicit MapWriter(const Level& level) : level_(level) {}

    [[nodiscard]] Json Write(const World& world) const;
    /// Without what was left unread.
    [[nodiscard]] Json WriteActor(const Actor& actor) const;

private:
    [[nodiscard]] static bool IsSaved(const ActorComponent& component);
    [[nodiscard]] std::string NameObject(const Object* target, const Object& holder) const;
    [[nodiscard]] Json WriteChanges(const Object& object, const Object& defaults) const;
    [[nodiscard]] Json WriteComponent(const ActorComponent& component, const ActorComponent* declared) const;
    [[nodiscard]] Json WriteWithUnread(const Actor& actor) const;

    const Level& level_;
};
}
