// What goes wrong in play.
#include "GraphFixture.h"

namespace lantern::test
{
using GraphFaults = GraphGame;

TEST_F(GraphFaults, EndTheRunAndNameTheirNode)
{
    const std::pair<std::string_view, std::string_view> cases[] = {
        {R"({"Call": "GetName", "Inputs": {"Target": "@Nobody"}})", "its Target is null"},
        {R"({"Get": "LifeSpan", "Inputs": {"Target": "@Nobody"}})", "its Target is null"},
        {R"({"Call": "IsOwnedBy", "Inputs": {"Other": "@Nobody"}})", "its Other is null"},
        {R"({"Call": "FindComponent", "Inputs": {"Type": "@Kind"}})", "its Type is null"},
        {R"({"Do": "Divide", "Inputs": {"A": 1}})", "it divides by zero"},
        {R"({"Do": "Divide", "Inputs": {"B": [1, 0, 1]}})", "it divides by zero"},
        {R"({"Do": "Quotient", "Inputs": {"A": 1}})", "it divides by zero"},
        {R"({"Do": "Remainder", "Inputs": {"A": 1}})", "it divides by zero"},
        {R"({"Do": "Sqrt", "Inputs": {"A": -1}})", "it has no finite result"},
        {R"({"Do": "Item", "Inputs": {"List": "@Marks", "Index": 3}})", "there is no item 3 in a list of 3"},
        {R"({"Do": "Item", "Inputs": {"List": "@Marks", "Index": -1}})", "there is no item -1"},
    };
    for (const auto& [node, message] : cases)
    {
        const std::string log =
            Evaluate(node, R"("Nobody": {"Call": "GetOwner"}, "Marks": {"Get": "Marks"}, "Kind": {"Get": "Kind"})",
                     R"("Variables": {"Kind": "SubclassOf<Actor>"})");
        EXPECT_THAT(log, HasSubstr(Format("Test{0}.lclass:1: node 'It' of a Test{0}: {1}", count, message)));
    }
}

TEST_F(GraphFaults, OfStepsDoTheSame)
{
    const std::pair<std::string_view, std::string_view> cases[] = {
        {R"("Set": "LifeSpan", "Inputs": {"Target": "@Nobody"})", "its Target is null"},
        {R"("Listen": "OnCount", "Inputs": {"Target": "@Friend"})", "its Target is null"},
        {R"("Call": "Halve", "Inputs": {"Number": 3})", "Halve failed: 3 is odd"},
        {R"("Call": "SetLocation")", "has no scene component"},
        {R"("Spawn": "Actor", "Inputs": {"Class": "@Kind"})", "its Class is null"},
        {R"("Do": "Delay", "Inputs": {"Seconds": "@NotANumber"})", "its Seconds are not a number"},
    };
    for (const auto& [step, message] : cases)
    {
        const Notebook& book =
            Begin(Format(R"("Go": {{{}, "Then": "After"}}, {})", step, Says("After", "went on")) + R"(
            "Nobody": {"Call": "GetOwner"}, "Friend": {"Get": "Friend"}, "Kind": {"Get": "Kind"},
            "Endless": {"Do": "Multiply", "Inputs": {"A": 1e38, "B": 1e38}}, "NotANumber": {"Do": "Sin", "Inputs": {"A": "@Endless"}})",
                  R"("Variables": {"Kind": "SubclassOf<Actor>", "Friend": "Notebook"})");
        EXPECT_THAT(game.TakeProblems(), testing::AllOf(HasSubstr("node 'Go'"), HasSubstr(message)));
        EXPECT_THAT(book.notes, IsEmpty());
    }
}

TEST_F(GraphFaults, ADestroyedTargetIsNull)
{
    const Notebook& book = Begin(R"(
        "Go": {"Spawn": "Notebook", "Then": "End"}, "End": {"Call": "Destroy", "Inputs": {"Target": "@Go"}, "Then": "Own"},
        "Own": {"Call": "Destroy", "Inputs": {"Target": ".Part"}, "Then": "Both"},
        "Both": {"Do": "Sequence", "Then1": "A", "Then2": "Use"}, "Part": {"Component": "Part"},
        "Use": {"Call": "Wake", "Inputs": {"Target": "@Go"}},)" +
                                     Says("A", "@Part"),
                                 R"("Components": {"Part": {"Class": "SceneComponent"}})");
    EXPECT_THAT(book.notes, ElementsAre("null"));
    EXPECT_THAT(game.TakeProblems(), HasSubstr("node 'Use' of a Test1: its Target is null, or has been destroyed"));
}

