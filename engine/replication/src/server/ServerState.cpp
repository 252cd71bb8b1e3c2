#include "src/server/ServerState.h"

#include "src/CallCodec.h"

#include <lantern/core/Log.h>
#include <lantern/core/Trace.h>

namespace lantern::net
{
Recipient* ReplicationServer::State::Find(const Channel& channel) const
{
    const auto found = byChannel.find(&channel);
    return found != byChannel.end() ? found->second : nullptr;
}

Recipient* ReplicationServer::State::FindOwner(const Actor& actor) const
{
    for (const Actor* above = &actor; above; above = above->GetOwner())
        if (const auto found = byPlayer_.find(std::bit_cast<std::uint64_t>(above->GetLifetime()));
            found != byPlayer_.end())
            return found->second;
    return nullptr;
}

void ReplicationServer::State::SetPlayer(Recipient& connection, const Actor* player)
{
    byPlayer_.erase(std::bit_cast<std::uint64_t>(connection.player.GetLifetime()));
    connection.player = player;
    if (player)
        byPlayer_[std::bit_cast<std::uint64_t>(player->GetLifetime())] = &connection;
    haveOwnersChanged = true;
}

void ReplicationServer::State::OnActorAdded(Actor& actor)
{
    if (detail::NetAccess::GetRelevancy(actor) != Relevancy::Never)
        table.NoteChanged(actor);
}

void ReplicationServer::State::OnActorChanged(Actor& actor)
{
    table.NoteChanged(actor);
    haveOwnersChanged = true;
}

void ReplicationServer::State::OnActorEnding(Actor& actor, EndPlayReason reason)
{
    haveOwnersChanged = true;
    if (detail::NetAccess::IsPlaced(actor) && reason == EndPlayReason::Destroyed)
        levels_.Require(actor.GetLevel()).destroyed.push_back(PlacedActors::GetPlacement(actor));
    NetActor* record = table.Find(actor);
    if (!record)
        return;
    UpdateOwner(*record);
    table.End(*record, reason);
}

bool ReplicationServer::State::OnPropertyChanged(Object& object, std::size_t index)
{
    table.NotePropertyChanged(object, index);
    return true;
}

bool ReplicationServer::State::RouteCall(Object& object, const Function& function, const void* const* arguments)
{
    if (function.target == NetTarget::Server)
        return true;
    const Actor& actor = detail::NetAccess::GetActorOf(object);
    const Recipient* recipient = function.target == NetTarget::Client ? FindOwner(actor) : nullptr;
    if (function.target == NetTarget::Client && !recipient)
        return true;
    NetActor* record = table.Find(actor);
    const Part* part = record ? table.FindPart(*record, object) : nullptr;
    if (!part && !detail::NetAccess::HasJoinedWorld(actor))
        LogWarning("{}.{} was not sent: call it after FinishSpawning", object.GetClass().GetName(), function.name);
    if (part && !connections.empty())
    {
        OutgoingCall call{.actor = record->id,
                          .isReliable = function.isReliable,
                          .traffic = &table.traffic[{part->type, function.name}]};
        call.record = CallRecord::Write(record->id, part->id, object, function, arguments, [&](const Actor& each) {
            const ActorRef name = table.NameActor(each);
            call.named.push_back(name.id);
            return name;
        });
        if (!call.record.empty())
            calls_.push_back(
                {std::make_shared<const OutgoingCall>(std::move(call)), recipient ? &recipient->channel : nullptr});
    }
    return !recipient;
}

Result<> ReplicationServer::State::ReceiveCall(Recipient& sender, Reader& in, const Limits& allowed)
{
    const CallRecord call = CallRecord::Read(in);
    if (!in.IsDone())
        return BadInput("a call is malformed");
    // An honest client's call may cross the end of its actor, or a change of owner.
    const NetActor* record = table.Find(call.actor);
    if (!record || !record->actor || FindOwner(*record->actor) != &sender)
        return {};
    const auto part = std::ranges::find(record->parts, call.part, &Part::id);
    if (part == record->parts.end() || !part->object)
        return {};
    const Function* function = call.FindFunction(*part->object);
    if (!function || function->target != NetTarget::Server)
        return BadInput("a call to {} is of no Server function", part->type->GetName());
    // A fast machine may well make an unreliable call in each of its frames, so those are only thinned out.
    double& left = function->isReliable ? sender.callsAllowed : sender.unreliableCallsAllowed;
    if (left < 1)
        return function->isReliable ? BadInput("more than {} reliable calls a second", allowed.callsPerSecond)
                                    : Result<>();
    --left;
    return call.Run(*part->object, *function, [&](ActorRef name) -> Actor* {
        // A client can name only what it has been shown.
        if (const Copy* copy = sender.FindCopy(name.id))
            return copy->actor->actor;
        Actor* actor = name.id == 0 ? placed_.Find(name.placement) : nullptr;
        return actor && !table.Find(*actor) ? actor : nullptr;
    });
}

void ReplicationServer::State::Reconsider(Recipient& connection, NetActor& actor)
{
    const bool isWanted = actor.owner == &connection || actor.settings.relevancy == Relevancy::Everyone ||
                          (actor.grid && actor.grid->Sees(connection, actor));
    connection.SetRelevant(actor, isWanted && connection.IsActive() && connection.HasLevelOf(actor));
}

void ReplicationServer::State::NoteLevelReady(Recipient& connection, std::uint32_t serial)
{
    if (const Level* level = connection.NoteLevelReady(serial))
        level->ForEachActor([&](const Actor& actor) {
            if (NetActor* record = table.Find(actor); record && record->settings.relevancy != Relevancy::Never)
                Reconsider(connection, *record);
        });
}

void ReplicationServer::State::UpdateOwner(NetActor& actor)
{
    Recipient* now = actor.actor ? FindOwner(*actor.actor) : actor.owner;
    if (now || (actor.actor && actor.actor->GetOwner()))
        owned_.insert(actor.id);
    Recipient* before = std::exchange(actor.owner, now);
    if (before == now)
        return;
    for (Recipient* connection : {before, now})
    {
        // One that has yet to be surveyed is considered when it is.
        if (!connection || actor.settings.relevancy == Relevancy::Never)
            continue;
        Reconsider(*connection, actor);
        if (Copy* copy = connection->FindCopy(actor.id))
        {
            copy->needsDescription = true;
            connection->MarkPending(*copy);
        }
    }
}

void ReplicationServer::State::Resettle(NetActor& actor)
{
    const auto reconsider = [this](Recipient& connection, NetActor& each) { Reconsider(connection, each); };
    // Distances share a grid to within a tenth, so that there are few.
    const float distance =
        std::pow(1.1F, std::ceil(std::log(std::clamp(actor.settings.distance, 1.0F, 1e6F)) / std::log(1.1F)));
    InterestGrid* grid =
        actor.settings.relevancy == Relevancy::Nearby ? &grids_.try_emplace(distance, distance).first->second : nullptr;
    if (actor.grid && actor.grid != grid)
        actor.grid->Remove(actor);
    if (grid)
        grid->Place(actor, reconsider);
    UpdateOwner(actor);
    if (actor.owner)
        Reconsider(*actor.owner, actor);
    for (const Watcher& watcher : std::vector(actor.watchers))
        Reconsider(*watcher.connection, actor);
    if (actor.settings.relevancy != Relevancy::Everyone)
        everywhere_.erase(actor.id);
    else if (everywhere_.insert(actor.id).second)
        for (const auto& connection : connections)
            Reconsider(*connection, actor);
}

void ReplicationServer::State::Connect(Recipient& connection, std::uint32_t epoch)
{
    Withdraw(connection);
    connection.Resume(epoch);
    for (const NetId id : everywhere_)
        Reconsider(connection, *table.Find(id));
}

void ReplicationServer::State::Withdraw(Recipient& connection)
{
    for (auto& [distance, grid] : grids_)
        grid.Place(connection, std::nullopt, [](Recipient&, NetActor&) {});
    for (const NetId id : owned_)
        if (NetActor* actor = table.Find(id); actor->owner == &connection)
            actor->owner = nullptr;
    connection.Suspend();
    haveOwnersChanged = true;
}

void ReplicationServer::State::DeliverCalls()
{
    constexpr std::size_t MaxWaitingCalls = 4096;
    for (const auto& [call, recipient] : calls_)
    {
        if (!recipient)
            for (const Watcher& watcher : table.Find(call->actor)->watchers)
                watcher.connection->calls.push_back(call);
        else if (Recipient* connection = Find(*recipient);
                 connection &&
                 (connection->IsActive() || (call->isReliable && connection->calls.size() < MaxWaitingCalls)))
            connection->calls.push_back(call);
    }
    calls_.clear();
}

void ReplicationServer::State::Send(double dt, const Limits& allowed)
{
    const TraceScope trace("frame", "Replicate");
    detail::NetAccess::FlushChanges(world);
    if (std::exchange(map_, world.GetPersistentLevel()) != map_)
        table.Invalidate();
    levels_.Update(world);

    const auto reconsider = [this](Recipient& connection, NetActor& actor) { Reconsider(connection, actor); };
    for (const ActorTable::Change& change : table.Update())
    {
        NetActor& actor = *change.actor;
        if (change.isResettled)
            Resettle(actor);
        else if (change.hasMoved && actor.grid)
            actor.grid->Place(actor, reconsider);
        const std::uint32_t frame = table.GetFrame();
        if (!change.isReshaped && actor.movedIn != frame && actor.fieldsChangedIn != frame)
            continue;
        for (const Watcher& watcher : actor.watchers)
        {
            if (change.isReshaped)
                watcher.copy->needsDescription = true;
            watcher.connection->MarkPending(watcher.copy, watcher.slot);
        }
    }
    if (std::exchange(haveOwnersChanged, false))
    {
        for (const auto& connection : connections)
            if (NetActor* player = connection->player ? table.Find(*connection->player) : nullptr)
                owned_.insert(player->id);
        for (const NetId id : owned_)
            UpdateOwner(*table.Find(id));
    }
    for (auto& [distance, grid] : grids_)
        for (const auto& connection : connections)
            grid.Place(*connection, connection->IsActive() ? connection->viewpoint : std::nullopt, reconsider);
    DeliverCalls();

    const SendFrame frame{table, levels_, world, dt, allowed.bytesPerSecond};
    for (const auto& connection : connections)
    {
        connection->callsAllowed =
            std::min(connection->callsAllowed + allowed.callsPerSecond * dt, allowed.callsPerSecond * CallBurstSeconds);
        connection->unreliableCallsAllowed =
            std::min(connection->unreliableCallsAllowed + allowed.callsPerSecond * dt, allowed.callsPerSecond);
        connection->Send(frame);
    }
    for (NetActor* ended : table.GetEnded())
    {
        if (ended->grid)
            ended->grid->Remove(*ended);
        everywhere_.erase(ended->id);
        owned_.erase(ended->id);
    }
    table.DropEnded();
}
}
