#pragma once

#include "src/net/CountingSocket.h"
#include "src/net/Messages.h"
#include "src/net/PasswordGuesses.h"
#include "src/net/PeerChannel.h"

#include <lantern/core/Json.h>
#include <lantern/engine/Engine.h>
#include <lantern/replication/detail/ReplicationServer.h>

#include <map>

namespace lantern
{
/// A game's connections from clients, which outlast its maps: it logs them in and out, and takes them along.
class NetServer
{
public:
    /// One connection.
    struct Guest : PeerChannel
    {
        enum class Stage
        {
            Greeting,
            Loading,
            Playing,
        };

        using PeerChannel::PeerChannel;

        Stage stage = Stage::Greeting;
        bool hasLoaded = false;
        double deadline = 0;
        Handle<RemotePlayer> player; ///< From its approval on.
    };

    [[nodiscard]] static Result<std::unique_ptr<NetServer>> Listen(Engine& engine, GameInstance& game,
                                                                   std::uint16_t port);
    /// Tells every client that the host has quit.
    ~NetServer();
    NetServer(const NetServer&) = delete;
    NetServer& operator=(const NetServer&) = delete;

    void Receive(float dt);
    void Send(float dt);

    /// While the old map is still there. With no `transitionMap` everyone logs in anew.
    void BeginTravel(const std::string& map, const std::string& transitionMap = {},
                     std::span<const Handle<Actor>> kept = {});
    void FinishTravel() { isMapReady_ = true; }

    [[nodiscard]] const std::map<net::PeerId, Guest>& GetGuests() const { return guests_; }
    [[nodiscard]] net::ReplicationServer* GetReplication() const;
    [[nodiscard]] const CountingSocket& GetSocket() const { return socket_; }
    /// Nobody is connected, and no handshake or farewell can be under way.
    [[nodiscard]] bool IsIdle() const;

private:
    struct Absentee
    {
        std::shared_ptr<const Json> state; ///< Null once the map that it was from has gone.
        int playerId;
        double until;
    };

    NetServer(Engine& engine, GameInstance& game, const CountingSocket& socket, std::unique_ptr<net::Host> host);

    void OnEvent(const net::Event& event);
    [[nodiscard]] Result<> ReadMessage(Guest& guest, const net::Event& event);
    [[nodiscard]] std::optional<Disconnection> CheckVersion(const net::Greeting& hello) const;
    [[nodiscard]] std::optional<Disconnection> CheckPassword(const Guest& guest, const std::string& password,
                                                             const std::string& proof);
    [[nodiscard]] std::optional<Disconnection> Approve(Guest& guest, const net::Greeting& hello,
                                                       const LoginRequest& request);
    [[nodiscard]] Result<> Greet(Guest& guest, const net::Greeting& hello);
    void SendWelcome(Guest& guest, std::vector<net::NetId> kept, const std::string& transitionMap);
    /// What is wrong with it, if anything, after letting it in if it is ready.
    [[nodiscard]] std::optional<Disconnection> Attend(Guest& guest);
    void Dismiss(net::PeerId id, const Disconnection& why);
    void Remove(net::PeerId id, std::string_view why, bool mayRejoin);
    void Advertise();
    [[nodiscard]] double GetDeadline(const ConsoleVariable<float>& seconds) const;

    Engine& engine_;
    GameInstance& game_;
    const CountingSocket& socket_; ///< The host owns it.
    std::unique_ptr<replay::TapedHost> host_;
    std::map<net::PeerId, Guest> guests_;
    std::map<std::string, Absentee> absent_; ///< By identity.
    PasswordGuesses guesses_;
    std::optional<SessionListing> listing_;
    std::string map_;
    std::uint32_t epoch_ = 0;
    bool isMapReady_ = false;
    double now_ = 0;
    double lastBusy_ = 0;
    double nextReport_ = 0;
};
}
