#include "src/CallCodec.h"

#include "src/Protocol.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Diagnostics.h>

#include <algorithm>

namespace lantern::net
{
CallRecord CallRecord::Read(Reader& in)
{
    return {in.Number32(), in.Number32(), in.Number32(), in.Block()};
}

std::string CallRecord::Write(NetId actor, std::uint32_t part, const Object& object, const Function& function,
                              const void* const* arguments, FunctionRef<ActorRef(const Actor&)> nameActor)
{
    Writer values;
    ValueWriter writer{.out = values, .nameActor = nameActor, .isForServer = function.target == NetTarget::Server};
    for (std::size_t index = 0; index < function.parameters.size(); ++index)
        writer.Write(function.parameters[index].getType(), arguments[index]);
    if (writer.isTooDeep)
    {
        LogError("{}.{} was not sent: an argument is nested more than {} deep", object.GetClass().GetName(),
                 function.name, MaxValueDepth);
        return {};
    }
    if (const std::size_t limit = function.isReliable ? MaxValueSize : MaxUnreliableRecord; values.bytes.size() > limit)
    {
        LogError("{}.{} was not sent: its arguments take {} bytes, and the limit for {} call is {}",
                 object.GetClass().GetName(), function.name, values.bytes.size(),
                 function.isReliable ? "a reliable" : "an unreliable", limit);
        return {};
    }
    const auto functions = object.GetClass().GetRemoteFunctions();
    Writer record;
    record.Number(actor);
    record.Number(part);
    record.Number(std::ranges::find(functions, &function) - functions.begin());
    record.Block(values.bytes);
    return std::move(record.bytes);
}

const Function* CallRecord::FindFunction(const Object& object) const
{
    const auto functions = object.GetClass().GetRemoteFunctions();
    return index < functions.size() ? functions[index] : nullptr;
}

Result<> CallRecord::Run(Object& object, const Function& function, FunctionRef<Actor*(ActorRef)> findActor) const
{
    const detail::Activity activity("the remote call", function.name);
    const std::string_view className = object.GetClass().GetName();
    Reader in(arguments);
    ValueReader reader{.in = in,
                       .classes = object.GetServices().Get<ClassRegistry>(),
                       .findActor = findActor,
                       .isFromClient = function.target == NetTarget::Server};
    function.receive(object, [&](std::span<void* const> values) {
        for (std::size_t each = 0; each < values.size(); ++each)
            reader.Read(function.parameters[each].getType(), values[each]);
        return in.IsDone();
    });
    if (in.IsDone())
        return {};
    return BadInput("the arguments of {}.{} {}", className, function.name,
                    reader.missingClass.empty() ? "are malformed" : "name a class that is not here");
}
}
