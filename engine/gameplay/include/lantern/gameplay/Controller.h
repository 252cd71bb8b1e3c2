#pragma once

#include <lantern/gameplay/PlayerState.h>

#include <optional>

namespace lantern
{
class Pawn;

/// The will behind a pawn. Derive from PlayerController or AIController; its Tick runs before its pawn's.
LN_CLASS()
class GAMEPLAY_API Controller : public Actor
{
    LN_BODY(Controller)
public:
    Controller() { SetNet({.relevancy = Relevancy::Never}); }

    /// Lets go of its present pawn, and takes this one from whoever has it. A dead pawn comes back to life.
    /// It then owns the pawn. On a client these two do nothing, and the hooks follow the server.
    void Possess(Pawn& pawn);
    /// The pawn stays, unless it is the SpectatorPawn that the GameMode gave.
    void UnPossess();
    [[nodiscard]] Pawn* GetPawn() const;
    /// Null unless wantsPlayerState.
    [[nodiscard]] PlayerState* GetPlayerState() const { return playerState_.Get().Get(); }

    /// Where the GameMode last chose to start it, if anywhere.
    [[nodiscard]] Actor* GetStartSpot() const { return startSpot_.Get(); }

    /// Where it aims, apart from where its pawn faces. Pitch stops just short of straight up and down.
    [[nodiscard]] Quat GetControlRotation() const { return RotationFromDegrees({pitchDegrees_, yawDegrees_, 0}); }
    /// On the server, it reaches the player's client too.
    void SetControlRotation(const Quat& rotation);
    /// Positive is to the left, and up.
    void Turn(float yawDegrees, float pitchDegrees);

    virtual void OnPossess(Pawn& /*pawn*/) {}
    /// Also when the pawn or this controller is destroyed.
    virtual void OnUnPossess(Pawn& /*pawn*/) {}

    /// Gives it a PlayerState, and so a place among the GameState's players.
    LN_PROPERTY(Edit)
    bool wantsPlayerState = false;
    /// Takes the place of the GameMode's pawnClass, for this one.
    LN_PROPERTY(Edit)
    SubclassOf<Pawn> pawnClass;
    /// Picks the PlayerStarts with this tag, as for a team. A player's is that of their login's URL.
    LN_PROPERTY(Edit)
    Name startTag;

protected:
    void OnFrameworkPostInitialize() override;
    void OnFrameworkTearDown() override;

private:
    friend class GameModeBase;
    friend class NetStage;
    friend class Pawn;
    friend class PlayerController;
    friend class Travellers;

    void SetPawn(Pawn* pawn);
    void FollowServer();
    void ShowPawn(Pawn* pawn);
    virtual void OnFrameworkAimed() {}

    LN_PROPERTY(Transient, OnChange = FollowServer)
    Replicated<Handle<Pawn>> pawn_;
    LN_PROPERTY(Transient)
    Replicated<Handle<PlayerState>> playerState_;
    Handle<Pawn> shownPawn_; ///< On a client: the one that the hooks were last told of.
    Handle<Actor> startSpot_;
    std::optional<double> respawnTime_;
    float yawDegrees_ = 0;
    float pitchDegrees_ = 0;
    bool wasToldOfPawn_ = false;
    bool isStillLoading_ = false; ///< It has come by seamless travel, ahead of its client.
};
}
