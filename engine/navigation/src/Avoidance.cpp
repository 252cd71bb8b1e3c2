#include "src/Avoidance.h"

#include <algorithm>
#include <bit>

namespace lantern::navigation
{
namespace
{
constexpr float SightMetres = 3;
constexpr float HorizonSeconds = 1;
constexpr float ElbowRoom = 0.08F;
constexpr int MaxWalls = 8;

bool WouldMeet(const Agent& agent, const Vec3& velocity, const Agent& other)
{
    const Vec3 offset = Flatten(other.feet - agent.feet);
    const Vec3 closing = velocity - Flatten(other.velocity);
    const float along = glm::dot(offset, closing);
    return along > 0 && glm::length(offset - closing * std::min(along / glm::dot(closing, closing), HorizonSeconds)) <
                            agent.radius + other.radius + ElbowRoom;
}
}

void Neighbourhood::Fill(std::span<const Agent> agents, std::span<const Vec3> intents)
{
    agents_ = agents;
    intents_ = intents;
    const int count = static_cast<int>(std::min<std::size_t>(agents.size(), Crowd::MaxAvoidedAgents));
    if (count >= capacity_)
    {
        capacity_ = static_cast<int>(std::bit_ceil(count + 1U));
        grid_.emplace().init(capacity_, SightMetres);
    }
    grid_->clear();
    maxRadius_ = 0;
    for (int index = 0; index < count; ++index)
        if (const Vec3& feet = agents[index].feet; IsInWorld(feet))
        {
            grid_->addItem(static_cast<unsigned short>(index), feet.x, feet.z, feet.x, feet.z);
            maxRadius_ = std::max(maxRadius_, std::min(agents[index].radius, 10 * SightMetres));
        }
}

std::span<const Neighbourhood::Neighbour> Neighbourhood::Find(const Agent& agent,
                                                              std::span<Neighbour, MaxNeighbours> found) const
{
    constexpr int MaxCandidates = 256;
    unsigned short candidates[MaxCandidates];
    const Vec3& feet = agent.feet;
    const float reach = SightMetres + 2 * maxRadius_;
    const int candidateCount =
        grid_->queryItems(feet.x - reach, feet.z - reach, feet.x + reach, feet.z + reach, candidates, MaxCandidates);

    std::size_t count = 0;
    for (const unsigned short index : std::span(candidates, candidateCount))
    {
        const Agent& other = agents_[index];
        const float gap = MeasureLevelDistance(feet, other.feet) - agent.radius - other.radius;
        const bool isLevel = other.feet.y < feet.y + agent.height && feet.y < other.feet.y + other.height;
        const bool isApproached = other.id != 0 && other.id == agent.approachedId;
        if (&other == &agent || !isLevel || isApproached || !(gap < SightMetres) ||
            (count == MaxNeighbours && gap >= found.back().gap))
            continue;
        count = std::min<std::size_t>(count + 1, MaxNeighbours);
        std::size_t slot = count - 1;
        for (; slot > 0 && found[slot - 1].gap > gap; --slot)
            found[slot] = found[slot - 1];
        found[slot] = {&other, intents_[index], gap};
    }
    return found.first(count);
}

Avoider::Avoider()
{
    sampler_.init(Neighbourhood::MaxNeighbours, MaxWalls);
}

Vec3 Avoider::Avoid(const NavMesh::State& mesh, const Neighbourhood& others, const Agent& agent, Route::State& route,
                    const Vec3& wanted)
{
    Neighbourhood::Neighbour storage[Neighbourhood::MaxNeighbours];
    const auto neighbours = others.Find(agent, storage);
    if (std::ranges::none_of(neighbours, [&](const auto& each) { return WouldMeet(agent, wanted, *each.agent); }))
        return wanted;

    sampler_.reset();
    for (const Neighbourhood::Neighbour& each : neighbours)
        sampler_.addCircle(&each.agent->feet.x, each.agent->radius + ElbowRoom, &each.agent->velocity.x,
                           &each.intent.x);
    const dtLocalBoundary& walls = route.FindWalls(mesh, query, SightMetres);
    for (int index = 0; index < walls.getSegmentCount(); ++index)
    {
        // One that the agent is behind would keep it from coming back.
        const Vec3 from = glm::make_vec3(walls.getSegment(index));
        const Vec3 to = glm::make_vec3(walls.getSegment(index) + 3);
        if (glm::cross(from - agent.feet, to - agent.feet).y >= 0)
            sampler_.addSegment(&from.x, &to.x);
    }

    constexpr dtObstacleAvoidanceParams Sampling{.velBias = 0.4F,
                                                 .weightDesVel = 2,
                                                 .weightCurVel = 0.75F,
                                                 .weightSide = 0.75F,
                                                 .weightToi = 2.5F,
                                                 .horizTime = HorizonSeconds,
                                                 .adaptiveDivs = 7,
                                                 .adaptiveRings = 2,
                                                 .adaptiveDepth = 3};
    Vec3 chosen(0);
    sampler_.sampleVelocityAdaptive(&agent.feet.x, agent.radius, glm::length(wanted), &agent.velocity.x, &wanted.x,
                                    &chosen.x, &Sampling);
    return chosen;
}
}
