#include "src/Protocol.h"
#include "src/server/ActorTable.h"

#include <lantern/core/Log.h>
#include <lantern/world/detail/NetDriver.h>

// How the table encodes an actor's values.
namespace lantern::net
{
namespace
{
// Empty if a client could take it.
std::string ExplainExcess(const NetActor& record, const Field& field, const ValueWriter& writer)
{
    const std::size_t size = writer.out.bytes.size();
    if (writer.isTooDeep)
        return Format("it is nested more than {} deep", MaxValueDepth);
    if (size > MaxValueSize)
        return Format("it takes {} bytes, and the limit is {}", size, MaxValueSize);
    if (size <= field.bytes.size())
        return {};
    std::size_t total = size - field.bytes.size();
    for (const Part& part : record.parts)
        for (const Field& each : part.fields)
            total += each.bytes.size();
    return total > MaxActorSize
               ? Format("its actor's values would take {} bytes, and the limit is {}", total, MaxActorSize)
               : "";
}
}

void ActorTable::EncodeField(NetActor& record, Part& part, std::size_t index)
{
    bool namesDeferred = false;
    const auto nameActor = [&](const Actor& each) {
        namesDeferred |= !detail::NetAccess::HasJoinedWorld(each);
        return NameActor(each);
    };
    const auto properties = part.type->GetReplicatedProperties();
    const Property* property = index < properties.size() ? properties[index] : nullptr;
    scratch_.bytes.clear();
    ValueWriter writer{scratch_, nameActor, property ? property->replication.step : 0};
    if (property)
        writer.Write(property->getType(), reinterpret_cast<const std::byte*>(part.object.Get()) + property->offset);
    else
    {
        for (int axis = 0; axis < 3; ++axis)
            scratch_.Fixed(std::isfinite(record.scale[axis]) ? record.scale[axis] : 1);
        for (const Name tag : record.actor->GetTags())
            scratch_.Block(tag.GetText());
    }
    // A placed actor has no id until it joins the world, so whatever refers to it is encoded again.
    Field& field = part.fields[index];
    field.isDirty = namesDeferred;
    if (field.isDirty)
        Queue(record);
    if (field.bytes == scratch_.bytes)
        return;
    if (const std::string excess = ExplainExcess(record, field, writer); !excess.empty())
        return LogError("{}.{} was not sent: {}", part.type->GetName(), property ? property->name : "Tags", excess);
    field.bytes = scratch_.bytes;
    record.fieldsChangedIn = field.changedIn = frame_ + 1;
}

void ActorTable::EncodeFields(NetActor& record)
{
    for (Part& part : record.parts)
        for (std::size_t index = 0; index < part.fields.size(); ++index)
            if (part.fields[index].isDirty && part.object)
                EncodeField(record, part, index);
}
}
