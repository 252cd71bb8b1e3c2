#pragma once

#include "src/AssetList.h"

#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/Serialization.h>
#include <lantern/world/Actor.h>

namespace lantern
{
/// Reads the entries of actors and components, which maps and Blueprints write alike.
class EntryReader
{
public:
    virtual ~EntryReader() = default;

protected:
    /// `file` must outlive it. With `allowsMissing`, a missing class or component is a warning.
    EntryReader(std::string_view file, const ClassRegistry& classes, bool allowsMissing);

    /// Another actor of the same file.
    [[nodiscard]] virtual Result<Actor*> FindActor(std::string_view name) const = 0;
    /// `member` is in the object's entry, or else in its Components.
    virtual void NoteUnread(const Object& /*object*/, const Json& /*member*/, bool /*isComponent*/) {}

    [[nodiscard]] std::string Locate(const Json& value) const { return Format("{}:{}", file_, value.GetLine()); }
    [[nodiscard]] Result<std::span<const Json>> GetEntries(const Json* table) const;
    /// Null where the entry names no class and need not. UnknownActor's for one that is missing, if that is allowed.
    [[nodiscard]] Result<const Class*> ReadClass(const Json& entry, const Class& base, bool isOptional);
    /// Null for one that is missing, if that is allowed.
    [[nodiscard]] Result<ActorComponent*> FindOrAddComponent(Actor& actor, const Json& entry);
    /// Its properties and its place. `readKeys` are those that the caller has seen to.
    [[nodiscard]] Result<> ReadEntry(Object& object, const Json& entry, std::vector<std::string_view> readKeys);

    std::string_view file_;
    AssetList assets_;

private:
    [[nodiscard]] Result<Object*> FindObject(std::string_view name, Object& holder) const;
    [[nodiscard]] Result<> Attach(SceneComponent& child, const Json& name, Object& holder);
    void SkipKeysOfPlace(const Actor& actor, const Json& entry, std::vector<std::string_view>& readKeys);
    void ReadUnknown(Actor& actor, const Json& entry);

    const ClassRegistry& classes_;
    bool allowsMissing_;
    std::unordered_set<std::string> missingClasses_;
};
}
