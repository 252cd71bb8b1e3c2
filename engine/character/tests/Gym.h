#pragma once

#include "Athletes.h"
#include "TestSupport.h"

#include <lantern/testing/TestNetwork.h>

namespace lantern::test
{
/// A floor whose top is at 0, a start on its middle, and `actors`.
inline TestOptions GetGymOptions(std::string_view actors = "", float framesPerSecond = 60)
{
    return {.url = "Gym?game=UmpiredMode",
            .content = {{"Gym.lmap", Format(R"({{"Actors": {{
                "Floor": {{"Class": "Slab", "Location": [0, -0.5, 0], "Scale": [800, 1, 800]}},
                "Start": {{"Class": "PlayerStart", "Location": [0, 0.88, 0]}}, {}}}}})",
                                            actors)}},
            .framesPerSecond = framesPerSecond,
            .workers = 0};
}

/// An entry for a map: a slab between two corners.
inline std::string Box(std::string_view name, const Vec3& low, const Vec3& high, std::string_view type = "Slab")
{
    const Vec3 middle = (low + high) / 2.0F;
    const Vec3 size = high - low;
    return Format(R"("{}": {{"Class": "{}", "Location": [{}, {}, {}], "Scale": [{}, {}, {}]}},)", name, type, middle.x,
                  middle.y, middle.z, size.x, size.y, size.z);
}

/// One that rises along X from `start`, for 20 m.
inline std::string Ramp(std::string_view name, const Vec3& start, float degrees)
{
    const Vec3 middle = start + RotationFromDegrees({0, 0, degrees}) * Vec3(9, -0.5F, 0);
    return Format(
        R"("{}": {{"Class": "Slab", "Location": [{}, {}, {}], "Rotation": [0, 0, {}], "Scale": [22, 1, 60]}},)", name,
        middle.x, middle.y, middle.z, degrees);
}

/// Up along X from 2 m on, to a landing.
inline std::string Stairs(int count, float rise, float tread)
{
    std::string actors;
    for (int step = 0; step < count; ++step)
    {
        const auto level = static_cast<float>(step);
        actors += Box(Format("Stair{}", step), {2 + level * tread, level * rise, -20}, {60, (level + 1) * rise, 20});
    }
    return actors;
}

struct Gym : TestGame
{
    explicit Gym(std::string_view actors = "", float framesPerSecond = 60)
        : TestGame(GetGymOptions(actors, framesPerSecond)), athlete(GetPawn<Athlete>()), movement(athlete.GetMovement())
    {
        Play(0.1);
    }
    void Run(const Vec3& input, double seconds)
    {
        athlete.SetMoveInput(input);
        Play(seconds);
    }
    void PutFeetAt(const Vec3& feet) const { athlete.SetLocation(feet + Up * 0.88F); }

    Athlete& athlete;
    CharacterMovementComponent& movement;
};

/// Both take 150 ms there and back.
inline constexpr net::LinkConditions SlowLink{0.075, 0.03, 0, 0};
inline constexpr net::LinkConditions LossyLink{0.075, 0.03, 0.05, 0};

/// A server, and one player whose Character has settled.
struct OnlineGym : TestNetwork
{
    explicit OnlineGym(const net::LinkConditions& link, std::string_view actors = "", std::uint64_t seed = 1)
        : OnlineGym(GetGymOptions(actors), link, seed)
    {
    }
    OnlineGym(TestOptions options, const net::LinkConditions& link, std::uint64_t seed = 1)
        : TestNetwork(std::move(options), link, seed), client(Join())
    {
        SetTerminalLogLevel(LogLevel::Error);
        Play(1.5);
        own = &client.GetPawn<Athlete>();
        real = GetServer().GetWorld().FindActor<Athlete>();
    }
    [[nodiscard]] int CountCorrections() const { return own->GetMovement().CountCorrections(); }
    [[nodiscard]] Umpire& GetUmpire() const { return *GetServer().GetWorld().FindActor<Umpire>(); }

    TestGame& client;
    Athlete* own = nullptr;
    Athlete* real = nullptr;
};

MATCHER_P2(IsNear, expected, metres, "")
{
    *result_listener << Format("({}, {}, {})", arg.x, arg.y, arg.z);
    return glm::distance(arg, expected) <= metres;
}
}
