#include "src/server/Recipient.h"

// What a connection sends reliably.
namespace lantern::net
{
Writer& Recipient::BeginOrder(const SendFrame& frame, Order order)
{
    if (batch_.bytes.size() > BatchSize)
        FlushBatch();
    if (batch_.bytes.empty())
    {
        BeginMessage(batch_, Message::Batch, epoch);
        batch_.Number(frame.table.GetFrame());
        batch_.Number(static_cast<std::uint64_t>(std::llround(frame.world.GetRealTime() * 1e4)));
        batch_.Fixed(frame.world.GetTime());
    }
    batch_.Fixed(order);
    return batch_;
}

void Recipient::FlushBatch()
{
    if (batch_.bytes.empty())
        return;
    channel.SendReliable(AsBytes(batch_.bytes));
    allowance_ -= static_cast<double>(batch_.bytes.size());
    batch_.bytes.clear();
    hasSentBatch_ = true;
}

// Its name follows only the first time.
void Recipient::WriteClass(const Class& type)
{
    const auto [known, isNew] = classNumbers_.emplace(&type, classNumbers_.size());
    batch_.Number(known->second);
    if (isNew)
        batch_.Block(type.GetName());
}

bool Recipient::WriteFields(const Copy& copy, std::uint32_t since)
{
    record_.bytes.clear();
    for (const Part& part : copy.actor->parts)
    {
        for (std::size_t index = 0; index < part.fields.size(); ++index)
        {
            const Field& field = part.fields[index];
            if (field.changedIn <= since || !Wants(copy, part, field))
                continue;
            const std::size_t before = record_.bytes.size();
            record_.Number((std::uint64_t{part.id} << 8U) | index);
            record_.Block(field.bytes);
            ++field.traffic->count;
            field.traffic->bits += (record_.bytes.size() - before) * 8;
        }
    }
    return !record_.bytes.empty();
}

// A carrier that the client is to have goes first, whatever the budget.
void Recipient::SettleAttachment(const SendFrame& frame, Copy& copy)
{
    Attachment& attachment = copy.actor->attachment;
    Copy* carrier = attachment.carrier ? FindCopy(attachment.carrier->id) : nullptr;
    const bool isLoose = attachment.isParentOnlyHere || (attachment.carrier && !carrier);
    if (copy.isLoose != isLoose)
    {
        attachment.looseCopyCount += isLoose ? 1 : -1;
        ++copy.spaceShift;
    }
    copy.isLoose = isLoose;
    copy.isHanging = !isLoose && attachment.parent != LifetimeId();
    if (copy.isHanging && carrier && carrier->needsDescription)
        WriteDescription(frame, *carrier);
}

void Recipient::WriteDescription(const SendFrame& frame, Copy& copy)
{
    copy.needsDescription = false;
    SettleAttachment(frame, copy);
    const NetActor& actor = *copy.actor;
    Writer& out = BeginOrder(frame, Order::Describe);
    const std::size_t start = out.bytes.size();
    out.Number(actor.id);
    out.Number((actor.owner == this ? IsOwned : 0U) | (actor.placement != 0 ? IsPlaced : 0U) |
               (actor.hasPlace ? HasPlace : 0U) | (actor.settings.replicatesMovement ? ReplicatesMovement : 0U) |
               (copy.isHanging ? IsHanging : 0U));
    if (actor.placement != 0)
        out.Fixed(actor.placement);
    WriteClass(*actor.parts.front().type);
    // A loose copy has no parent, and so takes on that one's scale.
    record_.bytes = actor.ownerName;
    if (copy.isLoose)
    {
        record_.Number(0);
        for (int axis = 0; axis < 3; ++axis)
            record_.Fixed(actor.attachment.parentScale[axis]);
    }
    else
        record_.bytes += actor.attachment.parentName;
    out.Block(record_.bytes);
    if (actor.hasPlace)
    {
        BitWriter place;
        copy.WriteLongPlace(place);
        out.Block(place.GetBytes());
    }
    out.Number(actor.parts.size() - 1);
    for (const Part& part : std::span(actor.parts).subspan(1))
    {
        out.Number(part.id);
        out.Block(part.name.GetText());
        WriteClass(*part.type);
    }
    Traffic& traffic = frame.table.traffic[{actor.parts.front().type, "(description)"}];
    ++traffic.count;
    traffic.bits += (out.bytes.size() - start) * 8;
    WriteFields(copy, 0);
    out.Block(record_.bytes);

    ++copy.generation;
    copy.moveSentIn = copy.fieldsSentIn = copy.fieldsSureIn = frame.table.GetFrame();
    copy.hasAcknowledgedMove = false;
    copy.isDescribed = true;
}

void Recipient::CatchUpReliably(const SendFrame& frame, Copy& copy)
{
    if (copy.needsDescription)
        return WriteDescription(frame, copy);
    if (copy.actor->fieldsChangedIn > copy.fieldsSureIn && WriteFields(copy, copy.fieldsSureIn))
    {
        BeginOrder(frame, Order::Fields).Number(copy.actor->id);
        batch_.Block(record_.bytes);
    }
    copy.fieldsSentIn = copy.fieldsSureIn = frame.table.GetFrame();
}

// A reliable call finds its actor's properties as new as itself, and the actors that it names there.
void Recipient::WriteCalls(const SendFrame& frame)
{
    std::erase_if(calls, [&](const auto& call) { return !FindCopy(call->actor); });
    for (const auto& call : calls)
    {
        if (!call->isReliable)
            continue;
        Copy& called = *FindCopy(call->actor);
        called.isPinned = false;
        CatchUpReliably(frame, called);
        for (const NetId id : call->named)
            if (Copy* named = FindCopy(id); named && !named->isDescribed)
                WriteDescription(frame, *named);
    }
    packet_.bytes.clear();
    for (const auto& call : calls)
    {
        if (call->isReliable)
            BeginOrder(frame, Order::Call).bytes += call->record;
        else if (FindCopy(call->actor)->isDescribed && allowance_ > -frame.bytesPerSecond)
        {
            if (packet_.bytes.size() + call->record.size() > MaxPacketSize)
                SendUnreliable(std::exchange(packet_.bytes, {}));
            if (packet_.bytes.empty())
                BeginMessage(packet_, Message::Calls, epoch);
            packet_.bytes += call->record;
        }
        ++call->traffic->count;
        call->traffic->bits += call->record.size() * 8;
    }
    if (!packet_.bytes.empty())
        SendUnreliable(packet_.bytes);
    calls.clear();
}

void Recipient::WriteEnds(const SendFrame& frame)
{
    for (const NetActor* ended : frame.table.GetEnded())
    {
        Copy* copy = FindCopy(ended->id);
        if (copy && copy->isDescribed)
        {
            CatchUpReliably(frame, *copy);
            BeginOrder(frame, Order::End).Number(ended->id);
            batch_.Fixed(ended->endReason);
        }
        if (copy)
            Release(*copy);
    }
}

void Recipient::WriteLevels(const SendFrame& frame)
{
    std::erase_if(levels_, [&](const KnownLevel& known) {
        if (!known.level && known.isStreamed)
            BeginOrder(frame, Order::UnloadLevel).Number(known.serial);
        return !known.level;
    });
    // Both lists are in the order of their serials.
    const std::span<const ServedLevels::Entry> served = frame.levels.GetAll();
    for (std::size_t index = 0; index < served.size(); ++index)
    {
        const ServedLevels::Entry& entry = served[index];
        if (index == levels_.size())
        {
            const bool isStreamed = detail::NetAccess::IsStreamed(*entry.level);
            levels_.push_back({entry.level, entry.serial, isStreamed, !isStreamed});
            if (isStreamed)
            {
                BeginOrder(frame, Order::LoadLevel).Number(entry.serial);
                batch_.Block(entry.level->GetPath());
            }
        }
        KnownLevel& known = levels_[index];
        for (; known.isReady && known.destroyedSent < entry.destroyed.size(); ++known.destroyedSent)
            BeginOrder(frame, Order::EndPlaced).Fixed(entry.destroyed[known.destroyedSent]);
    }
}
}
