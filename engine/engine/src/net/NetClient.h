#pragma once

#include "src/net/Messages.h"
#include "src/net/PeerChannel.h"

#include <lantern/core/detail/BackgroundJob.h>
#include <lantern/engine/Engine.h>
#include <lantern/replication/detail/ReplicationClient.h>

namespace lantern
{
/// A game's connection to a server, which outlasts its maps. It loads none itself, and only says which is wanted.
class NetClient
{
public:
    [[nodiscard]] static Result<std::unique_ptr<NetClient>> Connect(Engine& engine, GameInstance& game, const Url& url);
    /// Tells the server that the player has left.
    ~NetClient();
    NetClient(const NetClient&) = delete;
    NetClient& operator=(const NetClient&) = delete;

    void Receive(float dt);
    void Send();
    /// The map of the last Welcome is ready for the server's actors.
    void NoteLoaded();

    [[nodiscard]] std::optional<net::PeerInfo> GetInfo() const;

    /// Each is set by Receive, for the caller to take.
    std::optional<net::Welcome> welcome;
    std::optional<Disconnection> end;

private:
    NetClient(Engine& engine, GameInstance& game, Url url) : engine_(engine), game_(game), url_(std::move(url)) {}

    void Dial();
    void OnEvent(const net::Event& event);
    void SendHello();
    [[nodiscard]] Result<> ReadMessage(net::Bytes message);
    /// Null until a map of this server's has been loaded.
    [[nodiscard]] net::ReplicationClient* GetReplication() const;

    Engine& engine_;
    GameInstance& game_;
    Url url_;
    std::optional<net::PublicKey> pin_;
    Result<net::Address> address_;
    std::optional<detail::BackgroundJob> lookup_;
    std::unique_ptr<replay::TapedHost> host_;
    std::optional<PeerChannel> channel_;
    Handle<World> world_;
    std::uint32_t epoch_ = 0;
    double now_ = 0;
};
}
