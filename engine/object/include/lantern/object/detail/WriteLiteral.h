#pragma once

#include <lantern/object/detail/Serialization.h>

namespace lantern::detail
{
/// The reverse of ReadLiteral. A handle is written as null, since nothing here can name its object.
[[nodiscard]] OBJECT_API Json WriteLiteral(const Type& type, const void* value);
}
