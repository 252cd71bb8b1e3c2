#include "src/server/ServerState.h"

#include <lantern/core/Trace.h>

namespace lantern::net
{
namespace
{
void MarkLooseCopies(const ActorTable::Change& change)
{
    if (change.actor->attachment.looseCopyCount == 0)
        return;
    for (const Watcher& watcher : change.actor->watchers)
    {
        if (!watcher.copy->isLoose)
            continue;
        if (change.isParentRescaled)
            watcher.copy->needsDescription = true;
        watcher.connection->MarkPending(watcher.copy, watcher.slot);
    }
}
}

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
    if (NetActor* record = table.Find(actor))
        UpdateOwner(*record);
    table.End(actor, reason);
}

bool ReplicationServer::State::OnPropertyChanged(Object& object, std::size_t index)
{
    table.NotePropertyChanged(object, index);
    return true;
}

void ReplicationServer::State::Reconsider(Recipient& connection, NetActor& actor)
{
    const bool isWanted = actor.owner == &connection || actor.settings.relevancy == Relevancy::Everyone ||
                          (actor.grid && actor.grid->Sees(connection, actor));
    connection.SetRelevant(actor, isWanted && actor.settings.relevancy != Relevancy::Never && connection.IsActive() &&
                                      connection.HasLevelOf(actor));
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
        connection->Redescribe(actor.id);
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
        if (change.hasMovedLoosely || change.isParentRescaled)
            MarkLooseCopies(change);
        const std::uint32_t frame = table.GetFrame();
        if (!change.isReshaped && actor.motion.movedIn != frame && actor.fieldsChangedIn != frame)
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
        connection->callAllowance.Refill(allowed, dt);
        connection->Send(frame);
        for (const NetId id : std::exchange(connection->overstaying, {}))
            if (const Copy* copy = connection->FindCopy(id))
                Reconsider(*connection, *copy->actor);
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
