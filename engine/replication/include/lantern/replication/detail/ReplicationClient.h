#pragma once

#include <lantern/replication/detail/Channel.h>
#include <lantern/world/World.h>

namespace lantern::net
{
/// Holds a client's copies of the server's actors. Make it a service of the world, before any actor registers.
class REPLICATION_API ReplicationClient
{
public:
    explicit ReplicationClient(World& world);
    ~ReplicationClient();
    ReplicationClient(const ReplicationClient&) = delete;
    ReplicationClient& operator=(const ReplicationClient&) = delete;

    /// Once the map's actors are initialised. Copies from the last map that the server's first message does not name
    /// are then destroyed.
    void Connect(Channel& channel, std::uint32_t epoch);
    /// For a travel: until the next Connect it takes nothing, and sends only reliable calls. Safe from any hook.
    void Suspend();
    /// The same, but it sends nothing at all, and the channel may go.
    void Disconnect();
    [[nodiscard]] Actor* FindActor(NetId id) const;

    /// In FrameStart. It runs game code. On an error the caller leaves the server: bad input for what is malformed,
    /// and a failure for a class or level that this side lacks.
    [[nodiscard]] Result<> Receive(Bytes message);
    /// After the last ticks and before the cameras: puts each copy where the server had it a moment ago.
    void Interpolate();
    /// At the end of each frame.
    void Send();

    /// What the server's World::GetTime is now, as nearly as can be told. It never falls within one map.
    [[nodiscard]] double GetServerTime() const;

    /// How far in the past movement is shown, which is how much jitter and loss it hides.
    double interpolationSeconds = 0.1;
    /// New copies have their values and are initialised, and are about to begin play if the world has. The world's
    /// play is begun from here: the first call comes with what is owned or relevant to everyone, if that fits.
    std::function<void()> onArrived;

private:
    class State;
    std::unique_ptr<State> state_;
};
}
