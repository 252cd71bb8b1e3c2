#include "src/CallCodec.h"
#include "src/client/ClientState.h"

#include <lantern/core/Log.h>

namespace lantern::net
{
void ReplicationClient::State::OnActorAdded(Actor& actor)
{
    if (!actor.HasAuthority() || !detail::NetAccess::IsPlaced(actor))
        return;
    if (detail::NetAccess::GetRelevancy(actor) == Relevancy::Never)
        return detail::NetAccess::SetRole(actor, NetRole::MapCopy);
    detail::NetAccess::SetRole(actor, NetRole::SimulatedProxy);
    detail::NetAccess::Hold(actor);
}

void ReplicationClient::State::OnActorMoved(Actor& actor)
{
    if (Proxy* proxy = proxies.Find(actor))
        proxies.Wake(*proxy);
}

bool ReplicationClient::State::OnPropertyChanged(Object& object, std::size_t index)
{
    Proxy* proxy = proxies.Find(detail::NetAccess::GetActorOf(object));
    if (!proxy || !proxies.Restore(*proxy, object, index))
        return true;
    if (const Property* property = object.GetClass().GetReplicatedProperties()[index];
        warnedOf_.insert(property).second)
        LogWarning("A client's write to {}.{} was undone; write it only where HasAuthority()",
                   object.GetClass().GetName(), property->name);
    return false;
}

bool ReplicationClient::State::RouteCall(Object& object, const Function& function, const void* const* arguments)
{
    const Actor& actor = detail::NetAccess::GetActorOf(object);
    if (function.target != NetTarget::Server || actor.HasAuthority())
        return true;
    Proxy* proxy = proxies.Find(actor);
    if (!proxy || actor.GetRole() != NetRole::AutonomousProxy)
    {
        if (warnedOf_.insert(&function).second)
            LogWarning("{}.{} was not sent: a client can call the server only on an actor that it owns",
                       object.GetClass().GetName(), function.name);
        return false;
    }
    const auto piece = std::ranges::find(proxy->pieces, Handle(object), &Proxy::Piece::object);
    Channel* channel = function.isReliable ? server : visit.channel;
    if (!channel || piece == proxy->pieces.end())
        return false;
    const std::string record = CallRecord::Write(proxy->id, piece->id, object, function, arguments,
                                                 [this](const Actor& each) { return proxies.NameActor(each); });
    if (record.empty())
        return false;
    BeginMessage(scratch, Message::Call, visit.epoch);
    scratch.bytes += record;
    function.isReliable ? channel->SendReliable(AsBytes(scratch.bytes))
                        : channel->SendUnreliable(AsBytes(scratch.bytes));
    return false;
}

ReplicationClient::ReplicationClient(World& world) : state_(std::make_unique<State>(*this, world))
{
    detail::NetAccess::SetDriver(world, state_.get());
}

ReplicationClient::~ReplicationClient()
{
    detail::NetAccess::SetDriver(state_->world, nullptr);
}

void ReplicationClient::Connect(Channel& channel, std::uint32_t epoch)
{
    state_->visit = {&channel, epoch};
    state_->server = &channel;
    state_->fault = {};
    state_->levels.Clear();
    state_->proxies.BeginMap();
}

void ReplicationClient::Suspend()
{
    state_->visit.channel = nullptr;
}

void ReplicationClient::Disconnect()
{
    state_->visit.channel = state_->server = nullptr;
}

Actor* ReplicationClient::FindActor(NetId id) const
{
    return id != 0 ? state_->proxies.FindActor({id}) : nullptr;
}

Result<> ReplicationClient::Receive(Bytes message)
{
    Reader in(message);
    const auto kind = static_cast<Message>(in.Fixed<std::uint8_t>());
    if (in.Number32() != state_->visit.epoch || !state_->visit.channel)
        return {};
    LN_TRY(Result<>(state_->fault));
    if (kind == Message::Batch)
        LN_TRY(state_->ReadBatch(in));
    else if (kind == Message::State)
        LN_TRY(state_->ReadState(in));
    else
        while (kind == Message::Calls && in.HasMore())
            LN_TRY(state_->RunCall(in));
    if (!in.IsDone())
        return BadInput("a message from the server is malformed");
    return {};
}

void ReplicationClient::Interpolate()
{
    State::Visit& visit = state_->visit;
    visit.arrival.Glide(state_->world.GetRealDeltaTime());
    visit.playTime.Glide(state_->world.GetDeltaTime());
    if (visit.arrival.HasReading())
        state_->proxies.Interpolate(state_->world.GetRealTime() + visit.arrival.Get() - interpolationSeconds);
}

void ReplicationClient::Send()
{
    State& state = *state_;
    if (!state.visit.channel)
        return;
    state.SendAcknowledgement();
    const Result<> followed = state.levels.Update([&](std::uint32_t serial) {
        state.proxies.TouchNamers(0);
        BeginMessage(state.scratch, Message::LevelReady, state.visit.epoch);
        state.scratch.Number(serial);
        state.visit.channel->SendReliable(AsBytes(state.scratch.bytes));
    });
    // The next message reports it.
    if (state.fault)
        state.fault = followed;
}

double ReplicationClient::GetServerTime() const
{
    State::Visit& visit = state_->visit;
    return visit.serverTime = std::max(
               visit.serverTime, visit.playTime.HasReading() ? state_->world.GetTime() + visit.playTime.Get() : 0);
}
}
