#pragma once

#include "src/server/ActorTable.h"
#include "src/server/CallAllowance.h"
#include "src/server/ServedLevels.h"

#include <deque>
#include <optional>

namespace lantern::net
{
/// What one client has of one actor.
struct Copy
{
    NetActor* actor = nullptr;    ///< Null while this is spare.
    std::uint32_t slot = 0;       ///< Its place among its client's.
    std::uint32_t generation = 0; ///< Rises when what is in flight no longer matters.
    /// The frames up to which each is on its way. A loss sets them back.
    std::uint32_t moveSentIn = 0;
    std::uint32_t fieldsSentIn = 0;
    std::uint32_t fieldsSureIn = 0; ///< Sent reliably.
    std::uint32_t acknowledgedOdometer = 0;
    std::uint32_t waitingSince = 0; ///< Zero unless the budget has held it back.
    std::uint8_t spaceShift =
        0; ///< Rises when it comes loose or hangs again, which is a change of space for this client alone.
    bool hasAcknowledgedMove : 1 = false;
    bool isDescribed : 1 = false;
    bool needsDescription : 1 = true;
    bool isLoose : 1 = false;   ///< Attached to something that the client lacks.
    bool isHanging : 1 = false; ///< Attached on the client too.
    bool isPinned : 1 = false;  ///< It stays relevant until a reliable call has been sent.

    [[nodiscard]] const Motion& GetMotion() const { return isLoose ? actor->attachment.looseMotion : actor->motion; }
    void WriteLongPlace(BitWriter& out) const
    {
        Place place = GetMotion().place;
        place.space = (place.space + spaceShift) % Place::SpaceCount;
        place.WriteLong(out);
    }
};

/// A remote call on its way to clients.
struct OutgoingCall
{
    NetId actor = 0;
    std::string record;
    std::vector<NetId> named; ///< The actors among its arguments.
    bool isReliable = true;
    Traffic* traffic = nullptr;
};

/// What is the same for every client in one frame.
struct SendFrame
{
    ActorTable& table;
    const ServedLevels& levels;
    const World& world;
    double dt;
    double bytesPerSecond;
};

/// The server's side of one client: what it has, what it has yet to acknowledge, and what it is sent next.
class Recipient
{
public:
    Recipient(Channel& channel, std::uint32_t firstEpoch) : channel(channel), firstEpoch(firstEpoch) {}
    ~Recipient() { Suspend(); }
    Recipient(const Recipient&) = delete;
    Recipient& operator=(const Recipient&) = delete;

    void Resume(std::uint32_t newEpoch);
    /// Forgets all that the client has.
    void Suspend();
    [[nodiscard]] bool IsActive() const { return isActive_; }

    /// Null for an actor that it is not to have.
    [[nodiscard]] Copy* FindCopy(NetId id) const;
    void SetRelevant(NetActor& actor, bool isRelevant);
    [[nodiscard]] bool HasLevelOf(const NetActor& actor) const;
    /// The level, if the client had not said so before.
    const Level* NoteLevelReady(std::uint32_t serial);
    void MarkPending(Copy* copy, std::uint32_t slot)
    {
        if (std::exchange(isPending_[slot], 1) == 0)
            pending_.push_back(copy);
    }
    void MarkPending(Copy& copy) { MarkPending(&copy, copy.slot); }
    void Redescribe(NetId id);

    void Send(const SendFrame& frame);
    void Acknowledge(std::uint32_t newest, std::uint64_t earlier);

    Channel& channel;
    const std::uint32_t firstEpoch; ///< From it on, every travel was seamless, so an id means the same actor.
    std::uint32_t epoch = 0;
    Handle<Actor> player;
    std::optional<Vec3> viewpoint;
    std::vector<std::shared_ptr<const OutgoingCall>> calls;
    std::vector<NetId> carried;     ///< From the last map: its first batch must name each that stays.
    std::vector<NetId> overstaying; ///< Relevant only for this frame's calls.
    CallAllowance callAllowance;

private:
    struct SentUpdate
    {
        Copy* copy;
        std::uint32_t generation;
        std::uint32_t before; ///< For fields, fieldsSentIn as it was; for a move, the odometer.
    };
    struct SentPacket
    {
        std::vector<SentUpdate> moves;
        std::vector<SentUpdate> fields;
        std::uint32_t frame = 0;
        double time = 0;
        bool isSettled = false;
    };
    struct KnownLevel
    {
        Handle<Level> level;
        std::uint32_t serial;
        bool isStreamed;
        bool isReady;
        std::size_t destroyedSent = 0;
    };

    /// Which descriptions may go beyond the budget, the most pressing first.
    enum class Urgency : std::uint8_t
    {
        SmallAndVital,
        Vital,
        ForEveryone,
        None,
    };

    void Release(Copy& copy);
    [[nodiscard]] bool Wants(const Copy& copy, const Part& part, const Field& field) const;
    [[nodiscard]] std::size_t EstimateSize(const Copy& copy) const;
    [[nodiscard]] Urgency GetUrgency(const Copy& copy) const;
    /// Of the chosen. Those of one urgency go at once all together, or wait their turns.
    [[nodiscard]] Urgency FindFirstUrgencyToWait() const;
    void ChooseWithinBudget(const SendFrame& frame);
    void ExpirePackets(const SendFrame& frame);

    Writer& BeginOrder(const SendFrame& frame, Order order);
    void FlushBatch();
    void WriteClass(const Class& type);
    void SettleAttachment(const SendFrame& frame, Copy& copy);
    void WriteDescription(const SendFrame& frame, Copy& copy);
    /// Into record_. False if there are none.
    bool WriteFields(const Copy& copy, std::uint32_t since);
    void CatchUpReliably(const SendFrame& frame, Copy& copy);
    void WriteLevels(const SendFrame& frame);
    void WriteCalls(const SendFrame& frame);
    void WriteEnds(const SendFrame& frame);

    void WriteUpdate(const SendFrame& frame, Copy& copy);
    void MakeRoom(const SendFrame& frame, std::size_t size);
    void FlushPacket(const SendFrame& frame);
    void SendUnreliable(std::string_view message);

    bool isActive_ = false;
    bool hasSentBatch_ = false;
    double allowance_ = 0; ///< Bytes.
    std::deque<Copy> copies_;
    std::vector<Copy*> spareCopies_;
    std::unordered_map<NetId, Copy*> copiesById_;
    std::vector<Copy*> pending_;
    std::vector<std::uint8_t> isPending_; ///< By slot.
    std::vector<Copy*> chosen_;
    std::vector<NetId> forgotten_;
    std::vector<KnownLevel> levels_;
    std::unordered_map<const Class*, std::size_t> classNumbers_;

    Writer batch_;
    Writer record_;
    Writer packet_;
    Writer packetFields_;
    BitWriter packetMoves_;
    NetId lastMoved_ = 0;
    SentPacket filling_;
    std::deque<SentPacket> inFlight_;
    std::vector<SentPacket> sparePackets_;
    std::uint32_t firstInFlight_ = 1; ///< A sequence number.
    double clockSentAt_ = -1;
    float clockRate_ = 1;
};
}
