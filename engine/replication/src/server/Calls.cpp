#include "src/CallCodec.h"
#include "src/server/ServerState.h"

#include <lantern/core/Log.h>

// How remote calls leave a server, and reach it.
namespace lantern::net
{
bool ReplicationServer::State::RouteCall(Object& object, const Function& function, const void* const* arguments)
{
    if (function.target == NetTarget::Server)
        return true;
    const Actor& actor = detail::NetAccess::GetActorOf(object);
    const Recipient* recipient = function.target == NetTarget::Client ? FindOwner(actor) : nullptr;
    if (function.target == NetTarget::Client && !recipient)
        return true;
    if (!detail::NetAccess::HasJoinedWorld(actor))
        LogWarning("{}.{} was not sent: call it after FinishSpawning", object.GetClass().GetName(), function.name);
    NetActor* record = table.Find(actor);
    if (!record || connections.empty() || actor.GetNet().relevancy == Relevancy::Never)
        return !recipient;

    const Part& part = table.NoteCalled(*record, object);
    OutgoingCall call{
        .actor = record->id, .isReliable = function.isReliable, .traffic = &table.traffic[{part.type, function.name}]};
    call.record = CallRecord::Write(record->id, part.id, object, function, arguments, [&](const Actor& each) {
        const ActorRef name = table.NameActor(each);
        call.named.push_back(name.id);
        return name;
    });
    if (call.record.empty())
        return !recipient;
    if (call.isReliable)
        for (const Watcher& watcher : record->watchers)
            if (!recipient || watcher.connection == recipient)
                watcher.copy->isPinned = true;
    calls_.push_back(
        {std::make_shared<const OutgoingCall>(std::move(call)), recipient ? &recipient->channel : nullptr});
    return !recipient;
}

void ReplicationServer::State::DeliverCalls()
{
    constexpr std::size_t MaxWaitingCalls = 4096;
    for (const auto& [call, recipient] : calls_)
    {
        NetActor& actor = *table.Find(call->actor);
        if (!recipient)
            for (const Watcher& watcher : actor.watchers)
                watcher.connection->calls.push_back(call);
        Recipient* connection = recipient ? Find(*recipient) : nullptr;
        if (!connection)
            continue;
        if (connection->IsActive() || (call->isReliable && connection->calls.size() < MaxWaitingCalls))
            connection->calls.push_back(call);
        // The client may have owned it for only a part of this frame.
        if (call->isReliable && connection->IsActive() && !connection->FindCopy(actor.id) &&
            connection->HasLevelOf(actor))
        {
            connection->SetRelevant(actor, true);
            connection->overstaying.push_back(actor.id);
        }
    }
    calls_.clear();
}

Actor* ReplicationServer::State::FindShownActor(const Recipient& client, ActorRef name, bool isFromThisMap)
{
    if (name.id == 0)
    {
        Actor* actor = isFromThisMap ? placed_.Find(name.placement) : nullptr;
        return actor && !table.Find(*actor) ? actor : nullptr;
    }
    const bool isShown = client.FindCopy(name.id) || std::ranges::contains(client.carried, name.id);
    const NetActor* record = isShown ? table.Find(name.id) : nullptr;
    return record ? record->actor : nullptr;
}

Result<> ReplicationServer::State::ReceiveCall(Recipient& sender, Reader& in, const Limits& allowed, bool isFromThisMap)
{
    const CallRecord call = CallRecord::Read(in);
    if (!in.IsDone())
        return BadInput("a call is malformed");
    // An honest client's call may cross the end of its actor, or a change of owner.
    const NetActor* record = table.Find(call.actor);
    if (!record || !record->actor || record->settings.relevancy == Relevancy::Never ||
        FindOwner(*record->actor) != &sender)
        return {};
    const auto part = std::ranges::find(record->parts, call.part, &Part::id);
    if (part == record->parts.end() || !part->object)
        return {};
    const Function* function = call.FindFunction(*part->object);
    if (!function || function->target != NetTarget::Server)
        return BadInput("a call to {} is of no Server function", part->type->GetName());
    if (!function->isReliable && !isFromThisMap)
        return {};
    if (!LN_TRY(sender.callAllowance.Spend(allowed, function->isReliable, call.arguments.size())))
        return {};
    return call.Run(*part->object, *function,
                    [&](ActorRef name) { return FindShownActor(sender, name, isFromThisMap); });
}
}
