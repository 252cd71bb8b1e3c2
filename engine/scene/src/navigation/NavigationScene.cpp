#include "src/ContextServices.h"
#include "src/navigation/StaticCollision.h"

#include <lantern/core/Log.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/NavigationSettings.h>
#include <lantern/world/World.h>

namespace lantern
{
namespace
{
/// All that a whole mesh depends on, other than bodies.
struct NavigationRecipe
{
    navigation::MeshSettings mesh;
    int layer = 0;
    physics::LayerMask mask = physics::AllLayers;

    bool operator==(const NavigationRecipe&) const = default;
};

NavigationRecipe ReadNavigationRecipe(const World& world)
{
    const auto* settings = world.FindActor<NavigationSettings>();
    if (!settings)
        return {};
    // NaN equals nothing, and so would look like a change in every frame.
    const auto number = [](float value) { return std::isnan(value) ? -INFINITY : value; };
    const auto point = [&](const Vec3& value) { return Vec3(number(value.x), number(value.y), number(value.z)); };
    return {{.agentRadius = number(settings->agentRadius),
             .agentHeight = number(settings->agentHeight),
             .stepHeight = number(settings->stepHeight),
             .maxSlopeDegrees = number(settings->maxSlopeDegrees),
             .cellSize = number(settings->cellSize),
             .cellHeight = number(settings->cellHeight),
             .maxTiles = settings->maxTiles,
             .area = {point(settings->areaMin), point(settings->areaMax)}},
            settings->agentLayer,
            settings->agentMask};
}
}

struct NavigationScene::Build
{
    NavigationRecipe recipe;
    Result<> checked = recipe.mesh.Check();
    /// These three are there if the settings fit.
    std::optional<navigation::NavMesh> mesh;
    std::optional<navigation::MeshBuilder> builder;
    std::optional<StaticCollision> collision;
    std::uint64_t startedUpdate = 0;
    std::optional<std::uint64_t> announcedRevision;
};

void NavigationSettings::BeginPlay()
{
    if (buildsAtStart && HasAuthority())
        NavigationScene::Of(*this).Start();
}

NavigationScene& NavigationScene::Of(const Object& context)
{
    return GetContextServices(context).Get<NavigationScene>();
}

NavigationScene::NavigationScene(World& world, std::string cacheFolder)
    : world_(world), cacheFolder_(std::move(cacheFolder))
{
}

NavigationScene::~NavigationScene() = default;

void NavigationScene::Start()
{
    detail::CheckNotInParallelTick("use the navmesh");
    if (!started_)
        world_.AddSystem(started_.emplace(),
                         {.name = "Navigation",
                          .stage = TickStage::FrameStart,
                          .priority = TickPriority::Highest,
                          .runsWhilePaused = true},
                         [this](entt::registry&, float) { Update(); });
}

void NavigationScene::Stop()
{
    started_.reset();
    build_.reset();
}

bool NavigationScene::IsReady() const
{
    return build_ && build_->announcedRevision;
}

void NavigationScene::Update()
{
    ++updates_;
    const bool waits = std::exchange(wantsFlush_, false);
    if (const NavigationRecipe recipe = ReadNavigationRecipe(world_); !build_ || build_->recipe != recipe)
    {
        build_.reset();
        build_ = std::make_unique<Build>(recipe);
        const Services& services = world_.GetWorldServices();
        const std::uint64_t megabytes = services.Get<Console>().Get(CacheMegabytes);
        if (build_->checked)
        {
            build_->builder.emplace(build_->mesh.emplace(recipe.mesh), services.Get<TaskPool>(),
                                    navigation::CacheSettings{cacheFolder_, megabytes << 20U});
            build_->collision.emplace(PhysicsScene::Of(world_), recipe.layer, recipe.mask);
        }
        else
            LogError("{}", GetMesh().error().message);
    }
    Build& build = *build_;
    if (!build.checked)
    {
        builtUpdate_ = updates_;
        return;
    }

    navigation::MeshBuilder& builder = *build.builder;
    const auto finish = [&] {
        const auto tryToFinish = [&](bool isDue) {
            builder.Finish(waits || isDue);
            return !builder.IsBuilding();
        };
        if (!builder.IsBuilding() || detail::TryFinish(world_.GetWorldServices().Find<detail::Tape>(), tryToFinish))
            builtUpdate_ = build.startedUpdate;
        return !builder.IsBuilding() && build.startedUpdate > 0;
    };
    bool hasFinished = finish();
    build.collision->SendChanges(builder);
    if (!builder.IsBuilding())
    {
        build.startedUpdate = updates_;
        builder.Start();
        hasFinished |= finish();
    }
    const std::uint64_t revision = build.mesh->GetRevision();
    if (hasFinished && std::exchange(build.announcedRevision, revision) != revision)
        onChanged.Broadcast();
}

Result<const navigation::NavMesh*> NavigationScene::GetMesh()
{
    Start();
    if (build_ && !build_->checked)
        return InContext("NavigationSettings make no navmesh", build_->checked.error());
    if (!IsReady())
        return Failure("the navmesh is not built yet");
    return &*build_->mesh;
}

Result<std::vector<Vec3>> NavigationScene::FindPath(const Vec3& from, const Vec3& to)
{
    return LN_TRY(GetMesh())->FindPath(from, to);
}

std::optional<Vec3> NavigationScene::FindNearestPoint(const Vec3& point, float maxDistance)
{
    const Result<const navigation::NavMesh*> mesh = GetMesh();
    return mesh ? (*mesh)->FindNearestPoint(point, maxDistance) : std::nullopt;
}

std::optional<Vec3> NavigationScene::FindRandomReachablePoint(const Vec3& from, float radius)
{
    const Result<const navigation::NavMesh*> mesh = GetMesh();
    return mesh ? (*mesh)->FindRandomReachablePoint(from, radius, world_.GetRandom()) : std::nullopt;
}

navigation::BuildCounts NavigationScene::GetCounts() const
{
    return build_ && build_->builder ? build_->builder->GetCounts() : navigation::BuildCounts();
}
}
