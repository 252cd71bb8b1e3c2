#include "src/server/ServerState.h"

namespace lantern::net
{
ReplicationServer::ReplicationServer(World& world) : state_(std::make_unique<State>(world))
{
    detail::NetAccess::SetDriver(world, state_.get());
}

ReplicationServer::~ReplicationServer()
{
    detail::NetAccess::SetDriver(state_->world, nullptr);
}

void ReplicationServer::Connect(Link& link, std::uint32_t epoch)
{
    Connection*& connection = state_->byLink[&link];
    if (!connection)
        connection = state_->connections.emplace_back(std::make_unique<Connection>(link)).get();
    connection->callsAllowed = limits.callsPerSecond * State::CallBurstSeconds;
    state_->Connect(*connection, epoch);
}

void ReplicationServer::Remove(Link& link)
{
    Connection* connection = state_->Find(link);
    if (!connection)
        return;
    state_->Withdraw(*connection);
    state_->byLink.erase(&link);
    std::erase_if(state_->connections, [&](const auto& each) { return each.get() == connection; });
}

std::vector<NetId> ReplicationServer::Suspend(Link& link, std::span<const Handle<Actor>> kept)
{
    if (const Connection* connection = state_->Find(link); connection && connection->IsActive())
        Send(0);
    Connection* connection = state_->Find(link);
    if (!connection)
        return {};
    for (const Handle<Actor>& actor : kept)
        if (const NetActor* record = actor ? state_->table.Find(*actor) : nullptr)
            if (const Copy* copy = connection->FindCopy(record->id); copy && copy->isDescribed)
                connection->carried.push_back(record->id);
    state_->Withdraw(*connection);
    connection->viewpoint.reset();
    return connection->carried;
}

void ReplicationServer::SetPlayer(Link& link, const Actor* player)
{
    if (Connection* connection = state_->Find(link))
        connection->player = player;
    state_->haveOwnersChanged = true;
}

void ReplicationServer::SetViewpoint(Link& link, const Vec3& location)
{
    if (Connection* connection = state_->Find(link))
        connection->viewpoint = location;
}

Link* ReplicationServer::FindOwner(const Actor& actor) const
{
    const Connection* connection = state_->FindOwner(actor);
    return connection ? &connection->link : nullptr;
}

Result<> ReplicationServer::Receive(Link& link, Bytes message)
{
    Reader in(message);
    const auto kind = static_cast<Message>(in.Fixed<std::uint8_t>());
    const std::uint32_t epoch = in.Number32();
    Connection* connection = state_->Find(link);
    if (in.IsValid() && (!connection || !connection->IsActive() || connection->epoch != epoch))
        return {};
    if (kind == Message::Call && in.IsValid())
    {
        if (--connection->callsAllowed < 0)
            return BadInput("more than {} calls a second", limits.callsPerSecond);
        return state_->ReceiveCall(*connection, in);
    }
    const std::uint32_t number = in.Number32();
    const std::uint64_t earlier = kind == Message::Acknowledge ? in.Fixed<std::uint64_t>() : 0;
    if (kind == Message::Acknowledge && in.IsDone())
        connection->Acknowledge(number, earlier);
    else if (kind == Message::LevelReady && in.IsDone())
        state_->NoteLevelReady(*connection, number);
    else
        return BadInput("a message is malformed");
    return {};
}

void ReplicationServer::Send(double dt)
{
    state_->Send(dt, limits);
}
}
