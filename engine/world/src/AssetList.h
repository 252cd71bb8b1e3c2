#pragma once

#include <lantern/object/AssetPath.h>
#include <lantern/object/Object.h>
#include <lantern/world/detail/NamedAssets.h>

#include <unordered_set>

namespace lantern
{
/// Gathers the assets that one file needs, each once.
class AssetList
{
public:
    explicit AssetList(std::string_view file) : file_(file) {}

    void Add(AssetPath path, int line);
    /// All that an object and its components name, by a file or a constructor, and what the classes that they refer
    /// to name by default.
    void AddFrom(const Object& object, int line);

    std::vector<detail::NamedAsset> assets;

private:
    void AddFrom(std::span<const Property> properties, const void* holder, int line);
    void AddFrom(const Type& type, const void* value, int line);

    std::string_view file_;
    std::unordered_set<Name> seenPaths_;
    std::unordered_set<const Class*> seenClasses_;
};
}
