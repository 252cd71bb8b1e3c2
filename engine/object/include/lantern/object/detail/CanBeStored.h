#pragma once

#include <lantern/object/Type.h>

#include <algorithm>

namespace lantern::detail
{
/// Whether a property may have the type. The collector and the file formats reach only members that lie in place.
[[nodiscard]] inline bool CanBeStored(const Type& type, int depth = 0)
{
    constexpr int Deepest = 16;
    if (type.container)
        return !type.isOptional && (depth == Deepest || CanBeStored(type.getItemType(), depth + 1));
    return type.construct && std::ranges::all_of(type.properties, [&](const Property& member) {
               return !member.getter && CanBeStored(member.getType(), depth);
           });
}
}
