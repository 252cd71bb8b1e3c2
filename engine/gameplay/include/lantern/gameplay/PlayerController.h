#pragma once

#include <lantern/gameplay/Controller.h>
#include <lantern/gameplay/Player.h>
#include <lantern/gameplay/PlayerCameraManager.h>

namespace lantern
{
namespace detail
{
/// The server's last SetViewTarget, and how many there have been.
LN_STRUCT()
struct ForcedView
{
    LN_PROPERTY()
    Handle<Actor> target;
    LN_PROPERTY()
    float seconds = 0;
    LN_PROPERTY()
    BlendCurve curve = BlendCurve::Linear;
    LN_PROPERTY()
    std::uint32_t count = 0;
};
}

/// A player's controller. The GameMode spawns one at each login, and of the clients only that player's has it.
LN_CLASS()
class GAMEPLAY_API PlayerController : public Controller
{
    LN_BODY(PlayerController)
public:
    PlayerController();

    /// Null until PostLogin.
    [[nodiscard]] Player* GetPlayer() const { return player_.Get(); }
    /// Null unless they are at this machine. Their contexts and bindings are changed through it.
    [[nodiscard]] LocalPlayer* GetLocalPlayer() const { return Cast<LocalPlayer>(GetPlayer()); }
    /// Nothing is ever down for a player who is not at this machine.
    [[nodiscard]] const PlayerInput& GetInput() const;
    /// Each press and release of an action, in order, before the frame's ticks. Also in a pause.
    virtual void OnAction(const ActionEvent& /*event*/) {}

    /// From PostInitializeComponents on.
    [[nodiscard]] PlayerCameraManager* GetCameraManager() const { return cameraManager_.Get(); }
    /// As the camera manager's.
    void SetViewTarget(Actor* target, const ViewBlend& blend = {});
    [[nodiscard]] CameraView GetView() const;

    /// Degrees for each pixel, by which a DefaultPawn turns.
    LN_PROPERTY(Edit, Min = 0)
    float mouseSensitivity = 0.15F;
    /// Spawned before PostInitializeComponents.
    LN_PROPERTY(Edit)
    SubclassOf<PlayerCameraManager> cameraManagerClass;

private:
    friend class GameModeBase;
    friend class NetStage;
    friend class Player;
    friend class PlayerCameraManager;
    friend class Travellers;
    void OnFrameworkPostInitialize() final;
    void OnFrameworkTearDown() final;

    void OnFrameworkAimed() final;
    void TakeAim();
    void TakeViewTarget();
    /// The client's steering. `aimCount` says which of the server's aims it has seen.
    LN_FUNCTION(Server, Unreliable)
    void SendControl(std::uint32_t sequence, Vec3 move, Vec2 aim, std::uint8_t aimCount);
    void OnSendControl(std::uint32_t sequence, Vec3 move, Vec2 aim, std::uint8_t aimCount);

    /// Yaw and pitch as the server last set them, and how many times it has.
    LN_PROPERTY(Transient, OnChange = TakeAim)
    Replicated<Vec3> forcedAim_ = Vec3(0);
    LN_PROPERTY(Transient, OnChange = TakeViewTarget)
    Replicated<detail::ForcedView> forcedView_;
    std::uint32_t takenViewCount_ = 0;
    std::uint32_t controlSequence_ = 0;
    double controlTime_ = 0; ///< When the last was sent, or arrived.
    Handle<Player> player_;
    Handle<PlayerCameraManager> cameraManager_;
};
}
