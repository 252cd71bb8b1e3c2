#include "TestSupport.h"

#include <lantern/core/CommandLine.h>
#include <lantern/core/Config.h>
#include <lantern/core/Console.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/ConsoleLine.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

namespace
{
constexpr ConsoleVariable<int> Lives{"Game.Lives", 3, "How many tries", 1, 9};
constexpr ConsoleVariable<std::string_view> Motto{"Game.Motto", "none", ""};

Result<CommandLine> ParseLine(const std::vector<std::string>& arguments)
{
    return CommandLine::Parse(arguments, std::array{Switch{"frames", "N", ""}, Switch{"headless", "", ""}});
}
}

TEST(Console, EachHasItsOwnValuesStartingFromConfig)
{
    Config config;
    config.Set("game.lives", "5", "f:1");
    Console first(config);
    Console second(config);
    Must(first.Declare(Lives));
    Must(second.Declare(Lives));
    EXPECT_EQ(Must(first.Execute("GAME.LIVES=7; Game.Lives 8; Game.Lives")),
              "Game.Lives = 7\nGame.Lives = 8\nGame.Lives = 8");
    EXPECT_EQ(first.Get(Lives), 8);
    EXPECT_EQ(second.Get(Lives), 5);
}

TEST(Console, RefusesWhatDoesNotFit)
{
    Config config;
    config.Set("Game.Lives", "many", "f.ini:4");
    Console console(config);
    EXPECT_EQ(Refusal(console.Declare(Lives)), "f.ini:4: Game.Lives must be a whole number from 1 to 9, not 'many'");
    EXPECT_THAT(Refusal(console.Execute("Game.Lives 10")), HasSubstr("from 1 to 9"));
    EXPECT_THAT(Refusal(console.Execute("Game.Lifes 2")), HasSubstr("did you mean 'Game.Lives'?"));
    EXPECT_EQ(console.Get(Lives), 3);
}

TEST(Console, NeverRepeatsAPassword)
{
    constexpr ConsoleVariable<std::string_view> Secret{"Rcon.Password", "", ""};
    const Config config;
    Console console(config);
    Must(console.Declare(Secret));
    Must(console.Declare(ConsoleVariable<bool>{"Rcon.NeedsPassword", true, ""}));
    EXPECT_EQ(Must(console.Execute("Rcon.Password; Rcon.Password sesame; Rcon.NeedsPassword")),
              "Rcon.Password = \nRcon.Password = (hidden)\nRcon.NeedsPassword = true");
    EXPECT_EQ(console.Get(Secret), "sesame");
    EXPECT_THAT(Must(console.Execute("help Rcon")), HasSubstr("Rcon.Password = (hidden)"));
    EXPECT_EQ(Refusal(console.Execute("Rcon.Password=\"sesame")), "the closing quote is missing after 'Rcon.Password'");
}

TEST(Console, AFloatTakesItsBoundsAsTheyWereWritten)
{
    constexpr ConsoleVariable<float> Grip{"Game.Grip", 0.5F, "Of the tyres", 0.1F, 0.8};
    const Config config;
    Console console(config);
    Must(console.Declare(Grip));
    EXPECT_TRUE(console.Execute("Game.Grip 0.1; Game.Grip 0.8"));
    EXPECT_EQ(console.Get(Grip), 0.8F);
    EXPECT_THAT(Refusal(console.Execute("Game.Grip 1e60")), HasSubstr("from 0.1 to 0.8, not"));
}

TEST(Console, QuotesKeepTextAndCommandsEndWithTheirOwner)
{
    const Config config;
    Console console(config);
    Must(console.Declare(Motto));
    Must(console.Execute(R"(Game.Motto "a;  b")"));
    EXPECT_EQ(console.Get(Motto), "a;  b");
    {
        const Lifetime owner;
        console.AddCommand(owner, "echo", "Repeats", [](auto words) { return Join(words, "|"); });
        EXPECT_EQ(Must(console.Execute(R"(echo one "two three")")), "one|two three");
        EXPECT_THAT(Must(console.Execute("help ech")), HasSubstr("Repeats"));
    }
    EXPECT_THAT(Refusal(console.Execute("echo")), HasSubstr("unknown command"));
}

TEST(ConsoleLine, EditsCompletesAndRecalls)
{
    const Config config;
    Console console(config);
    Must(console.Declare(Lives));
    Must(console.Declare(Motto));
    detail::ConsoleLine line(console);
    const auto type = [&](std::string_view keys) {
        for (const char key : keys)
            if (const auto finished = line.Type(key))
                console.Remember(finished->value_or("(too long)"));
        return line.GetText();
    };
    EXPECT_EQ(type("ga\t"), "Game.");
    EXPECT_THAT(line.TakeChoices(), ElementsAre("Game.Lives", "Game.Motto"));
    EXPECT_EQ(type("m\téx\x7f\x7f; hel\t"), "Game.Motto ; help ");
    EXPECT_EQ(type("\x15one\r\ntwo\ntwo\ndraft\x1b[1;5C\x1b[A"), "two");
    EXPECT_EQ(type("\x1bOA\x1b[A"), "one");
    EXPECT_EQ(type("\x1b[B\x1b[B"), "draft");
    type(std::string(5000, 'x') + "\n");
    EXPECT_THAT(console.GetHistory(), ElementsAre("one", "two", "(too long)"));
    type(std::string(5000, 'x') + "\x15short\n");
    EXPECT_EQ(console.GetHistory().back(), "short");
}

TEST(CommandLine, EverySpellingOfASwitchMeansTheSame)
{
    for (const std::vector<std::string>& arguments :
         {std::vector<std::string>{"--frames", "3", "map"}, {"map", "-FRAMES=3"}, {"-Frames", "3", "map"}})
    {
        const CommandLine line = Must(ParseLine(arguments));
        EXPECT_EQ(Must(line.FindInteger("frames", 0, 9)), 3);
        EXPECT_THAT(line.GetPositional(), ElementsAre("map"));
    }
    EXPECT_THAT(Must(ParseLine({"--", "--mine"})).GetGameArguments(), ElementsAre("--mine"));
}

TEST(CommandLine, MistakesAreNamed)
{
    EXPECT_EQ(Refusal(ParseLine({"--headles"})), "unknown switch '--headles'; did you mean '--headless'?");
    EXPECT_THAT(Refusal(ParseLine({"--frames", "--headless"})), HasSubstr("--frames needs a value"));
    EXPECT_THAT(Refusal(ParseLine({"--headless=1"})), HasSubstr("takes no value"));
    EXPECT_THAT(Refusal(Must(ParseLine({"--frames", "-1"})).FindInteger("frames", 0, 9)), HasSubstr("not '-1'"));
}
}
