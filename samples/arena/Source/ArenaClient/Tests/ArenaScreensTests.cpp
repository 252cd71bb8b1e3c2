#include "Screens/LoadingScreen.h"
#include "Screens/MainMenu.h"
#include "Screens/PauseMenu.h"
#include "Screens/SettingsMenu.h"

#include <lantern/core/Files.h>
#include <lantern/engine/Application.h>
#include <lantern/gameplay/GameMode.h>
#include <lantern/gameplay/PlayerState.h>
#include <lantern/transport/MemoryNetwork.h>
#include <lantern/ui/GameUi.h>

#include <gmock/gmock.h>

using namespace lantern;

namespace
{
/// Players' games on a link in memory, which are used only through their screens.
class ArenaMenus : public testing::Test
{
protected:
    Engine& Start(const std::string& player, std::vector<std::string> arguments = {})
    {
        arguments.insert(arguments.end(), {"--project", LN_PROJECT_DIR, "--saved", folder / player, "--size=320x240",
                                           "--set=Arena.Bots=0", "--set=Streaming.Wait=1", "--set=Window.OffScreen=1",
                                           "--set=Render.Software=1", "--set=Render.SkipFrames=1"});
        LaunchOptions options = LaunchOptions::Parse(arguments).value();
        options.network = &network;
        auto running = Application::Start(std::move(options));
        LN_VERIFY(running, "{}", running.error().message);
        games.push_back(std::move(*running));
        Step();
        return games.back()->GetEngine();
    }

    void Step()
    {
        network.Advance(1.0 / 60);
        for (const std::unique_ptr<Application>& game : games)
            ASSERT_TRUE(game->RunFrame(1.0F / 60));
    }

    testing::AssertionResult ComesToShow(const Engine& engine, std::string_view text)
    {
        const GameUi& ui = engine.GetServices().Get<GameUi>();
        for (int frame = 0; frame < 600 && !ui.Describe().contains(text); ++frame)
            Step();
        return testing::AssertionResult(ui.Describe().contains(text)) << ui.Describe();
    }

    template <class Screen>
    void Click(Engine& engine, const std::string& id)
    {
        using enum InputEvent::Type;
        ASSERT_TRUE(ComesToShow(engine, Format("#{} at", id)));
        const Vec2 middle = engine.GetServices().Get<GameUi>().Find<Screen>()->FindArea(id).value().GetCenter();
        for (const InputEvent::Type type : {KeyDown, KeyUp})
            engine.GetGameInstance()->RouteInput({.type = type, .key = Key::MouseLeft, .position = middle});
        Step();
    }

    template <class Screen>
    void Fill(Engine& engine, const std::string& id, std::u32string_view text)
    {
        Click<Screen>(engine, id);
        for (const char32_t character : text)
            engine.GetGameInstance()->RouteInput({.type = InputEvent::Type::Text, .character = character});
    }

    TemporaryFolder folder;
    net::MemoryNetwork network;
    std::vector<std::unique_ptr<Application>> games;
};
}

TEST_F(ArenaMenus, OnePlayerHostsAndAnotherFindsJoinsAndIsToldWhenItEnds)
{
    Engine& host = Start("host");
    Click<MainMenu>(host, "host");
    Fill<MainMenu>(host, "password", U"a?b #c");
    Click<MainMenu>(host, "start");
    ASSERT_TRUE(ComesToShow(host, "HEALTH"));

    Engine& guest = Start("guest");
    Click<MainMenu>(guest, "settings");
    Fill<SettingsMenu>(guest, "name", U"<b>x</b>");
    Click<SettingsMenu>(guest, "done");
    Click<MainMenu>(guest, "join");
    ASSERT_TRUE(ComesToShow(guest, "Arena · 1 of 8 · password"));
    Click<MainMenu>(guest, "game0");
    ASSERT_TRUE(ComesToShow(guest, "Not connected"));
    Fill<MainMenu>(guest, "password", U"a?b #c");
    Click<MainMenu>(guest, "game0");
    ASSERT_TRUE(ComesToShow(guest, "HEALTH"));
    EXPECT_TRUE(ComesToShow(host, "\"<b>x</b>\""));

    host.GetGameInstance()->RouteInput({.type = InputEvent::Type::KeyDown, .key = Key::Escape});
    ASSERT_TRUE(ComesToShow(host, "The match goes on."));
    EXPECT_FALSE(host.GetWorld()->IsPaused());
    Click<PauseMenu>(host, "leave");
    EXPECT_TRUE(ComesToShow(host, "#play at"));
    EXPECT_TRUE(ComesToShow(guest, "Not connected"));
    EXPECT_TRUE(ComesToShow(guest, "#play at"));
}

TEST_F(ArenaMenus, TheMenuPausesALoneGameAndItsSettingsLast)
{
    Engine& first = Start("player");
    Click<MainMenu>(first, "play");
    ASSERT_TRUE(ComesToShow(first, "HEALTH"));
    first.GetGameInstance()->RouteInput({.type = InputEvent::Type::KeyDown, .key = Key::Escape});
    Click<PauseMenu>(first, "settings");
    Click<SettingsMenu>(first, "volume");
    Click<SettingsMenu>(first, "done");
    EXPECT_TRUE(first.GetWorld()->IsPaused());
    Click<PauseMenu>(first, "resume");
    EXPECT_FALSE(first.GetWorld()->IsPaused());
    games.clear();

    EXPECT_THAT(Start("player").GetConsole().Execute("Audio.Volume").value(), testing::HasSubstr("0.5"));
}

TEST_F(ArenaMenus, TheHudShowsTheClockAndTheResultAndTheMenuTheBestScore)
{
    Engine& engine = Start("player");
    Click<MainMenu>(engine, "play");
    ASSERT_TRUE(ComesToShow(engine, "\"0:59\""));
    GetGameState(*engine.GetWorld())->GetPlayers().front()->score = 17;
    EXPECT_TRUE(ComesToShow(engine, "\"17\""));
    GetGameMode<GameMode>(*engine.GetWorld())->EndMatch();
    EXPECT_TRUE(ComesToShow(engine, "You win"));
    EXPECT_TRUE(ComesToShow(engine, "SCORES"));
    engine.GetGameInstance()->RouteInput({.type = InputEvent::Type::KeyDown, .key = Key::Escape});
    Click<PauseMenu>(engine, "leave");
    EXPECT_TRUE(ComesToShow(engine, "Your best score is"));
    EXPECT_TRUE(ComesToShow(engine, "\"17\""));
}

TEST_F(ArenaMenus, TheLoadingScreenShowsWhileJoiningAndCanBeCancelled)
{
    const std::string picture = folder / "Joining.png";
    EXPECT_TRUE(ComesToShow(Start("player", {"127.0.0.1", "--screenshot", picture}), "JOINING"));
    EXPECT_TRUE(games.back()->Stop());
    games.clear();
    EXPECT_TRUE(GetFileStamp(picture));

    Engine& engine = Start("player", {"127.0.0.1"});
    Click<LoadingScreen>(engine, "cancel");
    EXPECT_TRUE(ComesToShow(engine, "#play at"));
}
