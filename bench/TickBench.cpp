#include "Harness.h"
#include "Movers.h"

#include <lantern/core/detail/Memory.h>

#include <entt/entity/registry.hpp>

#include <algorithm>

namespace lantern::bench
{
namespace
{
struct PlainMover
{
    Vec3 position{0};
    Vec3 velocity{1, 2, 3};
    std::array<std::byte, 104> rest{};
};
static_assert(sizeof(PlainMover) == 128);

struct Position
{
    Vec3 value{0};
};
struct Velocity
{
    Vec3 value{1, 2, 3};
};

[[gnu::noinline]] void MovePlain(std::vector<PlainMover>& movers, float dt)
{
    for (PlainMover& mover : movers)
        mover.position += mover.velocity * dt;
}

[[gnu::noinline]] void MoveEntities(entt::registry& entities, float dt)
{
    entities.group<Position, Velocity>().each(
        [dt](Position& position, const Velocity& velocity) { position.value += velocity.value * dt; });
}

void AddEntities(entt::registry& entities)
{
    for (std::uint32_t made = 0; made < MoverCount; ++made)
    {
        const entt::entity entity = entities.create();
        entities.emplace<Position>(entity);
        entities.emplace<Velocity>(entity);
    }
}

template <class Counted>
Result<> CheckAllMoved(const Game& game, Vec3 (*getPosition)(const Counted&))
{
    std::uint32_t moved = 0;
    game.GetWorld().ForEach<Counted>([&](const Counted& actor) { moved += getPosition(actor).x > 1 ? 1 : 0; });
    if (moved != MoverCount)
        return Failure("{} of {} actors moved, so the figures mean nothing", moved, MoverCount);
    return {};
}

// The seconds for one entity, in a system and bare. The same loop runs a tenth faster or slower by where its arrays
// happen to lie, so each side is built several times.
std::vector<double> TimeEntities()
{
    constexpr std::size_t Copies = 9;
    std::array<Game, Copies> games;
    std::array<entt::registry, Copies> bare;
    std::vector<double> systemSeconds;
    std::vector<double> bareSeconds;
    for (std::size_t copy = 0; copy < Copies; ++copy)
    {
        World& world = games[copy].GetWorld();
        AddEntities(world.GetEntities());
        world.AddSystem(world, {"Move"}, MoveEntities);
        AddEntities(bare[copy]);
        const volatile float dt = FrameSeconds;
        const std::vector<double> seconds =
            TimeInTurns({[&] { games[copy].RunFrame(); }, [&] { MoveEntities(bare[copy], dt); }}, 20, 25);
        systemSeconds.push_back(seconds[0]);
        bareSeconds.push_back(seconds[1]);
    }
    return {Median(systemSeconds) / MoverCount, Median(bareSeconds) / MoverCount};
}

// The seconds of one tick, serial and parallel.
std::vector<double> TimeThinkers()
{
    constexpr int Count = 20'000;
    Game serial;
    Game parallel;
    for (int made = 0; made < Count; ++made)
    {
        serial.GetWorld().SpawnActor<Thinker>();
        parallel.GetWorld().SpawnActor<ParallelThinker>();
    }
    const std::vector<double> frames = TimeInTurns({[&] { serial.RunFrame(); }, [&] { parallel.RunFrame(); }}, 10, 6);
    return {frames[0] / Count, frames[1] / Count};
}
}

Result<Json> MeasureTick()
{
#define BENCH_MEMBER_CLASS(Number) &ClassOf<MemberMover##Number>(),
#define BENCH_TRANSFORM_CLASS(Number) &ClassOf<TransformMover##Number>(),
    Game members;
    SpawnWithChurn(members, {BENCH_EIGHT_TIMES(BENCH_MEMBER_CLASS)});
    Game transforms;
    SpawnWithChurn(transforms, {BENCH_EIGHT_TIMES(BENCH_TRANSFORM_CLASS)});
    std::vector<PlainMover> plain(MoverCount);

    const volatile float dt = FrameSeconds;
    const std::vector<double> seconds = TimeInTurns(
        {[&] { members.RunFrame(); }, [&] { MovePlain(plain, dt); }, [&] { transforms.RunFrame(); }}, 40, 25);
    LN_TRY(CheckAllMoved<Mover>(members, [](const Mover& actor) { return actor.position; }));
    LN_TRY(CheckAllMoved<Marker>(transforms, [](const Marker& actor) { return actor.GetLocation(); }));

    const detail::AllocationCounter allocations;
    transforms.RunFrame();
    const std::uint64_t allocationsInFrame = allocations.GetCount();
    const std::vector<double> entities = TimeEntities();
    const std::vector<double> thinking = TimeThinkers();

    const auto each = [&](std::size_t work) { return Figure(seconds[work] * 1e9 / MoverCount); };
    Json figures = Json::Object();
    figures.Add("actor_ns", each(0));
    figures.Add("plain_loop_ns", each(1));
    figures.Add("godot_ns", Figure(LN_TRY(GetGodotNanoseconds("tick_native"))));
    figures.Add("moved_ns", each(2));
    figures.Add("system_ns", Figure(entities[0] * 1e9));
    figures.Add("entt_ns", Figure(entities[1] * 1e9));
    figures.Add("parallel_speedup", Figure(thinking[0] / thinking[1]));
    figures.Add("serial_tick_ns", Figure(thinking[0] * 1e9));
    figures.Add("allocations_per_frame", allocationsInFrame);
    return figures;
}
}
