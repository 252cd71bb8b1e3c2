#include "src/ChangeLog.h"
#include "src/TickScheduler.h"
#include "src/TransformStore.h"

#include <lantern/core/detail/Tape.h>
#include <lantern/world/Streaming.h>
#include <lantern/world/WorldSubsystem.h>
#include <lantern/world/detail/FixedSimulation.h>
#include <lantern/world/detail/WorldDriver.h>

#include <algorithm>

namespace lantern
{
WorldDriver::WorldDriver(ObjectHeap& heap) : world_(heap.Create<World>()) {}

WorldDriver::~WorldDriver()
{
    End(EndPlayReason::Quit);
    ObjectHeap& heap = world_.GetHeap();
    heap.Destroy(world_);
    heap.FreeDestroyed();
}

void WorldDriver::Initialize()
{
    if (!world_.settings_)
        world_.settings_ = world_.SpawnActor<WorldSettings>();
    const std::uint64_t seed = world_.GetSettings().seed;
    const std::string taped = detail::Exchange(world_.services_.Find<detail::Tape>(), detail::Tape::Lane::Seed,
                                               std::string(detail::ToAnswer(seed)));
    world_.random_ = Random(detail::FromAnswer<std::uint64_t>(taped).value_or(seed));
}

Result<> WorldDriver::CreateSubsystems(std::span<const Class* const> classes)
{
    return world_.subsystems_.Populate(world_, world_.heap_, ClassOf<WorldSubsystem>(), classes);
}

void WorldDriver::End(EndPlayReason reason)
{
    JoinPhysics();
    world_.End(reason);
}

void WorldDriver::ClearForTravel(std::span<const Handle<Actor>> kept)
{
    JoinPhysics();
    world_.ClearForTravel(kept);
}

void WorldDriver::BeginFrame(float dt)
{
    world_.streaming_->Update();
    isPaused_ = world_.wantsPause_;
    world_.realDeltaTime_ = dt;
    world_.deltaTime_ = isPaused_ ? 0 : dt * world_.timeDilation_;
    world_.realTime_ += dt;
    world_.time_ += world_.deltaTime_;
    world_.timers_->Advance(world_.deltaTime_, dt);
    world_.ticks_->BeginFrame();
    // What ticks during a pause has no time of play to go by.
    dt_ = isPaused_ ? dt : world_.deltaTime_;
}

void WorldDriver::RunStage(TickStage stage)
{
    if (stage == TickStage::Paused && !isPaused_)
        return;
    world_.ticks_->RunStage(stage, stage == TickStage::Fixed ? World::FixedStepSeconds : dt_, isPaused_);
    if (stage == TickStage::PostPhysics)
    {
        world_.timers_->RunDue(isPaused_);
        world_.ticks_->GetTickables().Run(dt_, isPaused_);
    }
    Settle();
}

// Moves are flushed first, since their list may hold destroyed components.
void WorldDriver::Settle()
{
    world_.changes_->Flush();
    world_.transforms_->FlushMoves();
    world_.heap_.FreeDestroyed();
    for (Level* level : world_.levels_)
        level->CloseGaps();
}

void WorldDriver::RunFixedSteps(bool isInFrame)
{
    if (isPaused_)
        return;
    // The slack keeps a frame of "1/60" or "0.0166666" seconds at exactly one step.
    constexpr double Step = World::FixedStepSeconds;
    constexpr double Slack = Step * 1e-3;
    unsteppedSeconds_ += dt_;
    const int due = static_cast<int>((unsteppedSeconds_ + Slack) / Step);
    unsteppedSeconds_ = std::max(unsteppedSeconds_ - due * Step, 0.0);
    world_.stepFraction_ = static_cast<float>(unsteppedSeconds_ / Step);

    for (int left = std::min(due, World::MaxStepsPerFrame); left > 0; --left)
    {
        ++world_.stepNumber_;
        world_.isInFixedStep_ = true;
        RunStage(TickStage::Fixed);
        world_.isInFixedStep_ = false;
        isStepDue_ = true;
        if (left == 1)
            break;
        KickPhysics();
        JoinPhysics();
    }

    // The picture shows a steady time in the past, which always lies between the last two joined steps.
    const double lag = isInFrame ? 0 : std::min<double>(dt_, Step);
    const double sinceJoined = unsteppedSeconds_ + (isStepDue_ && !isInFrame ? Step : 0);
    world_.transforms_->SetDrawnFraction(static_cast<float>(std::clamp((sinceJoined - lag) / Step, 0.0, 1.0)));
}

void WorldDriver::KickPhysics()
{
    if (!std::exchange(isStepDue_, false) || !world_.simulation_)
        return;
    world_.transforms_->FlushMoves();
    world_.simulation_->Kick(World::FixedStepSeconds);
    isStepRunning_ = true;
}

void WorldDriver::JoinPhysics()
{
    if (!std::exchange(isStepRunning_, false))
        return;
    world_.transforms_->StopInterpolatingAll();
    world_.simulation_->Join();
    Settle();
}
}
