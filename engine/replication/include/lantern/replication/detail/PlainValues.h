#pragma once

#include <lantern/object/ClassRegistry.h>
#include <lantern/replication/detail/Wire.h>

namespace lantern::net
{
/// For a reflected value that names no object. What is not finite is written as 0, and is a fault when read.
REPLICATION_API void WritePlain(Writer& out, const Type& type, const void* value);
REPLICATION_API void ReadPlain(Reader& in, const ClassRegistry& classes, const Type& type, void* value);
}
