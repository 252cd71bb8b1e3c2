#pragma once

#include <lantern/core/Name.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::detail
{
/// The item with that `name` member, or null. Input's names come from keys in files, whose letter case is free.
template <class Items>
auto* FindNamed(Items& items, Name name)
{
    auto found = std::ranges::find_if(items, [&](const auto& each) { return each.name == name; });
    if (found == items.end())
        found = std::ranges::find_if(
            items, [&](const auto& each) { return EqualsIgnoringCase(each.name.GetText(), name.GetText()); });
    return found == items.end() ? nullptr : &*found;
}

template <class Items>
auto& FindOrAddNamed(Items& items, Name name)
{
    auto* found = FindNamed(items, name);
    return found ? *found : items.emplace_back(name);
}

/// The same as FindNamed, with an error that suggests the nearest name.
template <class Items>
auto RequireNamed(Items& items, Name name, std::string_view kind) -> Result<decltype(FindNamed(items, name))>
{
    if (auto* found = FindNamed(items, name))
        return found;
    std::vector<std::string_view> known;
    known.reserve(items.size());
    for (const auto& each : items)
        known.push_back(each.name.GetText());
    return BadInput("there is no input {} named '{}'{}", kind, name, Suggest(name.GetText(), known));
}
}
