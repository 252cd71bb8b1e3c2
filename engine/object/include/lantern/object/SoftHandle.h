#pragma once

#include <lantern/core/Name.h>
#include <lantern/object/Object.h>

namespace lantern
{
namespace detail
{
/// A world's service for soft handles.
class ObjectPaths
{
public:
    virtual ~ObjectPaths() = default;
    [[nodiscard]] virtual Object* Find(std::string_view path) const = 0;
    [[nodiscard]] virtual std::string GetPath(const Object& object) const = 0;
};
}

/// Names a placed actor or its component, like "/Game/Maps/Cave:Door" or "/Game/Maps/Cave:Door.Hinge". Unlike a
/// Handle it may reach into another level, and it holds good across unloading, travel and saving.
template <class T>
class SoftHandle
{
public:
    SoftHandle() = default;
    explicit SoftHandle(Name path) : path_(path) {}
    /// Empty for what no map placed.
    explicit SoftHandle(const T& object)
    {
        if (const auto* paths = object.GetServices().template Find<detail::ObjectPaths>())
            path_ = paths->GetPath(object);
    }

    /// Looks in the world of `context`, an actor or another of its objects. Null while the level is not loaded, or if
    /// it has no such T.
    [[nodiscard]] T* Find(const Object& context) const
    {
        const auto* paths = context.GetServices().Find<detail::ObjectPaths>();
        return paths ? Cast<T>(paths->Find(path_.GetText())) : nullptr;
    }

    [[nodiscard]] Name GetPath() const { return path_; }
    /// What World::LoadLevel takes.
    [[nodiscard]] std::string_view GetLevelPath() const { return path_.GetText().substr(0, path_.GetText().find(':')); }
    bool operator==(const SoftHandle&) const = default;

private:
    Name path_;
};
}
