#pragma once

#include <lantern/gameplay/NetTypes.h>
#include <lantern/object/Object.h>

#include <functional>
#include <map>
#include <memory>

namespace lantern
{
class GameInstance;

namespace net
{
class Identity;
}

/// A game that can be joined.
struct SessionListing
{
    std::string name;
    std::string map;
    int players = 0;
    int maxPlayers = 0;
    bool needsPassword = false;
    std::string address; ///< Like "10.0.0.2:7777". In what a server advertises, only the port counts.
    std::string serverKey;

    bool operator==(const SessionListing&) const = default;
};

/// Who this player is, and how games find each other. This one has identities and bans, and lists no games. A plugin
/// for a store or a master server derives from it.
LN_CLASS()
class GAMEPLAY_API OnlineSession : public Object
{
    LN_BODY(OnlineSession)
public:
    static constexpr std::size_t MaxTicketSize = 8192;

    /// Public keys, as text. Each is made at its first use, and kept in the saved folder.
    [[nodiscard]] std::string GetPlayerIdentity();
    [[nodiscard]] std::string GetServerKey();
    /// The project's name, so that one game does not list another's servers.
    [[nodiscard]] const std::string& GetGameName() const { return game_; }

    /// On a client: what goes to the server's ApproveLogin, such as a store's proof of purchase.
    virtual std::string MakeTicket(const Url& /*server*/) { return {}; }
    /// On a server. An error refuses the player, with that reason.
    virtual Result<> ApproveLogin(const LoginRequest& /*request*/) { return {}; }

    /// The engine calls these while the game is a server: the first whenever the listing changes.
    virtual void Advertise(const SessionListing& /*listing*/) {}
    virtual void StopAdvertising() {}
    /// Calls back once, in a later frame, unless `owner` has gone.
    template <LifetimeOwner Owner>
    void Find(const Owner& owner, std::function<void(std::vector<SessionListing>)> onFound)
    {
        StartSearch([id = owner.GetLifetime(), onFound = std::move(onFound)](std::vector<SessionListing> found) {
            if (id.IsAlive())
                onFound(std::move(found));
        });
    }
    /// Travels to it, with its key pinned. `options` are like "?Name=Ada?Password=secret".
    virtual void Join(const SessionListing& listing, std::string_view options);

    /// By identity, with the reasons. They are kept in the saved folder's Bans.json, and hold even if that fails.
    Result<> Ban(const std::string& identity, const std::string& reason);
    Result<> Unban(const std::string& identity);
    [[nodiscard]] const std::map<std::string, std::string>& GetBans() const { return bans_; }

protected:
    virtual void StartSearch(std::function<void(std::vector<SessionListing>)> onFound);
    /// In each FrameStart, with the frame's real length.
    virtual void Update(float /*dt*/) {}

private:
    friend class NetClient;
    friend class NetServer;
    friend class WorldContext;

    const net::Identity& GetKeys(bool isServer);
    [[nodiscard]] Result<> LoadBans();
    [[nodiscard]] Result<> SaveBans() const;

    std::string game_;
    std::string folder_; ///< Empty for a game that keeps nothing.
    std::shared_ptr<net::Identity> keys_[2];
    std::map<std::string, std::string> bans_;
    bool hasLoadedBans_ = false;
};
}
