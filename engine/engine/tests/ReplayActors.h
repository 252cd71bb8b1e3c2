#pragma once

#include "TestSaves.h"

#include <lantern/core/TaskPool.h>
#include <lantern/engine/Engine.h>
#include <lantern/world/Streaming.h>
#include <lantern/world/World.h>

#include <atomic>

namespace lantern::test
{
/// Keeps, as its state, the frames in which background work reached it.
LN_CLASS()
class Latecomer : public Actor
{
    LN_BODY(Latecomer)
public:
    /// While it is set, one worker does nothing else.
    static inline std::atomic<bool> holdsWorker = false;

    void BeginPlay() override
    {
        GetServices().Get<TaskPool>().Submit([] { holdsWorker.wait(true); });
        GetWorld().GetStreaming().onLevelLoaded.Add(*this, [this](Level&) { levelFrame = GetFrame(); });
        GetWorld().GetStreaming().LoadLevel("/Game/Annex");

        Progress& progress = **GetSaveSlots(*this).LoadOrCreate<Progress>("Slot");
        loadedScore = progress.score++;
        GetSaveSlots(*this).SaveInBackground(progress, "Slot", *this,
                                             [this](const Result<>&) { saveFrame = GetFrame(); });

        for (int left = 20'000; left > 0; --left)
            litter_ = NewObject<SavedItem>(*this);
    }

    void Tick(float /*dt*/) override { litterFrames += litter_ ? 1 : 0; }

    LN_PROPERTY()
    int levelFrame = 0;
    LN_PROPERTY()
    int saveFrame = 0;
    LN_PROPERTY()
    int loadedScore = 0;
    LN_PROPERTY()
    int litterFrames = 0;

private:
    [[nodiscard]] int GetFrame() const { return static_cast<int>(GetEngine(*this).GetFrameNumber()); }

    Handle<SavedItem> litter_;
};

/// Moves by the world's random numbers, and by what no recording knows of.
LN_CLASS()
class Stray : public Actor
{
    LN_BODY(Stray)
public:
    static inline std::uint64_t nudgedFrame = 0;

    Stray() { AddComponent<SceneComponent>("Root"); }

    void Tick(float dt) override
    {
        const bool isNudged = GetEngine(*this).GetFrameNumber() == nudgedFrame && GetName() == Name("Second");
        SetLocation(GetLocation() + Up * (GetWorld().GetRandom().Between(0, dt) + (isNudged ? 0.001F : 0)));
    }
};
}
