#include "src/Base.h"
#include "src/Mover.h"

#include <lantern/gameplay/GameModeBase.h>

// The server's part in moving a remote player's Character.
namespace lantern
{
namespace
{
GameNetworkManager* FindNetworkManager(const Actor& context)
{
    const GameModeBase* mode = GetGameMode(context);
    return mode ? mode->GetNetworkManager() : nullptr;
}
}

void Mover::FollowController()
{
    Controller* controller = character_.GetController();
    // What the last controller was holding down is let go.
    if (const LifetimeId last = std::exchange(controller_, controller).GetLifetime();
        last != controller_.GetLifetime() && last != LifetimeId())
    {
        character_.wantsJump_ = character_.wantsCrouch_ = false;
        InputCodec(character_).ClearInput();
    }
    const auto* player = Cast<PlayerController>(controller);
    const bool isRemote = player && player->GetPlayer() && !player->GetLocalPlayer() && CanMove();
    if (remote_ && (!isRemote || remote_->controller != controller_))
    {
        remote_.reset();
        movement_.report_ = detail::MoveReport();
    }
    if (isRemote && !remote_)
    {
        remote_ = std::make_unique<Remote>(controller_, InputCodec(character_));
        remote_->aim = controller->GetControlRotation();
        remote_->steppedFeet = record_.state.feet;
    }
}

void Mover::ReceiveInputs(std::uint32_t firstSequence, std::string_view inputs)
{
    if (remote_)
        remote_->queue.Receive(firstSequence, inputs);
}

void Mover::StepRemote()
{
    GameNetworkManager* manager = FindNetworkManager(character_);
    const GameNetworkManager& settings = manager ? *manager : GetDefaults<GameNetworkManager>();
    const InputQueue::Plan plan = remote_->queue.PlanStep(settings);
    const int steps = plan.idles ? 1 : plan.inputs;
    if (steps > 0)
        StopCarryAtWalls();
    for (int step = 0; step < steps && CanMove(); ++step)
    {
        StepInput input{.aim = remote_->aim, .wantsCrouch = record_.state.isCrouching};
        if (plan.idles)
            remote_->codec.ClearInput();
        else
            input = remote_->codec.ReadInput(remote_->queue.Take());
        input.wantsJump |= std::exchange(character_.wantsJump_, false);
        input.wantsCrouch |= character_.wantsCrouch_;
        remote_->aim = input.aim;
        Stepper(character_, record_, events_).Run(input, true);
        remote_->steppedFeet = record_.state.feet;
    }

    if (movement_.prediction_.Get() != settings.prediction)
        movement_.prediction_ = settings.prediction;
    remote_->reportsDue += settings.reportsPerSecond * World::FixedStepSeconds;
    if (remote_->reportsDue >= 1)
        Report();
    isStepping_ = false;
    // A server that drops steps of its own finds every client fast.
    const bool isKeepingUp = character_.GetWorld().GetDeltaTime() <= World::MaxStepsPerFrame * World::FixedStepSeconds;
    if (auto* player = Cast<PlayerController>(remote_->controller.Get());
        plan.isTooFast && isKeepingUp && manager && player)
        manager->OnFastClock(*player);
}

// While the server waits for input, a platform carries the Character with no collision. It must not pass a wall so.
void Mover::StopCarryAtWalls()
{
    const physics::CharacterMove capsule = MeasureCapsule(character_, record_.state.isCrouching);
    const Vec3 way = record_.state.feet - remote_->steppedFeet;
    if (!record_.base || glm::length(way) < capsule.radius / 2)
        return;
    const Vec3 middle = remote_->steppedFeet + Up * (capsule.height / 2);
    const std::optional<SceneHit> wall =
        PhysicsScene::Of(character_)
            .SweepSphere(capsule.radius / 2, middle, middle + way,
                         {.layers = character_.GetCapsule().GetMask(), .ignoredActor = &character_});
    if (!wall || wall->body->GetMotion() != BodyMotion::Static)
        return;
    const Vec3 carried = std::exchange(record_.state.feet, remote_->steppedFeet + glm::normalize(way) * wall->distance);
    ChooseBase(record_, carried, record_.base.Get());
}

void Mover::Report()
{
    if (const float gravity = PhysicsScene::Of(character_).GetGravity().y; movement_.worldGravity_ != gravity)
        movement_.worldGravity_ = gravity;
    remote_->reportsDue = std::fmod(remote_->reportsDue, 1.0F);
    movement_.report_ =
        detail::MoveReport{true, remote_->queue.GetSequence(), record_, remote_->codec.Save(Prediction::Predicted)};
}
}
