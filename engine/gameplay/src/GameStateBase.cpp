#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/replication/detail/ReplicationClient.h>

namespace lantern
{
const Services& detail::GetWorldServicesOf(const Object& context)
{
    const Services& own = context.GetServices();
    if (own.Find<World>())
        return own;
    const auto* world = Cast<World>(&context);
    if (const GameInstance* game = GetGameInstance(context); game && !world)
        world = game->GetWorld();
    return world ? world->GetWorldServices() : own;
}

double GameStateBase::GetServerTime() const
{
    const auto* client = GetServices().Find<net::ReplicationClient>();
    return client ? client->GetServerTime() : GetWorld().GetTime();
}

void GameStateBase::OnFrameworkPreInitialize()
{
    if (!HasAuthority())
        GetWorld().GetWorldServices().Set(this);
}

void GameStateBase::DriveBeginPlay()
{
    const detail::LifecycleTrace trace("HandleBeginPlay", *this);
    HandleBeginPlay();
    GetWorld().GetSettings().NotifyBeginPlay();
}

void GameStateBase::OnFrameworkTearDown()
{
    if (GetGameState(*this) == this)
        GetWorld().GetWorldServices().Set<GameStateBase>(nullptr);
}
}
