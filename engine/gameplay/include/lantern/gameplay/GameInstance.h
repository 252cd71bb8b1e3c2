#pragma once

#include <lantern/gameplay/InputLayers.h>
#include <lantern/gameplay/OnlineSession.h>
#include <lantern/gameplay/Player.h>
#include <lantern/gameplay/Url.h>
#include <lantern/object/detail/SubsystemSet.h>
#include <lantern/world/World.h>

namespace lantern
{
class GameInstanceSubsystem;
class GameModeBase;

/// One running game, from boot to exit: the place for whatever must outlast a map.
LN_CLASS()
class GAMEPLAY_API GameInstance : public Object
{
    LN_BODY(GameInstance)
public:
    static constexpr std::size_t MaxLocalPlayers = 8;

    /// Null before the first map.
    [[nodiscard]] World* GetWorld() const { return world_.Get(); }
    /// Empty on a dedicated server. Adding or removing a player ends the span's life.
    [[nodiscard]] std::span<LocalPlayer* const> GetLocalPlayers() const { return localPlayers_; }
    [[nodiscard]] bool IsDedicatedServer() const { return isDedicatedServer_; }
    /// Whether it has a viewport and a UI: the main game unless it is headless, and each player's in the editor.
    [[nodiscard]] bool HasScreen() const { return hasScreen_; }
    /// A client is one from when it starts to load the server's map.
    [[nodiscard]] NetMode GetNetMode() const { return netMode_; }
    /// The port that a server listens on, and otherwise 0.
    [[nodiscard]] std::uint16_t GetPort() const { return port_; }
    /// From just after Init.
    [[nodiscard]] OnlineSession& GetOnlineSession() const { return *onlineSession_; }

    /// One more player at this machine, who logs in to the present map at once and to each later one. `options` are
    /// added to the URL of each login, like "?Name=Ada#Blue". If the login is refused, nobody is added.
    [[nodiscard]] Result<LocalPlayer*> AddLocalPlayer(std::string_view options = {});
    /// Logs the player out, and destroys them.
    void RemoveLocalPlayer(LocalPlayer& player);

    /// Passes an event through the layers, and on to the players who have its device. For a window, or a test.
    void RouteInput(const InputEvent& event);
    [[nodiscard]] InputLayers& GetInputLayers() { return inputLayers_; }

    /// Null if it declined.
    template <std::derived_from<GameInstanceSubsystem> T>
    [[nodiscard]] T* GetSubsystem() const
    {
        return subsystems_.Find<T>();
    }

    /// These are safe from any hook: they take effect in the next FrameStart. Of several travels the last counts.
    /// If the travel fails, the present map goes on and OnTravelFailed says why.
    LN_FUNCTION()
    void OpenLevel(const std::string& url);
    /// Takes the running game to another map, or with no map named to this one again. The present URL's options go
    /// along unless `url` gives them anew. It is seamless if the GameMode's useSeamlessTravel says so.
    LN_FUNCTION()
    void ServerTravel(const std::string& url);
    /// OpenLevel with the option `listen`. The second also takes away the local players, for good.
    LN_FUNCTION()
    void HostLevel(const std::string& url);
    LN_FUNCTION()
    void HostDedicatedLevel(const std::string& url);
    /// OpenLevel for a URL that names a host, where a name needs no port. A failure reaches OnDisconnected.
    LN_FUNCTION()
    void ConnectToServer(const std::string& url);
    LN_FUNCTION()
    void RequestExitGame();
    /// Leaves the present game for the project's default map, and tells OnDisconnected why.
    LN_FUNCTION()
    void Disconnect(const std::string& reason);

    /// There is no world and no player yet. Unless it adds some, the engine adds one player after it.
    virtual void Init() {}
    /// Just before the first map.
    virtual void OnStart() {}
    /// The old world has gone, and the new one is about to load.
    virtual void PreloadContent(const Url& /*url*/) {}
    virtual void OnMapLoaded(World& /*world*/) {}
    virtual void OnTravelFailed(const Error& /*error*/) {}
    /// Also for a join that failed. A server's map is still there, and the default map follows unless this travels.
    virtual void OnDisconnected(const Disconnection& /*why*/) {}
    /// Once in each map and in any net mode: the GameState and this player's controller, PlayerState and pawn have
    /// begun play and point at each other.
    virtual void OnLocalPlayerReady(LocalPlayer& /*player*/) {}
    /// The last world has gone.
    virtual void Shutdown() {}

    /// Null is LocalPlayer itself.
    LN_PROPERTY(Edit)
    SubclassOf<LocalPlayer> localPlayerClass;
    /// Config's Engine.OnlineSessionClass takes its place. Null is LanSession.
    LN_PROPERTY(Edit)
    SubclassOf<OnlineSession> onlineSessionClass;

private:
    friend class GameSession;
    friend class NetServer;
    friend class WorldContext;

    void LogInLocalPlayers(GameModeBase& mode);
    Result<> LogIn(LocalPlayer& player, GameModeBase& mode);

    Handle<World> world_;
    std::vector<LocalPlayer*> localPlayers_;
    std::vector<const RemotePlayer*> remotePlayers_; ///< Also those who are still loading.
    InputLayers inputLayers_;
    std::optional<std::string> pendingTravel_;
    std::optional<Disconnection> disconnection_;
    Handle<OnlineSession> onlineSession_;
    NetMode netMode_ = NetMode::Standalone;
    std::uint16_t port_ = 0;
    bool wantsToBeDedicated_ = false;
    SubsystemSet subsystems_;
    bool isPendingTravelSeamless_ = false;
    bool wantsExit_ = false;
    bool isDedicatedServer_ = false;
    bool hasScreen_ = false;
};

/// The game that an object belongs to. Null if it is not a T.
template <class T = GameInstance>
[[nodiscard]] T* GetGameInstance(const Object& context)
{
    return Cast<T>(context.GetServices().Find<GameInstance>());
}
}