TEST_F(GraphFaults, WhatIsEndlessIsStopped)
{
    const std::pair<std::string_view, std::string_view> cases[] = {
        {R"("Go": {"Do": "While", "Inputs": {"Condition": true}})", "'Go'.*stopped as endless, after 1000000 steps"},
        {R"("Go": {"Set": "Pages", "Then": "Back"}, "Back": {"Set": "Pages", "Then": "Go"})",
         "'Back'.*stopped as endless"},
        {R"("Go": {"Do": "Sequence", "Then1": "Go", "Then2": "Go"})", "'Go'.*more than 32 loops and sequences"},
        {R"("Go": {"Do": "While", "Inputs": {"Condition": true}, "Body": "Call"}, "Call": {"Call": "Few"},
            "Few": {"Custom": "Few", "Then": "Inner"}, "Inner": {"Do": "For", "Inputs": {"Count": 1000}})",
         "'Inner'.*stopped as endless.*within the loop 'Go'"},
        {R"("Go": {"Call": "Twice", "Then": "Again"}, "Again": {"Call": "Twice"}, "Twice": {"Custom": "Twice", "Then": "Go"})",
         "'Twice'.*stopped as an endless recursion"},
        {R"("Go": {"Call": "Wake"}, "Woken": {"Event": "Wake", "Replaces": true, "Then": "Go"})",
         "'Woken'.*endless recursion"},
        {R"("Text": {"Get": "Text"}, "Longer": {"Format": "{A}{A}.", "Inputs": {"A": "@Text"}},
            "Go": {"Set": "Text", "Inputs": {"Value": "@Longer"}, "Then": "Go"})",
         "stopped as endless"},
        {R"("Marks": {"Get": "Marks"}, "More": {"Do": "Append", "Inputs": {"List": "@Marks"}},
            "Go": {"Set": "Marks", "Inputs": {"Value": "@More"}, "Then": "Go"})",
         "stopped as endless"},
    };
    for (const auto& [nodes, pattern] : cases)
    {
        Begin(nodes, R"("Variables": {"Text": "string"})");
        const std::string log = game.TakeProblems();
        EXPECT_THAT(log, testing::ContainsRegex(std::string(pattern)));
        EXPECT_EQ(std::ranges::count(log, '\n'), 1) << log;
    }
    // The next event starts afresh, and may use nearly all of its steps.
    EXPECT_THAT(Begin(R"("Go": {"Do": "For", "Inputs": {"Count": 999000}, "Then": "A"},)" + Says("A", "done")).notes,
                ElementsAre("done"));
}

TEST_F(GraphFaults, AClassThatSpawnsItselfIsStopped)
{
    Begin(R"("Go": {"Spawn": "Test1", "Then": "More"}, "More": {"Spawn": "Test1"})");
    EXPECT_THAT(game.TakeProblems(), HasSubstr("node 'Begin' of a Test1: stopped as an endless recursion"));
    EXPECT_EQ(game.GetWorld().FindActors<Notebook>().size(), 65);
}

TEST_F(GraphFaults, RunsThatWaitAreLimited)
{
    Begin(R"("Go": {"Do": "For", "Inputs": {"Count": 262145}, "Body": "Call"}, "Call": {"Call": "Nap"},
             "Nap": {"Custom": "Nap", "Then": "Wait"}, "Wait": {"Do": "Delay"})");
    EXPECT_THAT(game.TakeProblems(), HasSubstr("node 'Wait' of a Test1: 262144 runs of this class are waiting"));
}

TEST_F(GraphFaults, InATickDoNotFloodTheLog)
{
    Spawn(Load(Compose(R"("Tick": {"Event": "Tick", "Then": "Go"}, "Go": {"Call": "SetLocation"})")));
    game.Step(120);
    const std::string log = game.TakeProblems();
    EXPECT_EQ(std::ranges::count(log, '\n'), 3);
    EXPECT_THAT(log, HasSubstr("(100 times now)"));
}

TEST_F(GraphFaults, MakeAHookRefuse)
{
    Notebook& book =
        Spawn(Load(Compose(R"("Admit": {"Event": "Admit", "Then": "Go"}, "Go": {"Call": "SetLocation"})")));
    EXPECT_FALSE(book.Admit("Ada"));
    EXPECT_THAT(game.TakeProblems(), HasSubstr("node 'Go'"));
}
}
