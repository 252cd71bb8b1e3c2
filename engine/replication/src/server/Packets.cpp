#include "src/server/Recipient.h"

// What a connection sends unreliably, and again if it is not acknowledged.
namespace lantern::net
{
namespace
{
constexpr std::size_t MaxStateHeader = 48;
constexpr std::size_t MaxMoveSize = 26;
/// What encryption, ENet, UDP and IP add.
constexpr double PacketOverhead = 60;
}

void Recipient::SendUnreliable(std::string_view message)
{
    channel.SendUnreliable(AsBytes(message));
    allowance_ -= static_cast<double>(message.size()) + PacketOverhead;
}

inline void Recipient::MakeRoom(const SendFrame& frame, std::size_t size)
{
    if (packetFields_.bytes.size() + packetMoves_.CountBits() / 8 + size > MaxPacketSize - MaxStateHeader) [[unlikely]]
        FlushPacket(frame);
}

void Recipient::WriteUpdate(const SendFrame& frame, Copy& copy)
{
    const NetActor& actor = *copy.actor;
    if (actor.fieldsChangedIn > copy.fieldsSentIn)
    {
        if (EstimateSize(copy) > MaxUnreliableRecord)
            CatchUpReliably(frame, copy);
        else if (WriteFields(copy, copy.fieldsSentIn))
        {
            MakeRoom(frame, record_.bytes.size() + 8);
            packetFields_.Number(actor.id);
            packetFields_.Block(record_.bytes);
            filling_.fields.push_back({&copy, copy.generation, copy.fieldsSentIn});
        }
        copy.fieldsSentIn = frame.table.GetFrame();
    }
    const Motion& motion = copy.GetMotion();
    if (motion.movedIn <= copy.moveSentIn)
        return;

    MakeRoom(frame, MaxMoveSize);
    const std::uint32_t start = packetMoves_.CountBits();
    const std::uint32_t gap = actor.id - std::exchange(lastMoved_, actor.id);
    if (gap == 1)
        packetMoves_.Write(1, 1);
    else if (gap < 18)
        packetMoves_.Write(2 | ((gap - 2) << 2U), 6);
    else
    {
        packetMoves_.Write(0, 2);
        packetMoves_.WriteSized(gap);
    }
    if (copy.hasAcknowledgedMove && motion.odometer - copy.acknowledgedOdometer < Place::ShortReach)
    {
        packetMoves_.Write(motion.shortPlace, 1 + 3 * Place::ShortBits);
        packetMoves_.Write(motion.place.rotation, motion.place.CountRotationBits());
    }
    else
        copy.WriteLongPlace(packetMoves_);
    ++actor.moveTraffic->count;
    actor.moveTraffic->bits += packetMoves_.CountBits() - start;
    filling_.moves.push_back({&copy, copy.generation, motion.odometer});
    copy.moveSentIn = frame.table.GetFrame();
}

void Recipient::FlushPacket(const SendFrame& frame)
{
    constexpr double ClockSeconds = 0.25;
    const double now = frame.world.GetRealTime();
    const float rate = frame.world.IsPaused() ? 0 : frame.world.GetTimeDilation();
    const bool hasClock = now - clockSentAt_ >= ClockSeconds || rate != clockRate_;
    if (!hasClock && filling_.moves.empty() && filling_.fields.empty())
        return;

    BeginMessage(packet_, Message::State, epoch);
    packet_.Number(firstInFlight_ + inFlight_.size());
    packet_.Number(frame.table.GetFrame());
    packet_.Number(static_cast<std::uint64_t>(std::llround(now * 1e4)));
    packet_.Number(filling_.moves.size() * 2 + (hasClock ? 1 : 0));
    if (hasClock)
    {
        packet_.Fixed(frame.world.GetTime());
        packet_.Fixed(rate);
        clockSentAt_ = now;
        clockRate_ = rate;
    }
    packet_.Block(packetFields_.bytes);
    packet_.bytes += packetMoves_.GetBytes();
    SendUnreliable(packet_.bytes);

    packetFields_.bytes.clear();
    packetMoves_.Clear();
    lastMoved_ = 0;
    filling_.frame = frame.table.GetFrame();
    filling_.time = now;
    filling_.isSettled = false;
    inFlight_.push_back(std::exchange(filling_, {}));
    if (sparePackets_.empty())
        return;
    filling_ = std::move(sparePackets_.back());
    sparePackets_.pop_back();
    filling_.moves.clear();
    filling_.fields.clear();
}

void Recipient::Acknowledge(std::uint32_t newest, std::uint64_t earlier)
{
    for (std::uint32_t behind = 65; behind-- > 0;)
    {
        const std::uint32_t index = newest - behind - firstInFlight_;
        if (index >= inFlight_.size() || (behind > 0 && ((earlier >> (behind - 1)) & 1U) == 0))
            continue;
        SentPacket& packet = inFlight_[index];
        if (std::exchange(packet.isSettled, true))
            continue;
        // An older packet may set this back, which only makes the bound safer.
        for (const SentUpdate& move : packet.moves)
        {
            if (move.copy->generation != move.generation)
                continue;
            move.copy->acknowledgedOdometer = move.before;
            move.copy->hasAcknowledgedMove = true;
        }
    }
}

void Recipient::ExpirePackets(const SendFrame& frame)
{
    const double lostBefore = frame.world.GetRealTime() - std::min(channel.GetRoundTripSeconds() * 1.25 + 0.1, 3.0);
    while (!inFlight_.empty() && (inFlight_.front().isSettled || inFlight_.front().time < lostBefore))
    {
        SentPacket& packet = sparePackets_.emplace_back(std::move(inFlight_.front()));
        inFlight_.pop_front();
        ++firstInFlight_;
        if (packet.isSettled)
            continue;
        for (const SentUpdate& move : packet.moves)
        {
            if (move.copy->generation != move.generation || move.copy->moveSentIn != packet.frame)
                continue;
            move.copy->moveSentIn = 0;
            MarkPending(*move.copy);
        }
        for (const SentUpdate& fields : packet.fields)
        {
            Copy& copy = *fields.copy;
            if (copy.generation != fields.generation)
                continue;
            copy.fieldsSentIn = std::max(std::min(copy.fieldsSentIn, fields.before), copy.fieldsSureIn);
            MarkPending(copy);
        }
    }
}
}
