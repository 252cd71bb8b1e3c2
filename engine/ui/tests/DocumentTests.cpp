#include "UiFixture.h"

namespace lantern::test
{
using Documents = UiTest;

namespace
{
std::string Repeat(std::string_view text, int count)
{
    return Join(std::vector<std::string>(count, std::string(text)), "");
}
}

TEST_F(Documents, AMistakeIsRefusedWithItsFileLineAndCause)
{
    folder.Write("Bad.css", "p { color: red }\n\ndiv { color: red\n width: 1px }");
    folder.Write("Bad.ttf", "no font");
    for (const auto& [html, message] : std::vector<std::pair<std::string, std::string>>{
             {"\n<p>{{Cuont}}</p>", "Form.html:2: in 'Cuont': Form has no LN_PROPERTY named 'Cuont'; did you mean"},
             {"<p>a\nb\n{{Count</p>", "Form.html:3: '{{' has no '}}'"},
             {"<p>{{Count +}}</p>", "Form.html:1: in 'Count +': a value is missing"},
             {"<p>{{Twice}}</p>", "Twice is a function; write Twice()"},
             {"<p>{{Note('a')}}</p>", "Note returns nothing"},
             {"<button\nui-click='Note()'></button>", "Form.html:2: in 'Note()': Note takes 1 arguments"},
             {"<p ui-if=\"Mood == 'Wlid'\"></p>", "no value named 'Wlid'"},
             {"<p ui-for='each in Count'></p>", "only a std::vector or std::map"},
             {"<p ui-iff='IsOn'></p>", "there is no ui-iff"},
             {"\n\n<input>", "Form.html:3: <input> needs ui-value"},
             {"<input ui-value='Count'>", "must be a std::string"},
             {"<input type='range' ui-value='Count + 1'>", "only a property"},
             {"<div>\n<span></div>", "Form.html:2: expected </span>"},
             {"\n<div>", "Form.html:2: <div> is never closed"},
             {"<script></script>", "Form.html:1: a game's document cannot hold <script>"},
             {"<div id='a></div>", "is a quote missing?"},
             {"<style>\np { color: red\n</style>", "Form.html:2: '{' is never closed"},
             {"<link rel='stylesheet' href='Bad.css'>", "Bad.css:3: a ';' is missing"},
             {"\n<link rel='stylesheet' href='None.css'>", "Form.html:2: "},
             {"<style>@font-face { font-family: A; src: url(Bad.ttf) }</style>", "Bad.ttf: this is not a TrueType"}})
        EXPECT_THAT(Refusal(TryOpen(html)), HasSubstr(message)) << html;
    EXPECT_EQ(ui->Find<Form>(), nullptr);
}

TEST_F(Documents, WhatCssLacksHereIsAWarning)
{
    Open("<style>\np { colour: red;\n transition: all 1s }</style><p>shown</p>");
    EXPECT_EQ(Read(), "shown");
    EXPECT_THAT(TakeComplaints(),
                testing::AllOf(HasSubstr("Form.html:2: the property colour is not supported; did you mean 'color'"),
                               HasSubstr("Form.html:3: the property transition")));
}

TEST_F(Documents, TheLimitsHoldAtTheirEdges)
{
    Open(Repeat("<div style='display: flex'>", 48) + "deep" + Repeat("</div>", 48));
    EXPECT_EQ(Read(), "deep");
    EXPECT_THAT(Refusal(TryOpen(Repeat("<div>", 49) + Repeat("</div>", 49))), HasSubstr("nest at most 48 deep"));
    EXPECT_TRUE(TryOpen(std::string(256 << 10, '\n')));
    EXPECT_THAT(Refusal(TryOpen(std::string((256 << 10) + 1, '\n'))), HasSubstr("Form.html"));
    EXPECT_THAT(Refusal(TryOpen("{{" + Repeat("(", 300) + "}}")), HasSubstr("at most 256 characters"));
    EXPECT_THAT(Refusal(TryOpen("<style>a b i u s p em { color: red }</style>")), HasSubstr("at most 6 parts"));
}

TEST_F(Documents, AListThatGrowsTooLongIsLoggedOnceAndRecovers)
{
    Open("\n<p ui-for='each in Entries'>x</p>").entries.resize(1);
    EXPECT_EQ(Read(), "x");
    form->entries.resize(6000);
    EXPECT_EQ(Read(), "x");
    EXPECT_THAT(TakeComplaints(), HasSubstr("Form.html:2: a document shows at most 10000 elements"));
    form->entries.resize(6001);
    EXPECT_EQ(Read(), "x");
    form->entries.resize(2);
    EXPECT_EQ(Read(), "x|x");
}

TEST_F(Documents, AreReadAsEditorsSaveThem)
{
    const std::string html = "<!DOCTYPE html>\n<HTML><head><title>a<b</title>\n"
                             "<LINK REL=Stylesheet HREF='My%20Styles\\Look.css'></head>\n"
                             "<body><!-- <div> -->\n<P ID=line>caf\u00E9 &amp;\n{{ count }}<br/></P></body></HTML>\n";
    const std::string css = "@charset \"utf-8\";\n/* { */\n#line\n{\n\tWIDTH : 120PX;\n}\n";
    const auto withEnds = [](std::string_view end) {
        return [end](const std::string& text) {
            std::string saved;
            for (const char each : text)
                saved += each == '\n' ? end : std::string_view(&each, 1);
            return saved;
        };
    };
    const auto asUtf16 = [](std::string text) {
        if (text.contains("\u00E9"))
            text.replace(text.find("\u00E9"), 2, "\xE9");
        std::string saved = "\xFF\xFE";
        for (const char each : text)
            saved += {each, '\0'};
        return saved;
    };
    for (const auto& save : std::vector<std::function<std::string(const std::string&)>>{
             withEnds("\n"), withEnds("\r\n"), withEnds("\r"), asUtf16,
             [](const std::string& text) { return "\xEF\xBB\xBF" + text; }})
    {
        folder.Write("My Styles/Look.css", save(css));
        Open(save(html));
        EXPECT_EQ(Read(), "café & 0");
        EXPECT_EQ(Area("line").GetSize().x, 120);
        EXPECT_THAT(Refusal(TryOpen(save("<p>\n\n{{Nope}}"))), HasSubstr("Form.html:3: "));
    }
}

TEST_F(Documents, ANoBreakSpaceInCssIsASpace)
{
    Open("<style>\u00A0#box\u00A0{\u00A0width:\u00A0120px }</style><div id='box' style='height:\u00A07px'></div>");
    EXPECT_EQ(Area("box").GetSize(), Vec2(120, 7));
}

TEST_F(Documents, ASavedFileIsReadAgainAndABrokenOneChangesNothing)
{
    const std::string start =
        "<link rel='stylesheet' href='Look.css'><button id='a'>A</button><button id='b'>B</button>";
    folder.Write("Look.css", "#b { width: 50px; box-sizing: border-box }");
    Open(start).count = 5;
    Tap(Key::Tab);
    folder.Write("Look.css", "#b { width: 70px; box-sizing: border-box }");
    ui->Reload("/Game/Other.css");
    EXPECT_EQ(Area("b").GetSize().x, 50);
    ui->Reload("/Game/Look.css");
    EXPECT_EQ(Area("b").GetSize().x, 70);

    folder.Write("Form.html", start + "\n{{Cuont}}");
    ui->Reload("/Game/Form.html");
    EXPECT_THAT(TakeComplaints(), HasSubstr("Form.html:2: "));
    EXPECT_EQ(Read(), "A|B");
    folder.Write("Form.html", start + "\n<p>{{Count}}</p>");
    ui->Reload("/Game/Form.html");
    EXPECT_EQ(Read(), "A|B|5");
    EXPECT_EQ(form->GetFocusedId(), "b");
}
}
