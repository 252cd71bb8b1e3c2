#include "src/replay/GameStateHash.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/engine/Engine.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/world/Level.h>
#include <lantern/world/World.h>

#include <cstdio>
#include <unordered_map>
#include <xxhash.h>

namespace lantern::replay
{
namespace
{
template <class T>
std::uint64_t MixHash(std::uint64_t hash, const T& value)
{
    return XXH3_64bits_withSeed(&value, sizeof(value), hash);
}

class ActorHasher
{
public:
    std::uint64_t Hash(const Actor& actor)
    {
        bytes_.clear();
        AddObject(actor);
        actor.ForEachComponent([this](const ActorComponent& component) { AddObject(component); });
        return XXH3_64bits(bytes_.data(), bytes_.size());
    }

private:
    void AddText(std::string_view text) { bytes_.append(text).push_back('\0'); }

    void AddObject(const Object& object)
    {
        AddText(object.GetClass().GetName());
        const auto [known, isNew] = properties_.try_emplace(&object.GetClass());
        if (isNew)
            known->second = object.GetClass().GetProperties();
        for (const Property* property : known->second)
            AddProperty(*property, &object);
    }

    // A replay has only a stand-in for a password.
    void AddProperty(const Property& property, const void* holder)
    {
        const Type& type = property.getType();
        if (type.kind != Type::Kind::String || !ToLower(property.name).contains("password"))
            property.Inspect(holder, [&](const void* value) { AddValue(type, value); });
    }

    void AddValue(const Type& type, const void* value)
    {
        using enum Type::Kind;
        switch (type.kind)
        {
        case Bool:
        case Integer:
        case Float:
        case Double:
        case Vector:
        case Rotation:
        case Color:
        case Enum: bytes_.append(static_cast<const char*>(value), type.size); return;
        case String: {
            const std::string_view text = *static_cast<const std::string*>(value);
            return AddText(text.substr(0, ToLower(text).find("password")));
        }
        case Name:
        case Asset:
        case SoftHandle:
        case SoftAsset: return AddText(static_cast<const lantern::Name*>(value)->GetText());
        case Struct:
            for (const Property& member : type.properties)
                AddProperty(member, value);
            return;
        case Array:
        case Map:
            type.container->forEach(value, [&](std::string_view key, const void* item) {
                AddText(key);
                AddValue(type.getItemType(), item);
            });
            return AddText("end");
        case Class: {
            const lantern::Class* named = *static_cast<const lantern::Class* const*>(value);
            return AddText(named ? named->GetName() : "");
        }
        case Handle: {
            // Its numbers differ from run to run.
            const auto& id = *static_cast<const LifetimeId*>(value);
            const auto* target = static_cast<const Object*>(detail::ResolveLifetime(id.index, id.generation));
            return AddText(target ? target->GetClass().GetName() : "");
        }
        }
    }

    std::string bytes_;
    std::unordered_map<const lantern::Class*, std::vector<const Property*>> properties_;
};
}

std::uint64_t HashSummary(const Engine& engine)
{
    std::uint64_t hash = 0;
    for (const GameInstance* game : engine.GetGames())
        if (World* world = game->GetWorld())
            hash = MixHash(hash, std::array{std::bit_cast<std::uint64_t>(world->GetTime()), world->GetStepNumber(),
                                            Random(world->GetRandom()).Next(), std::uint64_t{world->CountActors()}});
    return hash;
}

GameStateHash::GameStateHash(const Engine& engine) : whole(HashSummary(engine))
{
    ActorHasher hasher;
    for (const GameInstance* game : engine.GetGames())
        for (const Level* level : game->GetWorld() ? game->GetWorld()->GetLevels() : std::vector<Level*>())
            level->ForEachActor([&](const Actor& actor) {
                const std::uint64_t hash = hasher.Hash(actor);
                actors.emplace_back(&actor, static_cast<std::uint16_t>(hash));
                whole = MixHash(whole, hash);
            });
}

void PrintHash(std::uint64_t hash)
{
    std::fputs(Format("state hash: {:016x}\n", hash).c_str(), stdout);
    std::fflush(stdout);
}
}
