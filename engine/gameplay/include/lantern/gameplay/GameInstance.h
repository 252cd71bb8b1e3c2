#pragma once

#include <lantern/gameplay/Player.h>
#include <lantern/gameplay/Url.h>
#include <lantern/world/World.h>

namespace lantern
{
class GameInstanceSubsystem;

/// One running game, from boot to exit: the place for whatever must outlast a map.
LN_CLASS()
class GAMEPLAY_API GameInstance : public Object
{
    LN_BODY(GameInstance)
public:
    /// Null before the first map.
    [[nodiscard]] World* GetWorld() const { return world_.Get(); }
    /// Empty on a dedicated server.
    [[nodiscard]] std::span<LocalPlayer* const> GetLocalPlayers() const { return localPlayers_; }
    [[nodiscard]] bool IsDedicatedServer() const { return isDedicatedServer_; }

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
    LN_FUNCTION()
    void RequestExitGame();
    /// Leaves the present game for the project's default map, and tells OnDisconnected why.
    LN_FUNCTION()
    void Disconnect(const std::string& reason);

    /// There is no world and no player yet.
    virtual void Init() {}
    /// Just before the first map.
    virtual void OnStart() {}
    /// The old world has gone, and the new one is about to load.
    virtual void PreloadContent(const Url& /*url*/) {}
    virtual void OnMapLoaded(World& /*world*/) {}
    virtual void OnTravelFailed(const Error& /*error*/) {}
    /// The map that is being left is still there.
    virtual void OnDisconnected(const std::string& /*reason*/) {}
    /// The last world has gone.
    virtual void Shutdown() {}

private:
    friend class WorldContext;

    Handle<World> world_;
    std::vector<LocalPlayer*> localPlayers_;
    std::optional<std::string> pendingTravel_;
    std::optional<std::string> disconnectReason_;
    SubsystemSet subsystems_;
    bool wantsExit_ = false;
    bool isDedicatedServer_ = false;
};

/// The game that an object belongs to. Null if it is not a T.
template <class T = GameInstance>
[[nodiscard]] T* GetGameInstance(const Object& context)
{
    return Cast<T>(context.GetServices().Find<GameInstance>());
}
}
