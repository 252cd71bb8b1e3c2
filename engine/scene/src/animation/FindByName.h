#pragma once

#include <lantern/core/Name.h>
#include <lantern/core/Text.h>

namespace lantern
{
/// The place of the item with that name, or a message like "Fox.glb has no clip 'Wlak'; did you mean 'Walk'?".
template <class Item>
[[nodiscard]] Result<int> FindByName(const std::vector<Item>& items, Name name, std::string_view owner,
                                     std::string_view kind)
{
    for (int index = 0; index < std::ssize(items); ++index)
        if (items[index].name == name)
            return index;
    std::vector<std::string_view> known;
    known.reserve(items.size());
    for (const Item& item : items)
        known.push_back(item.name.GetText());
    return BadInput("{} has no {} '{}'{}", owner, kind, name, Suggest(name.GetText(), known));
}
}
