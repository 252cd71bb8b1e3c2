#pragma once

#include "src/Presenter.h"
#include "src/net/InputQueue.h"
#include "src/net/Predictor.h"

#include <variant>

namespace lantern
{
/// Decides who moves one Character on this machine: a controller that is here, a remote player's inputs, this client's
/// prediction, or the server alone.
class Mover
{
public:
    /// Also false once the Character has lost its own.
    [[nodiscard]] static bool IsMovementOf(const Character& character, const CharacterMovementComponent& movement)
    {
        return character.movement_.Get() == &movement;
    }

    explicit Mover(Character& character);
    void End() { hasEnded_ = true; }

    void Step();
    void FinishFrame();
    /// Changes the record between steps, where the Character has authority.
    void Overrule(FunctionRef<void(MoveStep&)> change);

    void ReceiveInputs(std::uint32_t firstSequence, std::string_view inputs);
    void ReceiveReport() { hasNewReport_ = true; }
    void ReceiveLook();
    void ReceiveEvent(const MoveEvent& event);

    [[nodiscard]] const detail::MoveLook& GetLook() const { return look_; }
    [[nodiscard]] BodyComponent* GetBase() const { return record_.base.Get(); }
    [[nodiscard]] bool IsPredicting() const { return predictor_ != nullptr; }
    [[nodiscard]] int CountCorrections() const { return corrections_; }

private:
    /// What the server keeps for a player who is elsewhere.
    struct Remote
    {
        Handle<Controller> controller;
        InputCodec codec;
        InputQueue queue;
        Quat aim{1, 0, 0, 0};
        Vec3 steppedFeet{0};
        float reportsDue = 1;
    };

    struct Delayed
    {
        double time;
        std::variant<detail::MoveLook, MoveEvent> news;
    };

    [[nodiscard]] bool HasParts() const;
    [[nodiscard]] bool CanMove() const;
    [[nodiscard]] StepInput TakeLocalInput();
    void FollowGame();
    void Rest();
    void Publish();
    void Show(const detail::MoveLook& look);
    void Announce(const MoveEvent& event);

    void FollowController();
    void StepRemote();
    void StopCarryAtWalls();
    void Report();

    void FollowReport();
    void Delay(std::variant<detail::MoveLook, MoveEvent> news);
    void ShowDelayed();

    Character& character_;
    CharacterMovementComponent& movement_;
    Presenter presenter_;
    detail::MoveRecord record_;
    detail::MoveLook look_;
    std::vector<MoveEvent> events_;
    std::unique_ptr<Remote> remote_;
    std::unique_ptr<Predictor> predictor_;
    std::vector<Delayed> delayed_;
    Handle<Controller> controller_;
    std::uint32_t lastSequence_ = 0;
    int corrections_ = 0;
    bool hasNewReport_ = false;
    bool hasHadLook_ = false;
    bool isStepping_ = false;
    bool hasEnded_ = false;
};
}
