#include "src/TransformStore.h"

#include <lantern/world/Streaming.h>
#include <lantern/world/detail/MapFiles.h>

namespace lantern
{
std::vector<Level*> World::GetLevels() const
{
    std::vector<Level*> levels = levels_;
    std::erase_if(levels, [](const Level* level) { return level->isArriving_; });
    return levels;
}

Level* World::FindLevel(std::string_view path) const
{
    for (Level* level : levels_)
        if (level->path_ == detail::GetLevelPath(path) && !level->isArriving_)
            return level;
    return nullptr;
}

Actor* World::FindActor(Name name) const
{
    detail::CheckNotInParallelTick("find another actor");
    for (const Level* level : levels_)
        if (Actor* actor = level->FindActor(name); actor && !level->isArriving_)
            return actor;
    return nullptr;
}

std::size_t World::CountActors() const
{
    std::size_t count = 0;
    for (const Level* level : levels_)
        count += level->isArriving_ ? 0 : level->CountActors();
    return count;
}

bool World::IsArriving(const Object& object) const
{
    const auto* actor = Cast<Actor>(object.GetOuter() ? object.GetOuter() : &object);
    const Level* level = actor ? levels_[actor->levelIndex_] : Cast<Level>(&object);
    return level && level->isArriving_;
}

Level& World::AddLevel()
{
    auto& level = heap_.Create<Level>();
    level.index_ = static_cast<std::uint16_t>(levels_.size());
    return *levels_.emplace_back(&level);
}

void World::RemoveLevel(Level& level)
{
    // Destroyed actors still hold their level's index.
    transforms_->FlushMoves();
    heap_.FreeDestroyed();
    arrivingLevels_ -= level.isArriving_ ? 1 : 0;
    levels_.erase(levels_.begin() + level.index_);
    for (Level* later : std::span(levels_).subspan(level.index_))
    {
        --later->index_;
        later->ForEachActor([&](Actor& actor) { actor.levelIndex_ = later->index_; });
    }
    heap_.Destroy(level);
    heap_.FreeDestroyed();
}

void World::ClearForTravel(std::span<const Handle<Actor>> kept)
{
    for (const Handle<Actor>& actor : kept)
        if (actor && actor->world_ == this && !actor->IsA<WorldSettings>())
            actor->isTravelling_ = true;
    End(EndPlayReason::LevelTransition, [](const Actor& actor) { return actor.isTravelling_; });
    streaming_->ForgetLevels();

    // They lose their names, which the next map may use.
    auto& next = heap_.Create<Level>();
    for (Level* level : levels_)
    {
        level->ForEachActor([&](Actor& actor) {
            level->Remove(actor);
            next.Add(actor);
            actor.isTravelling_ = false;
        });
    }
    transforms_->FlushMoves();
    heap_.FreeDestroyed();
    for (Level* level : std::exchange(levels_, {&next}))
        heap_.Destroy(*level);
    heap_.FreeDestroyed();

    ClearEntities();
    subsystems_ = {};
    arrivingLevels_ = 0;
    timeDilation_ = 1;
    phase_ = detail::PlayPhase::Created;
    wantsPause_ = isEnding_ = false;
}
}
