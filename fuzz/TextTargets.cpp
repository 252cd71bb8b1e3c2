// What people type. Where a text can be written as well as read, it must come back the same.
#include "Files.h"

#include <lantern/core/Config.h>
#include <lantern/core/Console.h>
#include <lantern/core/Json.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/ConsoleLine.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/gameplay/Url.h>

namespace lantern::fuzz
{
namespace
{
void RunJson(std::string_view input)
{
    const Result<Json> value = Json::Parse(input, "Fuzzed");
    if (!IsAccepted(value, "Fuzzed"))
        return;
    const std::string text = value->ToText();
    LN_VERIFY(Must(Json::Parse(text, "Written")).ToText() == text, "it is not read as it was written: {}", text);
}

Inputs MakeJsonSeeds()
{
    using namespace std::string_literals;
    return {"\xEF\xBB\xBF// A note\r\n{\"a\": [1, -2.5e3, true, null,], /* b */ \"b\": {\"c\": "
            "\"\\u00e9\\ud83d\\ude00\\n\"}}",
            "\xFF\xFE[\0\"\0\x3D\xD8\x00\xDE\"\0]\0"s, "[9223372036854775807, 1e308, -0.0]"};
}

// The second part is a value to store over what the file has.
void RunIni(std::string_view input)
{
    const std::vector<std::string_view> parts = SplitSeries(input);
    if (parts.empty() || !IsAccepted(Config().AddText(parts[0], "Fuzzed"), "Fuzzed"))
        return;
    const std::string folder = GetParentPath(PutFile("Config/Settings.ini", parts[0]));
    const std::pair<std::string, std::string> value{"Key", parts.size() > 1 ? parts[1] : ""};
    if (!Config::Store(folder, "Game", {&value, 1}))
        return;
    Config config;
    Must(config.AddFolder(folder));
    LN_VERIFY(config.Find("Game.Key") && config.Find("Game.Key")->value == value.second, "a stored value has changed");
}

Inputs MakeIniSeeds()
{
    return {Format("FormatVersion=1\n; A note\n[Game]\nKey = \"a \\\"b\\\"\" # c\r\nOther=1 // d\n{}x; y", Separator),
            Format("[ConsoleVariables]\nGame.Key=2\n[Other]\nA=\n{}\"two\nlines\\", Separator)};
}

void RunUrl(std::string_view input)
{
    const Result<Url> url = Url::Parse(input);
    if (!IsAccepted(url, "URL") || url->ToText().size() > Url::MaxLength)
        return;
    static_cast<void>(url->GetIntegerOption("MaxPlayers", 1, 0, 100));
    const Url again = Must(Url::Parse(url->ToText()));
    LN_VERIFY(again.host == url->host && again.port == url->port && again.map == url->map &&
                  again.options == url->options && again.startTag == url->startTag,
              "it is not read as it was written: {}", url->ToText());
}

Inputs MakeUrlSeeds()
{
    return {"example.org:7778/Game/Maps/A?Name=A%20b?listen?MaxPlayers=4#North", "10.0.0.1?x=100%", "Arena?game=Mode",
            "[::1]:80"};
}

// Only read, and never started.
void RunCommandLine(std::string_view input)
{
    std::vector<std::string> arguments;
    for (const std::string_view argument : Split(input, ' '))
        arguments.emplace_back(argument.substr(0, argument.find('\0')));
    IsAccepted(LaunchOptions::Parse(arguments), "");
}

Inputs MakeCommandLineSeeds()
{
    return {"Game Arena?listen --headless --port=7777 -BIND 127.0.0.1 --frames 10 --seconds 1.5 --fixed-dt 0.1 -- own",
            "--project Game --server --workers 2 --set A.B=1 --exec a;b --size 640x480 --screenshot a.png --trace t "
            "--saved s"};
}

// With no engine, it has no command that does anything.
void RunConsole(std::string_view input)
{
    const Config config;
    Console console(config);
    Must(console.Declare(ConsoleVariable<int>{"Game.Count", 1, "", 0, 9}));
    Must(console.Declare(ConsoleVariable<float>{"Game.Speed", 1, ""}));
    Must(console.Declare(ConsoleVariable<bool>{"Game.On", true, ""}));
    Must(console.Declare(ConsoleVariable<std::string_view>{"Title", "", ""}));
    const Lifetime owner;
    console.AddCommand(owner, "echo", "", [](std::span<const std::string> words) { return Join(words, "|"); });
    detail::ConsoleLine line(console);
    for (const char byte : input)
        if (const std::optional<Result<std::string>> typed = line.Type(byte); typed && *typed)
        {
            console.Remember(**typed);
            IsAccepted(console.Execute(**typed), "");
        }
    const int count = console.Get(ConsoleVariable<int>{"Game.Count"});
    LN_VERIFY(count >= 0 && count <= 9 && std::isfinite(console.Get(ConsoleVariable<float>{"Game.Speed"})),
              "a variable has left its range");
}

Inputs MakeConsoleSeeds()
{
    return {"Game.Count 3; Game.Speed=2.5; echo \"a; b\" c\nhelp game\nTitle \"x\"\nGame.On off\n",
            "ga\t\tC\t4\x7F"
            "5\n\x1b[A\x1b[B\x15"
            "echo\r"};
}
}

const Target JsonTexts{"json", RunJson, MakeJsonSeeds};
const Target IniTexts{"ini", RunIni, MakeIniSeeds};
const Target Urls{"url", RunUrl, MakeUrlSeeds};
const Target CommandLines{"command-line", RunCommandLine, MakeCommandLineSeeds};
const Target ConsoleLines{"console", RunConsole, MakeConsoleSeeds};
}
