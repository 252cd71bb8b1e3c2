#pragma once

#include <lantern/object/ClassRegistry.h>
#include <lantern/replication/detail/Wire.h>

namespace lantern::net
{
/// For a client's greeting: a digest of the replicated members of each C++ class. Content has no part in it.
REPLICATION_API void WriteLayouts(Writer& writer, const ClassRegistry& classes);
/// Fails, naming it, if the client lacks one of this side's classes or has it otherwise.
[[nodiscard]] REPLICATION_API Result<> CheckLayouts(Reader& reader, const ClassRegistry& classes);
}
