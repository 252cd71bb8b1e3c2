#include <lantern/world/Level.h>

namespace lantern
{
Actor* Level::FindActor(Name name) const
{
    const auto found = actorsByName_.find(name);
    return found != actorsByName_.end() ? found->second : nullptr;
}

void Level::ForEachActor(FunctionRef<void(Actor&)> visit) const
{
    // NOLINTNEXTLINE(modernize-loop-convert): `visit` may spawn more
    for (std::size_t index = 0; index < actors_.size(); ++index)
        if (Actor* actor = actors_[index])
            visit(*actor);
}

void Level::Reserve(std::size_t actorCount)
{
    actorsByName_.reserve(actorCount);
    namesByActor_.reserve(actorCount);
}

void Level::Add(Actor& actor)
{
    actor.levelIndex_ = index_;
    actor.indexInLevel_ = static_cast<std::uint32_t>(actors_.size());
    actors_.push_back(&actor);
}

void Level::SetName(Actor& actor, Name name)
{
    actor.isNamed_ = true;
    actorsByName_.emplace(name, &actor);
    namesByActor_.emplace(&actor, name);
}

void Level::Remove(Actor& actor)
{
    actors_[actor.indexInLevel_] = nullptr;
    ++gaps_;
    if (actor.isNamed_)
        actorsByName_.erase(namesByActor_.extract(&actor).mapped());
    actor.isNamed_ = false;
}

// Waits until half the list is gaps, so that a destroy costs a constant on average.
void Level::CloseGaps()
{
    if (gaps_ * 2 <= actors_.size())
        return;
    std::erase(actors_, nullptr);
    for (std::uint32_t index = 0; index < actors_.size(); ++index)
        actors_[index]->indexInLevel_ = index;
    gaps_ = 0;
}
}
