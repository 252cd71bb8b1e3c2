#include "src/CallCodec.h"
#include "src/client/ClientState.h"

// How a client reads the server's messages.
namespace lantern::net
{
namespace
{
double ReadSendingTime(Reader& in)
{
    return static_cast<double>(in.Number(std::uint64_t{1} << 50U)) * 1e-4;
}

double ReadPlayTime(Reader& in)
{
    const auto time = in.Fixed<double>();
    if (time >= 0 && time < 1e12)
        return time;
    in.Fail();
    return 0;
}
}

Result<> ReplicationClient::State::RunCall(Reader& in)
{
    const CallRecord call = CallRecord::Read(in);
    if (in.IsValid() && proxies.HastenPiece(call.actor, call.part))
        LN_TRY(Apply());
    Proxy* proxy = in.IsValid() ? proxies.Find(call.actor) : nullptr;
    const Proxy::Piece* piece = proxy && proxy->actor->HasBegunPlay() ? proxy->FindPiece(call.part) : nullptr;
    if (!piece || !piece->object)
        return {};
    const Function* function = call.FindFunction(*piece->object);
    if (!function || function->target == NetTarget::Server)
        return BadInput("the server called a function that a {} has not for clients",
                        piece->object->GetClass().GetName());
    return call.Run(*piece->object, *function, [this](ActorRef name) { return proxies.FindActor(name); });
}

Result<> ReplicationClient::State::RunOrder(Reader& in, Order order)
{
    switch (order)
    {
    case Order::Call: return RunCall(in);
    case Order::End: {
        const NetId id = in.Number32();
        const auto reason = static_cast<EndPlayReason>(in.Number(std::to_underlying(EndPlayReason::Quit)));
        proxies.End(id, reason);
        return {};
    }
    case Order::EndPlaced:
        if (Actor* actor = proxies.FindActor({0, in.Fixed<std::uint64_t>()}))
            detail::NetAccess::End(*actor, EndPlayReason::Destroyed);
        return {};
    case Order::LoadLevel: {
        const std::uint32_t serial = in.Number32();
        return levels.Load(serial, in.Block(1024));
    }
    case Order::UnloadLevel: levels.Unload(in.Number32()); return {};
    default: in.Fail(); return {};
    }
}

Result<> ReplicationClient::State::ReadBatch(Reader& in)
{
    const std::uint32_t frame = in.Number32();
    const double time = ReadSendingTime(in);
    const double playTime = ReadPlayTime(in);
    if (!in.IsValid())
        return {};
    if (!visit.arrival.HasReading())
        visit.arrival.Read(time - world.GetRealTime(), 1);
    if (!visit.playTime.HasReading())
        visit.playTime.Read(playTime + visit.channel->GetRoundTripSeconds() / 2 - world.GetTime(), 1);

    // Descriptions are gathered, so that actors which name each other arrive together.
    bool hasGathered = true;
    const auto apply = [&] {
        if (!std::exchange(visit.hasHadBatch, true))
            proxies.EndUnconfirmed();
        return std::exchange(hasGathered, false) ? Apply() : Result<>();
    };
    while (in.HasMore() && visit.channel)
    {
        const auto order = static_cast<Order>(in.Fixed<std::uint8_t>());
        hasGathered |= order == Order::Describe || order == Order::Fields;
        if (order == Order::Describe)
            LN_TRY(proxies.ReadDescription(in, frame, time));
        else if (order == Order::Forget)
            proxies.Forget(in.Number32());
        else if (order == Order::Fields)
        {
            Proxy* proxy = proxies.Find(in.Number32());
            if (const std::string_view record = in.Block(); proxy)
                LN_TRY(proxies.ReadFields(*proxy, record, frame));
        }
        else
        {
            LN_TRY(apply());
            LN_TRY(RunOrder(in, order));
        }
    }
    if (!visit.channel)
        static_cast<void>(in.TakeRest());
    return in.IsValid() ? apply() : Result<>();
}

void ReplicationClient::State::ReadClock(Reader& in, std::uint32_t frame)
{
    const double time = ReadPlayTime(in);
    const auto rate = in.Fixed<float>();
    if (!std::isfinite(rate) || rate < 0)
        in.Fail();
    if (!in.IsValid() || frame < visit.clockFrame)
        return;
    visit.clockFrame = frame;
    const float before = world.IsPaused() ? 0 : world.GetTimeDilation();
    world.SetPaused(rate == 0);
    if (rate > 0)
        world.SetTimeDilation(rate);
    // The two clocks ran at different rates while the news was on its way.
    if (rate != before)
        visit.playTime = {};
    visit.playTime.Read(time + visit.channel->GetRoundTripSeconds() / 2 * rate - world.GetTime(), 0.2);
}

Result<bool> ReplicationClient::State::ReadMoves(std::string_view bytes, std::size_t count, std::uint32_t frame,
                                                 double time)
{
    bool isWhole = true;
    BitReader bits(bytes);
    for (NetId id = 0; count > 0; --count)
    {
        if (bits.Read(1) == 1)
            ++id;
        else
            id += bits.Read(1) == 1 ? bits.Read(4) + 2 : bits.ReadSized();
        const PlaceUpdate update = PlaceUpdate::Read(bits);
        if (!bits.IsValid())
            return BadInput("the server's movement update is malformed");
        Proxy* proxy = proxies.Find(id);
        if (proxy && frame <= proxy->placeFrame)
            continue;
        if (!proxy || !proxy->isConfirmed || !proxy->followsServer ||
            (!update.isShort && update.place.space != proxy->place.space))
        {
            isWhole = false;
            continue;
        }
        proxy->place = update.Complete(proxy->place);
        proxy->placeFrame = frame;
        proxy->track.Add(time, proxy->place, client_.interpolationSeconds);
        proxies.Wake(*proxy);
    }
    return isWhole;
}

// A packet that is about something which has yet to arrive goes unacknowledged, and so is sent again.
Result<> ReplicationClient::State::ReadState(Reader& in)
{
    const std::uint32_t sequence = in.Number32();
    const std::uint32_t frame = in.Number32();
    const double time = ReadSendingTime(in);
    const std::size_t head = in.Number(MaxPacketSize);
    if (head % 2 == 1)
        ReadClock(in, frame);
    Reader fields(in.Block());
    const std::string_view moves = in.TakeRest();
    if (!in.IsValid() || !visit.hasHadBatch)
        return {};
    if (sequence > visit.newestPacket)
        visit.arrival.Read(time - world.GetRealTime(), 0.02);

    bool isWhole = LN_TRY(ReadMoves(moves, head / 2, frame, time));
    while (fields.HasMore())
    {
        Proxy* proxy = proxies.Find(fields.Number32());
        const std::string_view record = fields.Block();
        isWhole &= proxy && LN_TRY(proxies.ReadFields(*proxy, record, frame));
    }
    if (!fields.IsValid())
        in.Fail();
    if (isWhole)
        NoteReceived(sequence);
    return Apply();
}

void ReplicationClient::State::NoteReceived(std::uint32_t sequence)
{
    if (sequence > visit.newestPacket)
    {
        const std::uint32_t ahead = sequence - visit.newestPacket;
        // Those that are about to fall out of the window are acknowledged first.
        if (visit.acknowledgementsDue > 0 && sequence - visit.newestAcknowledged > 48)
        {
            visit.acknowledgedAt = -1;
            SendAcknowledgement();
        }
        visit.earlierPackets = ahead > 64 ? 0 : ((visit.earlierPackets << 1U) | 1U) << (ahead - 1);
        visit.newestPacket = sequence;
    }
    else if (const std::uint32_t behind = visit.newestPacket - sequence; behind > 0 && behind <= 64)
        visit.earlierPackets |= std::uint64_t{1} << (behind - 1);
    visit.acknowledgementsDue = 2;
}

void ReplicationClient::State::SendAcknowledgement()
{
    constexpr double Interval = 0.03;
    if (visit.acknowledgementsDue == 0 || world.GetRealTime() - visit.acknowledgedAt < Interval)
        return;
    --visit.acknowledgementsDue;
    visit.acknowledgedAt = world.GetRealTime();
    visit.newestAcknowledged = visit.newestPacket;
    BeginMessage(scratch, Message::Acknowledge, visit.epoch);
    scratch.Number(visit.newestPacket);
    scratch.Fixed(visit.earlierPackets);
    visit.channel->SendUnreliable(AsBytes(scratch.bytes));
}
}
