#include "src/replay/FrameCheck.h"

#include "src/replay/GameStateHash.h"

#include <lantern/replication/detail/Wire.h>
#include <lantern/world/Actor.h>

#include <algorithm>

namespace lantern::replay
{
namespace
{
std::string DescribeActor(const Actor& actor)
{
    std::string text = Format("the actor {}", actor.GetName());
    if (actor.GetName().GetText() != actor.GetClass().GetName())
        text += Format(", a {}", actor.GetClass().GetName());
    const Vec3 at = actor.GetLocation();
    return actor.GetRoot() ? Format("{} at ({:.2f}, {:.2f}, {:.2f})", text, at.x, at.y, at.z) : text;
}
}

std::string FrameCheck::Write(const Engine& engine)
{
    net::Writer out;
    if (!checksActors_)
    {
        out.Fixed(static_cast<std::uint32_t>(HashSummary(engine)));
        return std::move(out.bytes);
    }
    const GameStateHash state(engine);
    out.Fixed(static_cast<std::uint32_t>(state.whole));
    out.Number(state.actors.size());
    hashes_.resize(state.actors.size());
    for (std::size_t index = 0, last = 0; index < hashes_.size(); ++index)
    {
        if (std::exchange(hashes_[index], state.actors[index].hash) == state.actors[index].hash)
            continue;
        out.Number(index - std::exchange(last, index));
        out.Fixed(hashes_[index]);
    }
    return std::move(out.bytes);
}

Result<> FrameCheck::Compare(const Engine& engine, std::string_view recorded)
{
    net::Reader in(recorded);
    const auto whole = in.Fixed<std::uint32_t>();
    if (!checksActors_)
    {
        if (whole != static_cast<std::uint32_t>(HashSummary(engine)))
            return Failure("a world's clock, random numbers or number of actors");
        return {};
    }
    const GameStateHash state(engine);
    const std::uint64_t count = in.Number();
    // Any beyond this run's number cannot be compared, and the replay ends here.
    hashes_.resize(std::min<std::uint64_t>(count, state.actors.size()));
    for (std::size_t index = 0; in.HasMore();)
    {
        index += in.Number32();
        if (const auto hash = in.Fixed<std::uint16_t>(); index < hashes_.size())
            hashes_[index] = hash;
    }
    if (whole == static_cast<std::uint32_t>(state.whole) && count == state.actors.size())
        return {};

    const auto first = std::ranges::mismatch(state.actors, hashes_, {}, &GameStateHash::Part::hash).in1;
    if (count != state.actors.size())
        return Failure("there are {} actors, and not {}; the first that differs is {}", state.actors.size(), count,
                       first == state.actors.end() ? "missing" : DescribeActor(*first->actor));
    return Failure("{}",
                   first == state.actors.end() ? "a world's clock or random numbers" : DescribeActor(*first->actor));
}
}
