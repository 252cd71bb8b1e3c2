#include "src/AssetList.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/world/Actor.h>

namespace lantern
{
namespace
{
bool MayNameAssets(const Type& type)
{
    using enum Type::Kind;
    return type.container ? MayNameAssets(type.getItemType())
                          : type.kind == Asset || type.kind == Class || type.kind == Struct;
}
}

void AssetList::Add(AssetPath path, int line)
{
    if (!path.IsEmpty() && seenPaths_.insert(path).second)
        assets.push_back({std::string(path.GetText()), Format("{}:{}", file_, line)});
}

void AssetList::AddFrom(const Object& object, int line)
{
    for (const Class* type = &object.GetClass(); type; type = type->GetParent())
        AddFrom(type->GetDescription().properties, &object, line);
    if (const auto* actor = Cast<Actor>(&object))
        actor->ForEachComponent([&](const ActorComponent& each) { AddFrom(each, line); });
}

void AssetList::AddFrom(std::span<const Property> properties, const void* holder, int line)
{
    for (const Property& property : properties)
        if (const Type& type = property.getType(); MayNameAssets(type))
            property.Inspect(holder, [&](const void* value) { AddFrom(type, value, line); });
}

void AssetList::AddFrom(const Type& type, const void* value, int line)
{
    if (type.kind == Type::Kind::Asset)
        Add(*static_cast<const AssetPath*>(value), line);
    else if (type.container)
        type.container->forEach(value,
                                [&](std::string_view, const void* item) { AddFrom(type.getItemType(), item, line); });
    else if (type.kind == Type::Kind::Struct)
        AddFrom(type.properties, value, line);
    else if (const Class* named = *static_cast<const Class* const*>(value);
             named && !named->IsAbstract() && seenClasses_.insert(named).second)
        AddFrom(named->GetDefaults(), line);
}

Result<> detail::LoadAssets(AssetManager& manager, std::span<NamedAsset> assets, const std::atomic<bool>& isCancelled)
{
    for (NamedAsset& asset : assets)
    {
        if (isCancelled)
            break;
        const auto loaded = manager.Preload(asset.path);
        if (!loaded && !AssetManager::HasPlaceholder(asset.path))
            return InContext(asset.origin, loaded.error());
        asset.held = loaded.value_or(nullptr);
    }
    return {};
}
}
