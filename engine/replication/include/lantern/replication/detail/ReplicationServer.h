#pragma once

#include <lantern/replication/detail/Channel.h>
#include <lantern/world/World.h>

namespace lantern::net
{
/// Keeps clients' copies of one world up to date. Make it a service of the world, before any actor registers.
/// A channel must outlast its place here. docs/replication.md has the rules.
class REPLICATION_API ReplicationServer
{
public:
    struct Limits
    {
        double bytesPerSecond = 250'000; ///< To each client.
        /// From each client, of each kind. Reliable ones may come five seconds' worth at once.
        double callsPerSecond = 400;
        double callBytesPerSecond = 32'000; ///< Of their arguments.
    };

    explicit ReplicationServer(World& world);
    ~ReplicationServer();
    ReplicationServer(const ReplicationServer&) = delete;
    ReplicationServer& operator=(const ReplicationServer&) = delete;

    /// For a client that has loaded this map, also one that was suspended. `epoch` rises with each map that a
    /// connection loads. Messages of any other are ignored, but for reliable calls across a seamless travel.
    void Connect(Channel& channel, std::uint32_t epoch);
    /// Safe from any hook, and for a channel that is not here.
    void Remove(Channel& channel);
    /// For a seamless travel, just after a Send: sends nothing until the next Connect, though reliable calls to its
    /// own actors wait for it. Returns the ids of those among `kept` that the client has.
    std::vector<NetId> Suspend(Channel& channel, std::span<const Handle<Actor>> kept);

    /// The client owns this actor, which may still be deferred, and whatever that owns.
    void SetPlayer(Channel& channel, const Actor* player);
    /// What is Nearby is near this. Until it is set, nothing is.
    void SetViewpoint(Channel& channel, const Vec3& location);
    [[nodiscard]] Channel* FindOwner(const Actor& actor) const;

    /// In FrameStart. It may run game code. On an error the caller drops that client.
    [[nodiscard]] Result<> Receive(Channel& channel, Bytes message);
    /// At the end of each frame. It runs the handlers of properties that were just written.
    void Send(double dt);

    /// Why a client has an actor, or has not.
    [[nodiscard]] std::string Explain(const Actor& actor, const Channel& channel) const;
    /// What has been sent, by class and member.
    [[nodiscard]] std::string DescribeTraffic() const;
    void ResetTraffic();

    Limits limits;

private:
    class State;
    std::unique_ptr<State> state_;
};
}
