#pragma once

#include <lantern/object/ClassRegistry.h>
#include <lantern/replication/detail/Channel.h>

namespace lantern
{
class Actor;
}

namespace lantern::net
{
/// An actor as the wire names it: by its id if it replicates, and otherwise by where a map placed it.
struct ActorRef
{
    NetId id = 0;
    std::uint64_t placement = 0;
};

/// How deeply structs and containers may lie within each other.
inline constexpr int MaxValueDepth = 32;

/// Turns reflected values into bytes that are the same for every receiver.
struct ValueWriter
{
    void Write(const Type& type, const void* value);
    void WriteByKind(const Type& type, const void* value);
    void WriteObject(const Object* object);

    Writer& out;
    FunctionRef<ActorRef(const Actor&)> nameActor;
    double step = 0;
    bool isForServer = false;
    bool isTooDeep = false; ///< What was written cannot be read.
    int depth = 0;
};

/// A fault leaves the reader invalid, and the value partly set.
struct ValueReader
{
    void Read(const Type& type, void* value);
    [[nodiscard]] Object* ReadObject();

    Reader& in;
    const ClassRegistry& classes;
    /// Null for one that this side does not have.
    FunctionRef<Actor*(ActorRef)> findActor;
    double step = 0;
    /// From a client, a number must be finite, an enum in range, and a Name is never added to the process.
    bool isFromClient = false;
    /// Takes in each object that a reference comes to, if set.
    std::uint64_t* digest = nullptr;
    std::string missingClass;
    int depth = 0;
};
}
