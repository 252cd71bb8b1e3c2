#include "src/ReferenceLayouts.h"

#include <algorithm>

namespace lantern
{
void ReferenceLayout::GatherHandles(const void* holder, std::deque<LifetimeId>& found) const
{
    for (const std::size_t offset : handles)
    {
        const auto& id = *reinterpret_cast<const LifetimeId*>(static_cast<const std::byte*>(holder) + offset);
        if (id.index != 0)
            found.push_back(id);
    }
}

void ReferenceLayout::GatherContainers(const void* holder, std::deque<LifetimeId>& found) const
{
    for (const Container& container : containers)
        container.access->forEach(static_cast<const std::byte*>(holder) + container.offset,
                                  [&](std::string_view, const void* item) {
                                      container.item->GatherHandles(item, found);
                                      container.item->GatherContainers(item, found);
                                  });
}

const ReferenceLayout& ReferenceLayouts::Get(const Class& type)
{
    const auto [entry, isNew] = byClassOrType_.try_emplace(&type);
    ReferenceLayout& layout = entry->second;
    if (isNew)
        for (const Property* property : type.GetProperties())
            if (!property->isWeak)
                Add(layout, property->getType(), property->offset);
    return layout;
}

void ReferenceLayouts::Add(ReferenceLayout& layout, const Type& type, std::size_t offset)
{
    if (std::vector<const Type*> seen; !CanHoldCollected(type, seen))
        return;
    if (type.kind == Type::Kind::Handle)
        layout.handles.push_back(offset);
    for (const Property& member : type.properties)
        if (!member.isWeak)
            Add(layout, member.getType(), offset + member.offset);
    if (!type.container)
        return;
    // The entry is made before it is filled, since a struct may hold a list of its own kind.
    const auto [entry, isNew] = byClassOrType_.try_emplace(&type.getItemType());
    ReferenceLayout& item = entry->second;
    layout.containers.push_back({offset, type.container, &item});
    if (isNew)
        Add(item, type.getItemType(), 0);
}

bool ReferenceLayouts::CanHoldCollected(const Type& type, std::vector<const Type*>& seen) const
{
    if (type.kind == Type::Kind::Handle)
        return std::ranges::any_of(collected_, [&](const Class* each) { return each->IsChildOf(type.getBaseClass()); });
    if (type.container)
        return CanHoldCollected(type.getItemType(), seen);
    if (type.properties.empty() || std::ranges::contains(seen, &type))
        return false;
    seen.push_back(&type);
    return std::ranges::any_of(type.properties, [&](const Property& member) {
        return !member.isWeak && CanHoldCollected(member.getType(), seen);
    });
}
}
