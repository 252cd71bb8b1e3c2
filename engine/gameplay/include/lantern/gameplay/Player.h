#pragma once

#include <lantern/gameplay/NetTypes.h>
#include <lantern/gameplay/PlayerInput.h>
#include <lantern/object/detail/SubsystemSet.h>

namespace lantern
{
class GameStateBase;
class Json;
class LocalPlayerSubsystem;
class PlayerController;

namespace net
{
class Channel;
}

/// Someone who plays. A player outlasts maps, and gets a new controller in each unless the travel is seamless.
LN_CLASS(Abstract)
class GAMEPLAY_API Player : public Object
{
    LN_BODY(Player)
public:
    /// Null between maps.
    [[nodiscard]] PlayerController* GetController() const;

private:
    friend class GameModeBase;
    friend class NetStage;
    friend class Travellers;

    void Bind(PlayerController& controller);
    /// The controller is new, and still deferred.
    virtual void Claim(PlayerController& /*controller*/) {}

    Handle<PlayerController> controller_;
};

/// A server's view of a player at another machine. It lasts as long as their connection.
LN_CLASS()
class GAMEPLAY_API RemotePlayer final : public Player
{
    LN_BODY(RemotePlayer)
public:
    [[nodiscard]] const LoginRequest& GetLogin() const { return login_; }
    /// Whether they were in this game before, and have had their PlayerState's values back.
    [[nodiscard]] bool HasRejoined() const { return hasRejoined_; }

private:
    friend class GameModeBase;
    friend class GameSession;
    friend class NetServer;

    void Claim(PlayerController& controller) override;

    LoginRequest login_;
    net::Channel* channel_ = nullptr;
    Handle<PlayerController> claimed_;       ///< From before its PlayerState is made.
    std::optional<Disconnection> dismissal_; ///< For the engine to carry out.
    std::shared_ptr<const Json> earlierState_;
    int earlierId_ = 0; ///< Zero unless they have been here before.
    bool hasRejoined_ = false;
};

/// A player at this machine.
LN_CLASS()
class GAMEPLAY_API LocalPlayer : public Player
{
    LN_BODY(LocalPlayer)
public:
    /// Its place in GameInstance::GetLocalPlayers, which drops when an earlier player leaves; -1 once removed.
    [[nodiscard]] int GetIndex() const;

    [[nodiscard]] PlayerInput& GetInput() { return input_; }
    [[nodiscard]] const PlayerInput& GetInput() const { return input_; }

    /// Null if it declined.
    template <std::derived_from<LocalPlayerSubsystem> T>
    [[nodiscard]] T* GetSubsystem() const
    {
        return subsystems_.Find<T>();
    }

private:
    friend class GameInstance;
    friend class NetClient;
    friend class NetStage;
    friend class WorldContext;

    Handle<GameStateBase> readyIn_;
    Url login_;
    PlayerInput input_;
    SubsystemSet subsystems_;
};
}
