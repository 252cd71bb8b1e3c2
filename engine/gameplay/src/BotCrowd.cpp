#include "src/BotCrowd.h"

#include <lantern/core/TaskPool.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/world/World.h>

namespace lantern
{
void BotCrowd::Wake(World& world)
{
    auto* crowd = world.GetWorldServices().Find<BotCrowd>();
    (crowd ? *crowd : world.AddService<BotCrowd>(world)).isAwake_ = true;
}

BotCrowd::BotCrowd(World& world)
    : world_(world), scene_(NavigationScene::Of(world)), crowd_(world.GetWorldServices().Get<TaskPool>())
{
    world.AddSystem(lifetime_, {.name = "Crowd", .stage = TickStage::Fixed, .priority = TickPriority::Highest},
                    [this](entt::registry&, float dt) { Step(dt); });
}

void BotCrowd::Gather(Pawn& pawn)
{
    const std::optional<Walker> walker = pawn.GetWalker();
    if (!walker)
        return;
    agents_.push_back({.feet = walker->feet,
                       .velocity = walker->velocity,
                       .radius = walker->radius,
                       .height = walker->height,
                       .maxSpeed = walker->maxSpeed,
                       .id = reinterpret_cast<std::uintptr_t>(static_cast<Actor*>(&pawn))});
    auto* bot = Cast<AIController>(pawn.GetController());
    if (!bot || !bot->path_ || bot->path_->result || bot->move_->pawn.Get() != &pawn)
        return;

    const AIController::Move& move = *bot->move_;
    const Actor* followed = move.followed ? move.followed->Get() : nullptr;
    const auto* followedPawn = Cast<Pawn>(followed);
    // Two walkers can come no nearer than to touch.
    if (const std::optional<Walker> other = followedPawn ? followedPawn->GetWalker() : std::nullopt)
        bot->path_->route.SetGoal(other->feet, move.acceptanceRadius + walker->radius + other->radius);
    else
        bot->path_->route.SetGoal(followed ? followed->GetLocation() : move.goal, move.acceptanceRadius);
    navigation::Agent& agent = agents_.back();
    agent.route = &bot->path_->route;
    agent.braking = bot->braking;
    agent.approachedId = reinterpret_cast<std::uintptr_t>(followed);
    bots_.emplace_back(bot, agents_.size() - 1);
}

void BotCrowd::Step(float dt)
{
    if (!isAwake_)
        return;
    agents_.clear();
    bots_.clear();
    world_.ForEach<Pawn>([this](Pawn& pawn) { Gather(pawn); });
    isAwake_ = !bots_.empty();
    if (!isAwake_)
        return;

    const Result<const navigation::NavMesh*> mesh = scene_.GetMesh();
    if (mesh)
        crowd_.Steer(**mesh, agents_, dt);
    for (const auto& [bot, index] : bots_)
    {
        if (mesh)
            Judge(*bot);
        else if (mesh.error().kind == ErrorKind::BadInput)
        {
            bot->path_->result = MoveResult::NoPath;
            bot->pathError_ = mesh.error().message;
        }
        const navigation::Agent& agent = agents_[index];
        const bool goesOn = !bot->path_->result && agent.maxSpeed > 0;
        bot->GetPawn()->SetMoveInput(goesOn ? agent.wantedVelocity / agent.maxSpeed : Vec3(0));
    }
}

void BotCrowd::Judge(AIController& bot)
{
    using enum navigation::RouteStatus;
    AIController::Path& path = *bot.path_;
    const navigation::RouteStatus status = path.route.GetStatus();
    if (status == Arrived)
        path.result = MoveResult::Arrived;
    else if (status == Following)
    {
        path.failedMark.reset();
        path.wasRetried = false;
        if (bot.blockedSeconds > 0 && path.route.GetStalledSeconds() >= bot.blockedSeconds)
            path.result = MoveResult::Blocked;
    }
    else if (status == Failed && path.wasRetried)
    {
        path.result = MoveResult::NoPath;
        bot.pathError_ = path.route.GetFailure();
    }
    // The game may just have opened a door that the mesh still has shut.
    else if (status == Failed && !path.failedMark)
        path.failedMark = scene_.GetMark();
    else if (status == Failed && scene_.HasCaughtUp(*path.failedMark))
    {
        path.wasRetried = true;
        path.route.Restart();
    }
}
}
