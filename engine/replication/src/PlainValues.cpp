#include "src/ValueCodec.h"

#include <lantern/replication/detail/PlainValues.h>

namespace lantern::net
{
void WritePlain(Writer& out, const Type& type, const void* value)
{
    const auto nameNone = [](const Actor&) { return ActorRef(); };
    ValueWriter{.out = out, .nameActor = nameNone, .isForServer = true}.Write(type, value);
}

void ReadPlain(Reader& in, const ClassRegistry& classes, const Type& type, void* value)
{
    const auto findNone = [](ActorRef) -> Actor* { return nullptr; };
    ValueReader{.in = in, .classes = classes, .findActor = findNone, .isFromClient = true}.Read(type, value);
}
}
