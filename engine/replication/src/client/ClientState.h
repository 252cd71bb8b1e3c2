#pragma once

#include "src/client/ClockOffset.h"
#include "src/client/FollowedLevels.h"
#include "src/client/Proxies.h"

#include <lantern/replication/detail/ReplicationClient.h>

namespace lantern::net
{
class ReplicationClient::State final : public detail::NetDriver
{
public:
    State(ReplicationClient& client, World& served) : world(served), proxies(served), levels(served), client_(client) {}

    [[nodiscard]] Result<> ReadBatch(Reader& in);
    [[nodiscard]] Result<> ReadState(Reader& in);
    [[nodiscard]] Result<> RunCall(Reader& in);
    void SendAcknowledgement();

    /// What starts afresh with each map.
    struct Visit
    {
        Channel* channel = nullptr;
        std::uint32_t epoch = 0;
        bool hasHadBatch = false;
        std::uint32_t newestPacket = 0;
        std::uint64_t earlierPackets = 0;
        std::uint32_t newestAcknowledged = 0;
        int acknowledgementsDue = 0;
        double acknowledgedAt = -1;
        std::uint32_t clockFrame = 0;
        ClockOffset arrival;  ///< Of the server's real time, as it is when its packets arrive.
        ClockOffset playTime; ///< Of its time of play.
        double serverTime = 0;
    };

    World& world;
    Proxies proxies;
    FollowedLevels levels;
    Visit visit;
    Channel* server = nullptr; ///< The visit's channel, also between visits.
    Writer scratch;
    Result<> fault;

private:
    void OnActorAdded(Actor& actor) override;
    void OnActorChanged(Actor& /*actor*/) override {}
    void OnActorMoved(Actor& actor) override;
    void OnActorEnding(Actor& actor, EndPlayReason /*reason*/) override { proxies.Drop(actor); }
    bool OnPropertyChanged(Object& object, std::size_t index) override;
    bool RouteCall(Object& object, const Function& function, const void* const* arguments) override;

    [[nodiscard]] Result<> RunOrder(Reader& in, Order order);
    [[nodiscard]] Result<> Apply() { return proxies.Apply(client_.onArrived); }
    void ReadClock(Reader& in, std::uint32_t frame);
    [[nodiscard]] Result<bool> ReadMoves(std::string_view bytes, std::size_t count, std::uint32_t frame, double time);
    void NoteReceived(std::uint32_t sequence);

    ReplicationClient& client_;
    std::set<const void*> warnedOf_;
};
}
