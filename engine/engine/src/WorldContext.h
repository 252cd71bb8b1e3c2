#pragma once

#include <lantern/core/detail/LogFormat.h>
#include <lantern/engine/Engine.h>
#include <lantern/modules/detail/Descriptors.h>
#include <lantern/world/detail/MapFiles.h>
#include <lantern/world/detail/WorldDriver.h>

namespace lantern
{
class NetClient;
class NetServer;
class Travellers;

namespace net
{
struct Welcome;
}

/// A GameInstance and whichever world it is in: the one place where maps are loaded.
class WorldContext
{
public:
    /// Its place among a dedicated server's matches. Both are 0 for any other game.
    struct Match
    {
        int number;
        int count;
    };

    /// The main game is the one that the engine started with. Only it has a viewport, and it ends the process.
    WorldContext(Engine& engine, const Class& gameInstanceClass, bool isMain, bool isDedicatedServer, Match match = {});
    ~WorldContext();
    WorldContext(const WorldContext&) = delete;
    WorldContext& operator=(const WorldContext&) = delete;

    /// The one that config or the project names.
    [[nodiscard]] static Result<const Class*> FindGameClass(const Engine& engine);

    /// Calls the GameInstance's Init, and gives it a viewport and a local player where there are such.
    Result<> Init();
    /// Calls its OnStart, and loads its first map now.
    Result<> Start(std::string_view url);
    /// Its GameInstance's and local players' subsystems, with the base class of each set.
    void ForEachSubsystemSet(FunctionRef<void(SubsystemSet&, Object& owner, const Class& base)> visit) const;

    [[nodiscard]] GameInstance& GetGameInstance() const { return game_; }
    /// Null while there is no world.
    [[nodiscard]] WorldDriver* GetDriver() const { return driver_.get(); }

    /// Null unless it listens.
    [[nodiscard]] const NetServer* GetServer() const { return server_.get(); }
    [[nodiscard]] const Match& GetMatch() const { return match_; }
    /// Until the result ends, the log names this match, if there are several.
    [[nodiscard]] detail::LogMatchScope NameInLog() const
    {
        return detail::LogMatchScope(HasSiblings() ? match_.number : 0);
    }
    /// True for a dedicated server that nobody is at or on the way to, and that is going nowhere.
    [[nodiscard]] bool IsIdle() const;

    /// Travels now, so never from a hook. On bad input the present world goes on.
    Result<> Browse(std::string_view text);
    void EndWorld(EndPlayReason reason);
    /// Does what the game asked for since the last frame. With `waits`, background loading is waited for.
    void ApplyRequests(bool waits);
    /// The network's parts of a frame, in their order.
    void ReceiveFromNetwork(float dt);
    void AnnounceReadyPlayers();
    void PlaceCopies();
    void SendToNetwork(float dt);
    [[nodiscard]] bool IsNetworked() const { return server_ || client_; }
    /// Ends play with Quit or EndPlayInEditor, and its connections.
    void Stop();

    void FreeDestroyed() { heap_.FreeDestroyed(); }
    /// The main game ends only as one match of several, and then stays listed, with no world.
    [[nodiscard]] bool HasEnded() const { return hasEnded_; }
    [[nodiscard]] bool IsOver() const { return hasEnded_ && !isMain_; }

private:
    struct BackgroundTravel;

    [[nodiscard]] bool HasSiblings() const { return match_.count > 1; }
    /// Ends one match of several. True if it was the last.
    bool EndMatch();
    [[nodiscard]] Result<const Class*> ChooseGameMode(const World& world, const Url& url) const;
    [[nodiscard]] Result<Url> Resolve(std::string_view text) const;
    [[nodiscard]] Result<std::vector<detail::NamedAsset>> Rehearse(const detail::MapFiles& maps, const Url* url) const;
    Result<> LoadMap(const Url& url);
    void AnnounceLeaving(const Url& url);
    /// Takes a new world, or one that was cleared for travel, as far as its subsystems.
    Result<> InitWorld(const detail::MapFiles& maps);
    Result<> EnterMap(const Url& url, const detail::MapFiles& maps, const Travellers* travellers);
    Result<> BuildWorld(const Url& url, const detail::MapFiles& maps, const Travellers* travellers);

    Result<> BeginSeamlessTravel(std::string_view text);
    void FollowServer(const net::Welcome& welcome);
    [[nodiscard]] bool IsFollowingServer() const;
    void ReadInBackground(std::shared_ptr<BackgroundTravel> travel);
    Result<> ContinueTravel(bool waits);
    Result<> FinishTravel(const BackgroundTravel& travel);
    Result<> EnterTransitionMap(const BackgroundTravel& travel);

    Result<> CreateOnlineSession();
    void SetServer(std::shared_ptr<NetServer> server);
    void SetClient(std::shared_ptr<NetClient> client);
    Result<> Connect(const Url& url);
    void EndConnection(Disconnection why);
    Result<> ListenIfAsked(const Url& url);
    /// For a map of this game's own choosing, once it is sure to load.
    void ChooseNetMode(const Url& url);
    void AddReplication(World& world);

    Engine& engine_;
    const ProjectDescriptor& project_;
    Services services_;
    ObjectHeap heap_; ///< For what outlasts maps, so that each such object finds its own game.
    GameInstance& game_;
    std::unique_ptr<WorldDriver> driver_;
    std::shared_ptr<NetServer> server_;
    std::shared_ptr<NetClient> client_;
    std::shared_ptr<BackgroundTravel> travel_;
    std::shared_ptr<Travellers> travellers_; ///< While in a transition map.
    Match match_;
    bool isMain_;
    bool hasEnded_ = false;
    bool hasInitialized_ = false;
};
}
