#pragma once

#include <lantern/object/detail/Serialization.h>

namespace lantern::detail
{
/// Reads a value that belongs to no object, as ReadProperties would. `like` gives its type, name and range.
[[nodiscard]] OBJECT_API Result<> ReadLiteral(const Property& like, const Json& literal, void* value,
                                              const ReadContext& context);
}
