#pragma once

#include <lantern/engine/SaveGame.h>
#include <lantern/gameplay/Subsystems.h>

/// What Arena keeps from one run to the next.
LN_CLASS()
class ARENA_API ArenaRecords : public lantern::SaveGame
{
    LN_BODY(ArenaRecords)
public:
    LN_PROPERTY(Min = 0)
    int bestScore = 0;
};

/// The highest score that a person at this machine has had at the end of a match.
LN_CLASS()
class ARENA_API BestScore : public lantern::GameInstanceSubsystem
{
    LN_BODY(BestScore)
public:
    [[nodiscard]] static BestScore& Of(const lantern::Object& context);
    void Initialize() override;

    [[nodiscard]] int Get() const { return records_->bestScore; }
    /// Saves it if it is the best.
    void Offer(int score);

private:
    LN_PROPERTY(Transient)
    lantern::Handle<ArenaRecords> records_;
};
