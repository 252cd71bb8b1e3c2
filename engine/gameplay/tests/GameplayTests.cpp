#include "TestSupport.h"

#include <lantern/gameplay/InputState.h>
#include <lantern/gameplay/Url.h>

namespace lantern::test
{
using testing::HasSubstr;

TEST(Url, TellsHostsFromMaps)
{
    struct Case
    {
        const char* text;
        const char* host;
        int port;
        const char* map;
    };
    for (const Case& each : {Case{"", "", 7777, ""},
                             {"Arena?listen", "", 7777, "Arena"},
                             {"Arena ?listen", "", 7777, "Arena"},
                             {"Arena #", "", 7777, "Arena"},
                             {"Arena.v2", "", 7777, "Arena.v2"},
                             {"/Game/Maps/Arena", "", 7777, "/Game/Maps/Arena"},
                             {"127.0.0.1", "127.0.0.1", 7777, ""},
                             {"LocalHost/Game/A", "LocalHost", 7777, "/Game/A"},
                             {"[::1]:9", "[::1]", 9, ""},
                             {"game.example:80/Game/A?x#y", "game.example", 80, "/Game/A"}})
    {
        const Url url = Must(Url::Parse(each.text));
        EXPECT_EQ(url.host, each.host) << each.text;
        EXPECT_EQ(url.port, each.port) << each.text;
        EXPECT_EQ(url.map, each.map) << each.text;
    }
}

TEST(Url, OptionsIgnoreCaseAndKeepAnyText)
{
    Url url = Must(Url::Parse("A?NAME=x?name=100%?Spectatoronly?listen=0?Sum=1=1#East"));
    EXPECT_EQ(url.FindOption("Name"), "100%");
    EXPECT_EQ(url.FindOption("sum"), "1=1");
    EXPECT_TRUE(url.IsOptionOn("SpectatorOnly"));
    EXPECT_FALSE(url.IsOptionOn("listen"));
    url.options.emplace_back("Motto", "why? #1 = é %41");
    const Url again = Must(Url::Parse(url.ToText()));
    EXPECT_EQ(again.options, url.options);
    EXPECT_EQ(again.startTag, "East");
}

TEST(Url, MistakesAreNamed)
{
    EXPECT_THAT(Refusal(Url::Parse("localhost:99999")), HasSubstr("the port must be from 1 to 65535"));
    EXPECT_THAT(Refusal(Url::Parse(":80")), HasSubstr("no host"));
    EXPECT_THAT(Refusal(Url::Parse("A?=1")), HasSubstr("no key"));
    EXPECT_THAT(Refusal(Url::Parse(std::string(3000, 'a'))), HasSubstr("limit of 2048"));
}

TEST(InputState, ATapWithinOneFrameCountsOnceAndFocusLossReleases)
{
    using enum InputEvent::Type;
    InputState input;
    input.Apply({KeyDown, Key::Space});
    input.Apply({KeyUp, Key::Space});
    input.Apply({KeyDown, Key::W});
    EXPECT_TRUE(input.WasPressed(Key::Space) && input.IsDown(Key::Space) && input.WasReleased(Key::Space));
    input.EndFrame();
    input.Apply({KeyDown, Key::W});
    EXPECT_FALSE(input.IsDown(Key::Space));
    EXPECT_FALSE(input.WasPressed(Key::W)) << "A key that repeats was not pressed again";
    EXPECT_EQ(input.GetAxis(Key::S, Key::W), 1);
    input.Apply({FocusLost});
    EXPECT_EQ(input.GetAxis(Key::S, Key::W), 0);
    EXPECT_TRUE(input.WasReleased(Key::W));
}
}
