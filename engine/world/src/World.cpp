#include "src/ChangeLog.h"
#include "src/PlacedObjectPaths.h"
#include "src/TickScheduler.h"
#include "src/TransformStore.h"

#include <lantern/world/Streaming.h>
#include <lantern/world/World.h>
#include <lantern/world/WorldSubsystem.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace lantern
{
using detail::PlayPhase;

World::World()
    : services_(&GetServices()),
      heap_(services_),
      transforms_(std::make_unique<TransformStore>()),
      ticks_(std::make_unique<TickScheduler>(services_, *transforms_)),
      streaming_(std::make_unique<Streaming>(*this)),
      changes_(std::make_unique<ChangeLog>()),
      events_(services_.Find<ObjectEvents>())
{
    services_.Set(this);
    services_.Set(changes_.get());
    services_.Set(ticks_.get());
    services_.Set<detail::ObjectPaths>(&AddService<PlacedObjectPaths>(*this));
    AddLevel();
}

World::~World()
{
    End(EndPlayReason::Quit);
    // Objects and entities go first, since their destructors may still use a service.
    streaming_.reset();
    ticks_.reset();
    entities_.reset();
    heap_.Clear();
    timers_.reset();
    while (!ownedServices_.empty())
        ownedServices_.pop_back();
}

Actor& World::CreateActor(const Class& type, Level& level)
{
    auto& actor = static_cast<Actor&>(heap_.Create(type));
    actor.world_ = this;
    level.Add(actor);
    return actor;
}

void World::CheckKind(const Class& type, const Class& base)
{
    LN_VERIFY(type.IsChildOf(base), "{} is not a kind of {}", type.GetName(), base.GetName());
}

Actor* World::Spawn(const Class& type, const Transform* transform, const Actor* owner, bool isDeferred)
{
    detail::CheckNotInParallelTick("spawn an actor");
    if (isEnding_)
        return nullptr;
    Actor& actor = CreateActor(type, *levels_.front());
    if (SceneComponent* root = actor.root_; root && transform)
        root->SetRelativeTransform(*transform * root->GetRelativeTransform());
    if (owner)
    {
        const Result<> owned = actor.SetOwner(owner);
        LN_VERIFY(owned, "{}", owned.error().message);
    }
    actor.isDeferred_ = isDeferred;
    actor.CatchUp(phase_);
    return actor.isDestroyed_ ? nullptr : &actor;
}

WorldSettings& World::GetSettings() const
{
    LN_VERIFY(settings_, "The WorldSettings has not been loaded yet, or was destroyed");
    return const_cast<WorldSettings&>(*settings_.Read());
}

void World::AdvanceTo(PlayPhase phase)
{
    while (phase_ < phase)
    {
        phase_ = static_cast<PlayPhase>(std::to_underlying(phase_) + 1);
        for (const Level* level : GetLevels())
            level->ForEachActor([this](Actor& actor) { actor.CatchUp(phase_); });
    }
}

void World::StartPlay(GameRules& rules)
{
    rules.DriveStartPlay();
}

void WorldSettings::NotifyBeginPlay()
{
    const detail::LifecycleTrace trace("NotifyBeginPlay", *this);
    if (GetWorld().HasBegunPlay())
        return;
    GetWorld().ForEach<WorldSubsystem>([](WorldSubsystem& subsystem) { subsystem.OnWorldBeginPlay(); });
    GetWorld().AdvanceTo(PlayPhase::Playing);
}

void World::End(EndPlayReason reason)
{
    End(reason, [](const Actor&) { return false; });
}

// Newest first, but the GameMode and the other Infos last, so that every EndPlay can still reach them.
void World::End(EndPlayReason reason, FunctionRef<bool(const Actor&)> isKept)
{
    if (std::exchange(isEnding_, true))
        return;
    std::vector<Actor*> last;
    for (const Level* level : levels_ | std::views::reverse)
    {
        for (Actor* const& actor : level->actors_ | std::views::reverse)
        {
            if (!actor || isKept(*actor))
                continue;
            if (actor->IsA<Info>())
                last.push_back(actor);
            else
                actor->TearDown(reason);
        }
    }
    // The GameMode is older than the GameState that it made, and its EndPlay must still find that.
    std::ranges::stable_partition(last, [](const Actor* actor) { return actor->IsA<GameRules>(); });
    for (Actor* actor : last)
        actor->TearDown(reason);
    subsystems_.DestroyDownTo(0);
}

void World::Defer(std::function<void()> action)
{
    if (currentBatch)
        currentBatch->deferred.push_back(std::move(action));
    else
        action();
}

void World::AddOwnedSystem(LifetimeId owner, SystemSettings settings, std::vector<SystemAccess> access,
                           std::function<void(entt::registry&, float)> run)
{
    LN_VERIFY(settings.interval >= 0, "The interval of {} must be 0 or more seconds", settings.name);
    entt::registry& entities = GetEntities();
    ticks_->AddSystem(TickLoop::ForSystem(owner, std::move(settings), std::move(access),
                                          [&entities, run = std::move(run)](float dt) { run(entities, dt); }));
}

void World::AddOwnedTickable(LifetimeId owner, TickableSettings settings, std::function<void(float)> tick)
{
    detail::CheckNotInParallelTick("add a tickable");
    if (settings.name.empty())
        settings.name = "Tickable";
    LN_VERIFY(settings.interval >= 0, "The interval of {} must be 0 or more seconds", settings.name);
    if (ticks_) // A destructor may call this as the world goes
        ticks_->GetTickables().Add(owner, std::move(settings), std::move(tick));
}

void World::RemoveOwnedTickables(LifetimeId owner)
{
    detail::CheckNotInParallelTick("remove a tickable");
    if (ticks_)
        ticks_->GetTickables().Remove(owner);
}

std::vector<ScheduledTick> World::GetSchedule(std::span<const Class* const> moreClasses) const
{
    return ticks_->GetSchedule(moreClasses);
}

Random& World::GetRandom()
{
    detail::CheckNotInParallelTick("draw from the world's random numbers");
    return random_;
}

void World::SetPaused(bool paused)
{
    detail::CheckNotInParallelTick("pause the world");
    wantsPause_ = paused;
}

void World::SetTimeDilation(float dilation)
{
    detail::CheckNotInParallelTick("dilate time");
    LN_VERIFY(!std::isnan(dilation), "The time dilation is not a number");
    timeDilation_ = std::clamp(dilation, MinTimeDilation, MaxTimeDilation);
}

void World::FlushMoves()
{
    detail::CheckNotInParallelTick("query the world");
    transforms_->FlushMoves();
}
}
