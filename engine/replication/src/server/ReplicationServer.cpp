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

void ReplicationServer::Connect(Channel& channel, std::uint32_t epoch)
{
    Recipient*& connection = state_->byChannel[&channel];
    if (!connection)
        connection = state_->connections.emplace_back(std::make_unique<Recipient>(channel, epoch)).get();
    connection->callAllowance = {};
    connection->callAllowance.Refill(limits, 0);
    state_->Connect(*connection, epoch);
}

void ReplicationServer::Remove(Channel& channel)
{
    Recipient* connection = state_->Find(channel);
    if (!connection)
        return;
    state_->Withdraw(*connection);
    state_->SetPlayer(*connection, nullptr);
    state_->byChannel.erase(&channel);
    std::erase_if(state_->connections, [&](const auto& each) { return each.get() == connection; });
}

std::vector<NetId> ReplicationServer::Suspend(Channel& channel, std::span<const Handle<Actor>> kept)
{
    Recipient* connection = state_->Find(channel);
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

void ReplicationServer::SetPlayer(Channel& channel, const Actor* player)
{
    if (Recipient* connection = state_->Find(channel))
        state_->SetPlayer(*connection, player);
}

void ReplicationServer::SetViewpoint(Channel& channel, const Vec3& location)
{
    if (Recipient* connection = state_->Find(channel))
        connection->viewpoint = location;
}

Channel* ReplicationServer::FindOwner(const Actor& actor) const
{
    const Recipient* connection = state_->FindOwner(actor);
    return connection ? &connection->channel : nullptr;
}

Result<> ReplicationServer::Receive(Channel& channel, Bytes message)
{
    Reader in(message);
    const auto kind = static_cast<Message>(in.Fixed<std::uint8_t>());
    const std::uint32_t epoch = in.Number32();
    Recipient* connection = state_->Find(channel);
    const bool isFromThisMap = connection && connection->IsActive() && connection->epoch == epoch;
    if (in.IsValid() && kind == Message::Call && connection && epoch >= connection->firstEpoch)
        return state_->ReceiveCall(*connection, in, limits, isFromThisMap);
    if (in.IsValid() && !isFromThisMap)
        return {};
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
