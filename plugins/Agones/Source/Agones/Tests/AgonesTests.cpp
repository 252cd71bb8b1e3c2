#include "MockSidecar.h"

#include <lantern/agones/Agones.h>
#include <lantern/core/detail/Os.h>
#include <lantern/engine/ServerMonitor.h>
#include <lantern/testing/TestNetwork.h>

namespace lantern::test
{
using enum MockSidecar::Mood;
using testing::HasSubstr;

struct Fleet : testing::Test
{
    Fleet() { os::SetEnvironment("AGONES_SDK_HTTP_PORT", std::nullopt); }

    void Start(std::vector<std::pair<std::string, std::string>> settings = {})
    {
        settings.insert(settings.begin(), {{"Agones.Port", Format("{}", sidecar.GetPort())},
                                           {"Agones.IntervalSeconds", "0.02"},
                                           {"Agones.TimeoutSeconds", "60"},
                                           {"Server.HealthSeconds", "600"}});
        network.emplace(TestOptions{.settings = std::move(settings), .project = project});
    }

    /// On the real clock, since the sidecar's thread is.
    bool WaitFor(FunctionRef<bool()> isDone, bool runsFrames = true)
    {
        for (const double end = os::NowSeconds() + 60; !isDone(); os::SleepSeconds(0.002))
        {
            if (os::NowSeconds() > end)
                return false;
            network->Step(runsFrames ? 1 : 0);
        }
        return true;
    }
    bool WaitForMore(const std::string& path, bool runsFrames = true)
    {
        return WaitFor([&, enough = sidecar.Count(path) + 3] { return sidecar.Count(path) >= enough; }, runsFrames);
    }
    bool WaitForPhase(const std::string& phase)
    {
        return WaitFor([&] { return sidecar.Get().phase == phase; });
    }
    bool WaitForList(std::initializer_list<const TestGame*> clients)
    {
        std::set<std::string> identities;
        for (const TestGame* client : clients)
            identities.insert(client->GetGameInstance().GetOnlineSession().GetPlayerIdentity());
        return WaitFor([&] { return sidecar.Get().players == identities; });
    }
    [[nodiscard]] const Services& GetServices() const { return network->GetServer().GetEngine().GetServices(); }

    Scratch folder;
    std::string project = folder.Write("P.lproj", R"({"Name": "P", "Plugins": ["Agones"]})");
    MockSidecar sidecar;
    std::optional<TestNetwork> network;
};

TEST_F(Fleet, AServerIsReadyAllocatedAndShutDownInThatOrder)
{
    os::SetEnvironment("AGONES_SDK_HTTP_PORT", Format("{}", sidecar.GetPort()));
    Start({{"Agones.Port", "0"}});
    auto& agones = GetServices().Get<Agones>();
    agones.Allocate();
    ASSERT_TRUE(WaitForMore("/health", false));
    EXPECT_EQ(sidecar.Get().phase, "Scheduled") << "no frame has run";
    ASSERT_TRUE(WaitForPhase("Allocated"));
    EXPECT_TRUE(
        WaitFor([&] { return agones.GetGameServer()->Find("status")->Find("state")->AsString() == "Allocated"; }));
    network.reset();
    EXPECT_EQ(sidecar.Get().phase, "Shutdown");
    for (const char* path : {"/ready", "/allocate", "/shutdown"})
        EXPECT_EQ(sidecar.Count(path), 1) << path;
}

TEST_F(Fleet, WithNoPortItSaysSoOnceAndDoesNothing)
{
    int notes = 0;
    const LogListener listener([&](LogLevel, std::string_view line) { notes += line.contains("Agones is not used"); });
    Start({{"Agones.Port", "0"}});
    network->Join();
    EXPECT_EQ(notes, 1);
    EXPECT_EQ(GetServices().Find<Agones>(), nullptr);
}

TEST_F(Fleet, WrongSettingsAreNamed)
{
    EXPECT_THAT([&] { Start({{"Agones.PlayerList", "a/b"}}); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("Agones.PlayerList must be")));
    os::SetEnvironment("AGONES_SDK_HTTP_PORT", "soon");
    EXPECT_THAT([&] { Start({{"Agones.Port", "0"}}); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("AGONES_SDK_HTTP_PORT must be a port")));
}

TEST_F(Fleet, ALateSidecarLearnsEverything)
{
    sidecar.Close();
    Start();
    const TestGame& client = network->Join();
    ASSERT_TRUE(WaitFor([&] { return network->GetServer().TakeProblems().contains("that the server is ready"); }));
    sidecar.Open();
    EXPECT_TRUE(WaitForPhase("Ready"));
    EXPECT_TRUE(WaitForList({&client}));
}

TEST_F(Fleet, AStalledSidecarHoldsUpNoFrame)
{
    sidecar.SetMood(Stalled);
    Start();
    ASSERT_TRUE(WaitFor([&] { return sidecar.Count("/health") == 1; }));
    const TestGame& client = network->Join();
    EXPECT_EQ(sidecar.Get().calls.size(), 1U) << "the first call is still unanswered";
    sidecar.SetMood(Well);
    EXPECT_TRUE(WaitForList({&client}));
}

TEST_F(Fleet, AStalledSidecarDoesNotKeepTheServerFromExiting)
{
    sidecar.SetMood(Stalled);
    Start({{"Agones.TimeoutSeconds", "0.05"}});
    const Complaints complaints;
    network.reset();
    EXPECT_THAT(complaints.text, HasSubstr("Agones was not told of the shutdown"));
}

TEST_F(Fleet, TheListConvergesAfterFailuresLostAnswersAndBeingFull)
{
    Start();
    const TestGame& first = network->Join();
    ASSERT_TRUE(WaitForList({&first}));

    sidecar.SetMood(Failing);
    const TestGame& second = network->Join();
    network->Remove(first);
    ASSERT_TRUE(WaitForMore("/v1beta1/lists/players"));
    sidecar.SetMood(LosingAnswers);
    ASSERT_TRUE(WaitForList({&second}));

    sidecar.Change([](MockSidecar::State& state) {
        state.mood = Well;
        state.capacity = 1;
    });
    const TestGame& third = network->Join();
    ASSERT_TRUE(WaitForMore("/v1beta1/lists/players:addValue"));
    EXPECT_TRUE(WaitForMore("/health"));
    network->Remove(second);
    EXPECT_TRUE(WaitForList({&third}));
}

TEST_F(Fleet, ARepeatedReadyDoesNotUndoAnAllocation)
{
    sidecar.SetMood(Failing);
    Start();
    ASSERT_TRUE(WaitFor([&] { return network->GetServer().TakeProblems().contains("that the server is ready"); }));
    sidecar.Change([](MockSidecar::State& state) {
        state.mood = Well;
        state.phase = "Allocated";
    });
    ASSERT_TRUE(WaitForList({&network->Join()}));
    EXPECT_EQ(sidecar.Get().phase, "Allocated");
}

TEST_F(Fleet, HealthStopsWhileTheGameThreadHangs)
{
    Start({{"Server.HealthSeconds", "0.1"}});
    ASSERT_TRUE(WaitForMore("/health"));
    ASSERT_TRUE(WaitFor([&] { return !GetServices().Get<ServerMonitor>().IsHealthy(); }, false));
    ASSERT_TRUE(WaitForMore("/gameserver", false));
    const int reports = sidecar.Count("/health");
    ASSERT_TRUE(WaitForMore("/gameserver", false));
    EXPECT_EQ(sidecar.Count("/health"), reports);
    EXPECT_TRUE(WaitForMore("/health"));
}
}
