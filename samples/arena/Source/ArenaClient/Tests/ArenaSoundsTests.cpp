#include "ArenaSounds.h"
#include "Coin.h"
#include "Runner.h"

#include <lantern/audio/Mixer.h>
#include <lantern/core/Files.h>
#include <lantern/engine/Application.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/transport/MemoryNetwork.h>

#include <gmock/gmock.h>

#include <map>

using namespace lantern;

namespace
{
/// A player's game that mixes into memory, and counts the sounds that it starts. Its server, if any, runs beside it.
class ArenaHeard : public testing::Test
{
protected:
    std::unique_ptr<Application> Start(std::vector<std::string> arguments)
    {
        arguments.insert(arguments.end(),
                         {"--project", LN_PROJECT_DIR, "--saved", folder.GetPath(), "--set=Arena.Bots=0",
                          "--set=Arena.MatchSeconds=9", "--set=Streaming.Wait=1"});
        LaunchOptions options = LaunchOptions::Parse(arguments).value();
        options.network = &network;
        auto running = Application::Start(std::move(options));
        LN_VERIFY(running, "{}", running.error().message);
        return std::move(*running);
    }

    void StartPlayer(const std::string& url)
    {
        game = Start({url, "--size=16x16", "--set=Window.OffScreen=1", "--set=Render.Software=1",
                      "--set=Render.SkipFrames=1", "--set=Audio.Output=Memory"});
    }

    void Play(double seconds)
    {
        auto& mixer = game->GetEngine().GetServices().Get<audio::Mixer>();
        for (long frame = std::lround(seconds * 60); frame > 0; --frame)
        {
            network.Advance(1.0 / 60);
            ASSERT_TRUE((!server || server->RunFrame(1.0F / 60)) && game->RunFrame(1.0F / 60));
            for (const audio::VoiceStatus& voice : mixer.ListVoices())
                if (voice.id > newest && voice.isMixed)
                {
                    newest = voice.id;
                    ++started[std::string(GetStem(voice.clip->name))];
                }
            for (const Vec2& sample : mixer.Render(audio::Mixer::MemorySampleRate / 60))
                peak = std::max(peak, std::abs(sample.x));
        }
    }

    void ExpectAMatchToBeHeard()
    {
        Play(2);
        Runner& runner = *game->GetEngine().GetWorld()->FindActor<Runner>();
        started.erase("Land");
        runner.Jump();
        Play(1);
        EXPECT_EQ(started["Jump"], 1);
        EXPECT_EQ(started["Land"], 1);
        EXPECT_EQ(started["Coin"], 0);

        World& rules = *(server ? server : game)->GetEngine().GetWorld();
        rules.FindActor<Coin>()->SetLocation(rules.FindActor<Runner>()->GetLocation());
        Play(0.5);
        EXPECT_EQ(started["Coin"], 1);
        game->GetEngine().GetGameInstance()->RouteInput({.type = InputEvent::Type::KeyDown, .key = Key::W});
        Play(1);
        game->GetEngine().GetGameInstance()->RouteInput({.type = InputEvent::Type::KeyUp, .key = Key::W});
        EXPECT_GE(started["Step1"] + started["Step2"] + started["Step3"], 2);
        runner.Dash();
        Play(6);
        EXPECT_EQ(started["Dash"], 1);
        EXPECT_EQ(started["Countdown"], 5);
        EXPECT_EQ(started["MatchEnd"], 1);
        EXPECT_THAT(peak, testing::AllOf(testing::Gt(0.2F), testing::Lt(0.95F)));

        Play(6);
        EXPECT_EQ(started["MatchStart"], 2) << "the next map has begun";
        EXPECT_EQ(started["Dusk"], 1) << "the music plays on";
        ArenaSounds::PlayClick(game->GetEngine());
        Play(0.1);
        EXPECT_EQ(started["Click"], 1);
    }

    TemporaryFolder folder;
    net::MemoryNetwork network;
    std::unique_ptr<Application> server;
    std::unique_ptr<Application> game;
    std::map<std::string, int> started;
    audio::VoiceId newest{};
    float peak = 0;
};
}

TEST_F(ArenaHeard, Alone)
{
    StartPlayer("/Game/Maps/Arena");
    ExpectAMatchToBeHeard();
}

TEST_F(ArenaHeard, OnAClient)
{
    server = Start({"--server", "--bind", "127.0.0.1"});
    StartPlayer("127.0.0.1");
    ExpectAMatchToBeHeard();
}
