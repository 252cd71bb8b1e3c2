#pragma once

#include "src/ValueCodec.h"

namespace lantern::net
{
/// A remote call as it is on the wire.
struct CallRecord
{
    [[nodiscard]] static CallRecord Read(Reader& in);
    /// Empty, with an error in the log, if the arguments are too large or too deep.
    [[nodiscard]] static std::string Write(NetId actor, std::uint32_t part, const Object& object,
                                           const Function& function, const void* const* arguments,
                                           FunctionRef<ActorRef(const Actor&)> nameActor);

    /// Null if the object's class has no such function.
    [[nodiscard]] const Function* FindFunction(const Object& object) const;
    /// Runs it, unless its arguments are faulty.
    [[nodiscard]] Result<> Run(Object& object, const Function& function, FunctionRef<Actor*(ActorRef)> findActor) const;

    NetId actor = 0;
    std::uint32_t part = 0;
    std::uint32_t index = 0;
    std::string_view arguments;
};
}
