#pragma once

#include <lantern/core/Json.h>

namespace lantern::detail
{
/// A null value where there is none, so that look-ups can be chained.
[[nodiscard]] inline const Json& GetMember(const Json& object, std::string_view key)
{
    static const Json Absent;
    const Json* member = object.Find(key);
    return member ? *member : Absent;
}
}
