#include "TestSupport.h"

#include <lantern/core/Config.h>
#include <lantern/core/Json.h>
#include <lantern/core/Random.h>
#include <lantern/core/Text.h>

#include <bit>

namespace lantern::test
{
using testing::HasSubstr;

namespace
{
std::string ToUtf16(std::u16string_view text, bool isBigEndian)
{
    std::string bytes;
    for (const char16_t unit : text)
    {
        bytes += static_cast<char>(isBigEndian ? unit >> 8U : unit);
        bytes += static_cast<char>(isBigEndian ? unit : unit >> 8U);
    }
    return bytes;
}
}

TEST(Text, EveryWayOfSavingAFileReadsTheSame)
{
    const std::u16string wide = u"a=é😀\r\nb";
    for (const std::string& bytes :
         {std::string("a=é😀\nb"), std::string("\xEF\xBB\xBF") + "a=é😀\r\nb", std::string("a=é😀\rb"),
          ToUtf16(wide, false), ToUtf16(wide, true), ToUtf16(u"\uFEFF" + wide, false), ToUtf16(u"\uFEFF" + wide, true)})
        EXPECT_EQ(Must(DecodeText(bytes, "f")), "a=é😀\nb");
}

TEST(Text, BytesThatAreNotTextNameTheirLine)
{
    EXPECT_THAT(Refusal(DecodeText("one\ncaf\xE9 au lait", "f.ini")), HasSubstr("f.ini:2: the text is neither"));
    EXPECT_THAT(Refusal(DecodeText("\xC0\xAF", "f")), HasSubstr("neither"));
    EXPECT_THAT(Refusal(DecodeText(std::string("ab\n\0", 4), "f")), HasSubstr("f:2: this is not a text file"));
    EXPECT_THAT(Refusal(DecodeText(ToUtf16(u"\uFEFFab", false) + "c", "f")), HasSubstr("cut short"));
}

TEST(Text, NumbersAreTakenWholeOrNotAtAll)
{
    EXPECT_EQ(ParseInteger(" +12 "), 12);
    EXPECT_EQ(ParseNumber("-1.5e2"), -150);
    for (const char* text : {"", "12x", "1,5", "nan", "inf", "1e999", "+-1"})
        EXPECT_FALSE(ParseNumber(text)) << text;
    EXPECT_FALSE(ParseInteger("9223372036854775808"));
}

TEST(Json, TakesCommentsAndTrailingCommasButLeavesTextAlone)
{
    const Json json = Must(Json::Parse(R"({ // one
        "url": "http://x/*y*/,]\"", /* two
        lines */ "list": [1, 2.5, /* last */ ],
    })",
                                       "f"));
    EXPECT_EQ(json.Find("URL")->AsString(), "http://x/*y*/,]\"");
    EXPECT_EQ(json.Find("list")->ToText(), "[1, 2.5]\n");
    EXPECT_EQ(json.Find("url")->GetLine(), 2);
    EXPECT_EQ(json.Find("list")->GetLine(), 3);
}

TEST(Json, ErrorsNameTheFileAndLine)
{
    EXPECT_THAT(Refusal(Json::Parse("{\n\"a\": 1\n\"b\": 2}", "f")), HasSubstr("f:3: this is not valid JSON"));
    EXPECT_THAT(Refusal(Json::Parse("{\"a\": 1,\n\"a\": 2}", "f")), HasSubstr("f:2: the key 'a' is already on line 1"));
    EXPECT_THAT(Refusal(Json::Parse(" // nothing\n", "f")), HasSubstr("f:1: the file is empty"));
    EXPECT_THAT(Refusal(Json::Parse(std::string(100000, '['), "f")), HasSubstr("deeper than the limit of 64"));
    for (const char* text : {"[,]", "[1,,]", "[1] /* open", "{\"a\": \"open", "1e999", "[1] x", "\"\\"})
        EXPECT_THAT(Refusal(Json::Parse(text, "f")), HasSubstr("f:1: ")) << text;
}

TEST(Json, EveryFloatComesBackExactly)
{
    EXPECT_EQ(Json(0.1F).ToText(), "0.1\n");
    Random random(7);
    for (int round = 0; round < 20000; ++round)
    {
        const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(random.Next()));
        if (std::isfinite(value))
            ASSERT_EQ(static_cast<float>(Must(Json::Parse(Json(value).ToText(), "f")).AsNumber()), value);
    }
}

TEST(JsonFields, ChecksVersionsKindsAndSpelling)
{
    const Json json = Must(Json::Parse("{\"formatversion\": 3,\n\"Count\": 1.5,\n\"Nmae\": \"x\"}", "f"));
    JsonFields fields = Must(JsonFields::Open(json, "f", "a thing"));
    EXPECT_THAT(Refusal(fields.ReadFormatVersion(2)), HasSubstr("f:1: the file has format version 3, from a newer"));
    int count = 0;
    EXPECT_EQ(Refusal(fields.Read("Count", count)), "f:2: 'Count' must be a whole number, not 1.5");
    EXPECT_THAT(Refusal(fields.Require("Name")), HasSubstr("f:3: 'Name' is required; is 'Nmae'"));
    const Complaints complaints;
    fields.WarnOfUnknownKeys();
    EXPECT_EQ(complaints.text, "f:3: unknown key 'Nmae'; did you mean 'Name'?\n");
    EXPECT_THAT(Refusal(JsonFields::Open(Must(Json::Parse(R"({"a": 1, "A": 2})", "f")), "f", "")),
                HasSubstr("already"));
}

