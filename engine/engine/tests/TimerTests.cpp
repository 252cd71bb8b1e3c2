#include "EngineFixture.h"

#include <lantern/modules/ModuleInterface.h>

namespace lantern::test
{
TEST_F(Game, TheEnginesTimersOutlastPausesAndMapsButNotTheirModule)
{
    Start();
    auto module = std::make_unique<ModuleInterface>();
    int engineCalls = 0;
    int worldCalls = 0;
    GetEngine().GetTimers().SetTimer(*module, 1.0 / 60, [&] { ++engineCalls; }, {.repeats = true});
    const TimerHandle ofWorld = GetWorld().GetTimers().SetTimer(*module, 0, [&] { ++worldCalls; }, {.repeats = true});
    Frame();
    GetWorld().SetPaused(true);
    Frame();
    GetGame().OpenLevel("Second");
    Frame();
    EXPECT_FALSE(ofWorld.IsActive());
    module.reset();
    Frame();
    EXPECT_EQ(engineCalls, 3);
    EXPECT_EQ(worldCalls, 1);
}
}
