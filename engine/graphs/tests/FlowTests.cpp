#include "GraphFixture.h"

namespace lantern::test
{
using GraphFlow = GraphGame;

TEST_F(GraphFlow, BranchesAndSequencesRunInOrder)
{
    const Notebook& book = Begin(R"(
        "Go": {"Do": "Sequence", "Then1": "Yes", "Then3": "No", "Then4": "@C"},
        "Yes": {"Do": "Branch", "Inputs": {"Condition": true}, "True": "A", "False": "B"},
        "No": {"Do": "Branch", "True": "A", "False": "B"},)" +
                                 Says("A", "a", "C") + Says("B", "b") + Says("C", "c"));
    EXPECT_THAT(book.notes, ElementsAre("a", "c", "b", "c"));
}

TEST_F(GraphFlow, LoopsNestAndBreak)
{
    const Notebook& book = Begin(R"(
        "Go": {"Do": "For", "Inputs": {"First": 1, "Count": 2}, "Body": "Inner", "Then": "None"},
        "Inner": {"Do": "For", "Inputs": {"Count": 100}, "Body": "Both", "Then": "Row"},
        "Both": {"Do": "Sequence", "Then1": "Test", "Then2": "Cell"},
        "IsPast": {"Do": "GreaterOrEqual", "Inputs": {"A": "@Inner.Index", "B": "@Go.Index"}},
        "Test": {"Do": "Branch", "Inputs": {"Condition": "@IsPast"}, "True": "Leave"}, "Leave": {"Do": "Break"},
        "None": {"Do": "For", "Inputs": {"Count": -1}, "Body": "Row", "Then": "End"},)" +
                                 Says("Cell", "@Inner.Index") + Says("Row", "row") + Says("End", "end", "Leave"));
    EXPECT_THAT(book.notes, ElementsAre("0", "row", "0", "1", "row", "end"));
}

TEST_F(GraphFlow, AWhileAsksAgainEachTurn)
{
    const Notebook& book = Begin(R"(
        "Asks": {"Call": "CountAsks"}, "IsFew": {"Do": "Less", "Inputs": {"A": "@Asks", "B": 3}},
        "Go": {"Do": "While", "Inputs": {"Condition": "@IsFew"}, "Body": "A", "Then": "B"},)" +
                                 Says("A", "turn") + Says("B", "@Asks"));
    EXPECT_THAT(book.notes, ElementsAre("turn", "turn", "4"));
}

TEST_F(GraphFlow, ForEachVisitsWhatTheListHadAtFirst)
{
    const Notebook& book = Begin(R"(
        "Marks": {"Get": "Marks"}, "Ages": {"Get": "Ages"},
        "Go": {"Do": "ForEach", "Inputs": {"List": "@Marks"}, "Body": "Clear", "Then": "People"},
        "Clear": {"Set": "Marks", "Inputs": {"Value": []}, "Then": "A"},
        "Mark": {"Format": "{I}={V}", "Inputs": {"I": "@Go.Index", "V": "@Go.Item"}},
        "People": {"Do": "ForEach", "Inputs": {"List": "@Ages"}, "Body": "B"},
        "Age": {"Format": "{K}={V}", "Inputs": {"K": "@People.Key", "V": "@People.Item"}},)" +
                                 Says("A", "@Mark") + Says("B", "@Age"));
    EXPECT_THAT(book.notes, ElementsAre("0=3", "1=1", "2=4", "Ada=36", "Bob=7"));
    EXPECT_THAT(book.marks, IsEmpty());
}

TEST_F(GraphFlow, ADelayHoldsItsRunWithItsLoopAndValues)
{
    Notebook& book = Spawn(Load(Compose(R"(
        "Chant": {"Custom": "Chant", "Parameters": {"Word": "string"}, "Then": "Loop"},
        "Loop": {"Do": "For", "Inputs": {"Count": 2}, "Body": "Wait"},
        "Wait": {"Do": "Delay", "Inputs": {"Seconds": 1}, "Then": "A"},
        "Text": {"Format": "{W}{I}", "Inputs": {"W": "@Chant.Word", "I": "@Loop.Index"}},)" +
                                        Says("A", "@Text"))));
    Trigger(book, "Chant", std::string("a word too long to lie within its string "));
    game.Play(0.5);
    Trigger(book, "Chant", std::string("b"));
    EXPECT_THAT(book.notes, IsEmpty());
    game.Play(1.7);
    EXPECT_THAT(book.notes, ElementsAre(testing::EndsWith("string 0"), "b0", testing::EndsWith("string 1")));

    book.Destroy();
    game.Play(1);
    EXPECT_EQ(game.GetWorld().GetTimers().CountTimers(), 0);
}

TEST_F(GraphFlow, ACircleThroughADelayIsNotEndless)
{
    const Notebook& book = Begin(R"("Go": {"Do": "Delay", "Then": "A"},)" + Says("A", "again", "Go"));
    game.Step(5);
    EXPECT_EQ(book.notes.size(), 5);
}

TEST_F(GraphFlow, UnwrapTellsAValueFromNone)
{
    const Notebook& book = Begin(R"(
        "Go": {"Do": "For", "Inputs": {"First": 3, "Count": 2}, "Body": "Open"},
        "Even": {"Call": "FindEven", "Inputs": {"Number": "@Go.Index"}},
        "Open": {"Do": "Unwrap", "Inputs": {"Optional": "@Even"}, "Then": "A", "Empty": "B"},)" +
                                 Says("A", "@Open.Value") + Says("B", "none"));
    EXPECT_THAT(book.notes, ElementsAre("none", "4"));
}

TEST_F(GraphFlow, LogWritesALine)
{
    std::string lines;
    const LogListener listener([&](LogLevel, std::string_view line) { lines += line; });
    Begin(R"("Go": {"Do": "Log", "Inputs": {"Text": "@@home"}})");
    EXPECT_THAT(lines, HasSubstr("Test1: @home"));
}
}
