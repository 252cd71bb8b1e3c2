#pragma once

#include "src/PlacedActors.h"
#include "src/server/InterestGrid.h"
#include "src/server/Recipient.h"

#include <lantern/replication/detail/ReplicationServer.h>

#include <set>

namespace lantern::net
{
class ReplicationServer::State final : public detail::NetDriver
{
public:
    explicit State(World& served) : world(served), placed_(served) {}

    [[nodiscard]] Recipient* Find(const Channel& channel) const;
    [[nodiscard]] Recipient* FindOwner(const Actor& actor) const;
    void Connect(Recipient& connection, std::uint32_t epoch);
    void SetPlayer(Recipient& connection, const Actor* player);
    /// Takes it out of the grids, and away from the actors that it owns.
    void Withdraw(Recipient& connection);
    void Send(double dt, const Limits& allowed);
    [[nodiscard]] Result<> ReceiveCall(Recipient& sender, Reader& in, const Limits& allowed, bool isFromThisMap);
    void NoteLevelReady(Recipient& connection, std::uint32_t serial);

    World& world;
    ActorTable table;
    std::vector<std::unique_ptr<Recipient>> connections;
    std::unordered_map<const Channel*, Recipient*> byChannel;
    bool haveOwnersChanged = false;
    double trafficSince = 0;

private:
    struct PendingCall
    {
        std::shared_ptr<const OutgoingCall> call;
        const Channel* recipient; ///< Null for a multicast.
    };

    void OnActorAdded(Actor& actor) override;
    void OnActorChanged(Actor& actor) override;
    void OnActorMoved(Actor& actor) override { table.NoteMoved(actor); }
    void OnActorEnding(Actor& actor, EndPlayReason reason) override;
    bool OnPropertyChanged(Object& object, std::size_t index) override;
    bool RouteCall(Object& object, const Function& function, const void* const* arguments) override;

    void Reconsider(Recipient& connection, NetActor& actor);
    void Resettle(NetActor& actor);
    void UpdateOwner(NetActor& actor);
    void DeliverCalls();
    [[nodiscard]] Actor* FindShownActor(const Recipient& client, ActorRef name, bool isFromThisMap);

    PlacedActors placed_;
    ServedLevels levels_;
    Handle<Level> map_;
    std::map<float, InterestGrid> grids_; ///< By distance.
    std::set<NetId> everywhere_;
    std::set<NetId> owned_;                                  ///< Those that a client may own.
    std::unordered_map<std::uint64_t, Recipient*> byPlayer_; ///< By its lifetime.
    std::vector<PendingCall> calls_;
};
}