TEST(JsonFields, AListTakesThePlaceOfItsDefault)
{
    const Json json = Must(Json::Parse(R"({"Given": ["a", "b"], "Empty": [], "Null": null})", "f"));
    JsonFields fields = Must(JsonFields::Open(json, "f", "a thing"));
    const auto read = [&](std::string_view key) {
        std::vector<std::string> values{"default"};
        Must(fields.Read(key, values));
        return Join(values, " ");
    };
    EXPECT_EQ(read("Given"), "a b");
    EXPECT_EQ(read("Empty"), "");
    EXPECT_EQ(read("Null"), "default");
    EXPECT_EQ(read("Absent"), "default");
}

TEST(Config, LaterLayersWinAndRememberWhereTheyWereWritten)
{
    Config config;
    Must(config.AddText("[Core]\nMaxFPS = 60 ; slow\nTitle=\"a ; b\" # why\nTag=#1\nUrl=http://x", "engine.ini"));
    Must(config.AddText("# mine\n[core]\nmaxfps=30\n[ConsoleVariables]\nA.B=1", "user.ini"));
    EXPECT_EQ(config.Find("Core.MaxFPS")->value, "30");
    EXPECT_EQ(config.Find("Core.MaxFPS")->origin, "user.ini:3");
    EXPECT_EQ(config.Find("Core.Title")->value, "a ; b");
    EXPECT_EQ(config.Find("Core.Tag")->value, "#1");
    EXPECT_EQ(config.Find("Core.Url")->value, "http://x");
    ASSERT_EQ(config.GetUnknownEntries().size(), 1);
    EXPECT_EQ(config.GetUnknownEntries()[0].name, "A.B");
}

TEST(Config, StoringKeepsTheRestOfTheFileAndAnyTextComesBack)
{
    const Scratch folder;
    folder.Write("Mine.ini", "; by hand\n[sound]\nvolume = 3 ; quiet\nOther=1\n");
    using Values = std::vector<std::pair<std::string, std::string>>;
    Must(Config::Store(folder.GetPath(), "Sound", Values{{"Volume", "9"}}));
    EXPECT_EQ(folder.Read("Mine.ini"), "; by hand\n[sound]\nvolume = 9 ; quiet\nOther=1\n");
    folder.Write("Mine.ini", "[Sound]\nVolume=\"3\";quiet\n");
    Must(Config::Store(folder.GetPath(), "Sound", Values{{"Volume", "9"}}));
    EXPECT_EQ(folder.Read("Mine.ini"), "[Sound]\nVolume=9 ;quiet\n");

    Random random(2);
    for (int round = 0; round < 200; ++round)
    {
        std::string text;
        for (std::uint32_t length = random.Below(8); length > 0; --length)
            text += "a \"\\n\n\r;#/=[\t"[random.Below(13)];
        Must(Config::Store(folder.GetPath(), "Sound", Values{{"Volume", text}, {"New", text}}));
        Config config;
        Must(config.AddFolder(folder.GetPath()));
        ASSERT_EQ(config.Find("Sound.Volume")->value, text);
        ASSERT_EQ(config.Find("Sound.New")->value, text);
    }
    // The next start would refuse the whole file.
    const std::string before = folder.Read("Mine.ini");
    EXPECT_THAT(Refusal(Config::Store(folder.GetPath(), "Sound", Values{{"Volume", "caf\xE9"}})),
                HasSubstr("not UTF-8"));
    EXPECT_EQ(folder.Read("Mine.ini"), before);

    folder.Write("Mine.ini", "FormatVersion=2\n[Sound]\nVolume=1");
    EXPECT_THAT(Refusal(Config::Store(folder.GetPath(), "Sound", Values{{"Volume", "9"}})), HasSubstr("newer Lantern"));
    EXPECT_EQ(folder.Read("Mine.ini"), "FormatVersion=2\n[Sound]\nVolume=1");
}

TEST(Config, AFileWithAnErrorAddsNothing)
{
    Config config;
    EXPECT_THAT(Refusal(config.AddText("A=1\nnonsense", "f.ini")), HasSubstr("f.ini:2: expected Key=Value"));
    EXPECT_THAT(Refusal(config.AddText("A=1\n[Open", "f.ini")), HasSubstr("f.ini:2: a section"));
    EXPECT_THAT(Refusal(config.AddText("FormatVersion=2\nA=1", "f.ini")), HasSubstr("f.ini:1: the file has format"));
    EXPECT_EQ(config.Find("A"), nullptr);
}
}
