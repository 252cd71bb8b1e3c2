#include "ClientFixture.h"
#include "TestSign.h"

#include <lantern/client/GameViewportClient.h>
#include <lantern/core/detail/Os.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/ui/GameUi.h>

namespace lantern
{
namespace
{
class WidgetTest : public ClientTest
{
protected:
    void WriteSign(std::string_view color) const
    {
        ASSERT_TRUE(WriteFile(folder / "Content/Sign.html", "<link rel='stylesheet' href='Sign.css'><div></div>"));
        ASSERT_TRUE(WriteFile(folder / "Content/Sign.css",
                              Format("div {{ position: absolute; inset: 0 75% 0 0; background: {} }}", color)));
    }

    static void Tap(Application& game, Key key)
    {
        Get<GameViewportClient>(game).RouteInput({InputEvent::Type::KeyDown, key});
        Get<GameViewportClient>(game).RouteInput({InputEvent::Type::KeyUp, key});
        ASSERT_TRUE(game.RunFrame(Step));
    }

    static void Type(Application& game, std::u32string_view text)
    {
        for (const char32_t character : text)
            Get<GameViewportClient>(game).RouteInput({.type = InputEvent::Type::Text, .character = character});
    }
};

TEST_F(WidgetTest, APlayersWidgetIsDrawnOverTheirPartOfTheScreen)
{
    WriteSign("#0f0");
    const auto game = Start();
    GameInstance& instance = *game->GetEngine().GetGameInstance();
    LocalPlayer& second = *instance.AddLocalPlayer().value();
    ASSERT_TRUE(OpenWidget<TestSign>(second));
    EXPECT_EQ(Look(*game, 10, 48), "green");
    EXPECT_EQ(Look(*game, 10, 16), "dark");
    EXPECT_EQ(Look(*game, 86, 48), "dark");
    ASSERT_TRUE(game->GetEngine().GetConsole().Execute("Ui.Show 0"));
    EXPECT_EQ(Look(*game, 10, 48), "dark");
    EXPECT_TRUE(game->Stop());
}

TEST_F(WidgetTest, ASavedStyleSheetIsShown)
{
    WriteSign("#0f0");
    // Documents are not cooked, so the cooker is never run.
    const auto game = Start({"--set=Content.ReloadWith=false"});
    ASSERT_TRUE(OpenWidget<TestSign>(game->GetEngine()));
    EXPECT_EQ(Look(*game, 10, 32), "green");
    // Saved until it is seen, as the watcher may not have had its first look yet.
    const double start = os::NowSeconds();
    for (double nextSave = 0; Look(*game, 10, 32) != "red" && os::NowSeconds() < start + 60;)
        if (os::NowSeconds() > nextSave)
        {
            WriteSign("#f00");
            nextSave = os::NowSeconds() + 2;
        }
    EXPECT_EQ(Look(*game, 10, 32), "red");
    EXPECT_TRUE(game->Stop());
}

TEST_F(WidgetTest, TheConsoleCompletesRunsAndRecallsLinesAndKeepsKeysFromTheGame)
{
    if (!LN_CHECKS)
        GTEST_SKIP() << "Shipping has no console";
    const auto game = Start({"--size=480x320"});
    const GameUi& ui = Get<GameUi>(*game);
    Tap(*game, Key::Grave);
    EXPECT_FALSE(Get<GameViewportClient>(*game).IsMouseCaptured());
    Get<GameViewportClient>(*game).RouteInput({InputEvent::Type::KeyDown, Key::W});
    EXPECT_FALSE(game->GetEngine().GetGameInstance()->GetLocalPlayers().front()->GetInput().IsDown(Key::W));

    Type(*game, U"paus");
    Tap(*game, Key::Tab);
    Tap(*game, Key::Enter);
    EXPECT_TRUE(game->GetEngine().GetWorld()->IsPaused());
    EXPECT_THAT(ui.Describe(), testing::HasSubstr("\"> pause\""));
    Tap(*game, Key::UpArrow);
    Tap(*game, Key::Enter);
    EXPECT_FALSE(game->GetEngine().GetWorld()->IsPaused());

    Tap(*game, Key::Grave);
    EXPECT_EQ(ui.Describe(), "No widget shows");
    EXPECT_TRUE(Get<GameViewportClient>(*game).IsMouseCaptured());
    EXPECT_TRUE(game->Stop());
}

TEST_F(WidgetTest, AKeySwitchesTheStats)
{
    if (!LN_CHECKS)
        GTEST_SKIP() << "Shipping has no stats";
    const auto game = Start({"--size=480x320"});
    Tap(*game, Key::F3);
    EXPECT_THAT(Get<GameUi>(*game).Describe(), testing::ContainsRegex(R"("Frames a second"\s*"60")"));
    Tap(*game, Key::F3);
    EXPECT_EQ(Get<GameUi>(*game).Describe(), "No widget shows");
    EXPECT_TRUE(game->Stop());
}

TEST_F(WidgetTest, ARunThatShowedTheStatsReplaysHeadless)
{
    if (!LN_CHECKS)
        GTEST_SKIP() << "Shipping has no stats";
    const std::string file = folder / "Run.lreplay";
    {
        const auto game = Start({"--size=480x320", "--record", file, "--set=Ui.Stats=1"});
        ASSERT_TRUE(game->RunFrame(Step));
        ASSERT_TRUE(game->RunFrame(Step));
        ASSERT_TRUE(game->Stop());
    }
    const auto replay = Start({"--headless", "--replay", file});
    replay->Run();
    EXPECT_THAT(Get<GameUi>(*replay).Describe(), testing::HasSubstr("Frames a second"));
    EXPECT_TRUE(replay->Stop());
}
}
}
