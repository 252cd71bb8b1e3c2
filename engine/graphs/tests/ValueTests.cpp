#include "GraphFixture.h"

#include <lantern/graphs/detail/GraphEditing.h>

#include <set>

namespace lantern::test
{
using GraphValues = GraphGame;

constexpr std::string_view SampleVariables = R"(
    "Variables": {"Seven": "int", "Most": "int", "Least": "int", "Huge": "int64", "Byte": "uint8", "Exact": "double",
                  "Turn": "Quat", "Place": "Transform", "Word": "Name", "Flat": "Vec2", "Words": "List<string>", "Nobody": "Actor"},
    "Defaults": {"Seven": 7, "Most": 2147483647, "Least": -2147483648, "Huge": 5000000000, "Exact": 0.1, "Turn": [0, 90, 0],
                 "Place": {"Location": [1, 0, 0], "Scale": [2, 2, 2]}, "Word": "hi", "Flat": [3, 4], "Words": ["a", "b"]})";
constexpr std::string_view SampleGetters = R"(
    "Seven": {"Get": "Seven"}, "Most": {"Get": "Most"}, "Least": {"Get": "Least"}, "Huge": {"Get": "Huge"},
    "Exact": {"Get": "Exact"}, "Turn": {"Get": "Turn"}, "Place": {"Get": "Place"}, "Word": {"Get": "Word"},
    "Flat": {"Get": "Flat"}, "Words": {"Get": "Words"}, "Marks": {"Get": "Marks"}, "Mood": {"Get": "Mood"},
    "Nobody": {"Get": "Nobody"}, "Me": {"Do": "Self"}, "Crash": {"Call": "HasAuthority", "Inputs": {"Target": "@Nobody"}},)";

TEST_F(GraphValues, EveryOperationGivesItsResult)
{
    struct Case
    {
        std::string verb;
        std::string_view inputs;
        std::string_view result;
    };
    const Case cases[] = {
        {"Add", R"("A": 1, "B": 0.5)", "1.5"},
        {"Add", R"("A": "@Most", "B": 1)", "-2147483648"},
        {"Add", R"("A": "@Seven", "B": 0.25)", "7.25"},
        {"Add", R"("A": "@Huge", "B": "@Seven")", "5000000007"},
        {"Add", R"("A": "@Exact", "B": 0.2)", "0.30000000000000004"},
        {"Add", R"("A": "@Mood", "B": 1)", "1"},
        {"Subtract", R"("A": [5, 5, 5], "B": [1, 2, 3])", "(4, 3, 2)"},
        {"Multiply", R"("A": "@Flat", "B": "@Seven")", "(21, 28)"},
        {"Multiply", R"("A": 2, "B": [1, 2, 3])", "(2, 4, 6)"},
        {"Multiply", R"("A": "@Place", "B": [1, 1, 1])", "(3, 2, 2)"},
        {"Divide", R"("A": "@Seven", "B": 2)", "3.5"},
        {"Divide", R"("A": "@Flat", "B": 2)", "(1.5, 2)"},
        {"Quotient", R"("A": -7, "B": 2)", "-3"},
        {"Quotient", R"("A": "@Least", "B": -1)", "-2147483648"},
        {"Remainder", R"("A": "@Seven", "B": 4)", "3"},
        {"Remainder", R"("A": "@Least", "B": -1)", "0"},
        {"Remainder", R"("A": 5.5, "B": 2)", "1.5"},
        {"Negate", R"("A": "@Flat")", "(-3, -4)"},
        {"Abs", R"("A": -2)", "2"},
        {"Min", R"("A": "@Seven", "B": 3)", "3"},
        {"Max", R"("A": "@Flat", "B": [5, 0])", "(5, 4)"},
        {"Clamp", R"("Value": "@Seven", "Min": 0, "Max": 5)", "5"},
        {"Power", R"("A": 2, "B": 10)", "1024"},
        {"Sqrt", R"("A": 9)", "3"},
        {"Sin", R"("A": 1.5707964)", "1"},
        {"Cos", R"("A": 0)", "1"},
        {"Atan2", R"("A": 1, "B": 0)", "1.5707964"},
        {"Round", R"("A": 2.5)", "3"},
        {"Round", R"("A": 1e30)", "2147483647"},
        {"Floor", R"("A": -2.5)", "-3"},
        {"Ceil", R"("A": 2.1)", "3"},
        {"Lerp", R"("A": 10, "B": 20, "Fraction": 0.25)", "12.5"},
        {"Lerp", R"("B": "@Turn", "Fraction": 0.5)", "(0, 45, 0)"},
        {"MoveTowards", R"("From": 0, "To": -5, "Step": 2)", "-2"},
        {"MoveTowards", R"("To": "@Flat", "Step": 6)", "(3, 4)"},
        {"Length", R"("A": "@Flat")", "5"},
        {"Normalize", R"("A": [0, 5, 0])", "(0, 1, 0)"},
        {"Normalize", "", "(0, 0, 0)"},
        {"Distance", R"("A": [1, 1, 1], "B": [1, 4, 5])", "5"},
        {"Dot", R"("A": "@Flat", "B": [1, 2])", "11"},
        {"Cross", R"("A": [1, 0, 0], "B": [0, 1, 0])", "(0, 0, 1)"},
        {"FromDegrees", R"("A": [10, 20, 30])", "(10, 20, 30)"},
        {"ToDegrees", "", "0, 0"},
        {"LookAlong", R"("A": [-1, 0, -1])", "(0, 45, 0)"},
        {"Inverse", R"("A": [0, 30, 0])", "(0, -30, 0)"},
        {"Less", R"("A": "@Seven", "B": 7)", "false"},
        {"LessOrEqual", R"("A": "@Seven", "B": 7)", "true"},
        {"Greater", R"("A": "@Seven", "B": 6.5)", "true"},
        {"GreaterOrEqual", R"("A": 1, "B": 2)", "false"},
        {"Equal", R"("A": "@Word", "B": "hi")", "true"},
        {"Equal", R"("A": "@Mood", "B": "Cross")", "false"},
        {"Equal", R"("A": "@Seven", "B": 7.5)", "false"},
        {"Equal", R"("A": "@Me", "B": "Self")", "true"},
        {"Equal", R"("A": "@Nobody", "B": null)", "true"},
        {"Equal", R"("A": "@Words", "B": ["a", "b"])", "true"},
        {"NotEqual", R"("A": "@Place", "B": {"Location": [1, 0, 0]})", "true"},
        {"NotEqual", R"("A": "@Me", "B": "@Nobody")", "true"},
        {"And", R"("A": false, "B": "@Crash")", "false"},
        {"And", R"("A": true, "B": true)", "true"},
        {"Or", R"("A": true, "B": "@Crash")", "true"},
        {"Or", "", "false"},
        {"Not", "", "true"},
        {"Select", R"("Condition": true, "A": "left", "B": "right")", "left"},
        {"Select", R"("A": "@Crash", "B": true)", "true"},
        {"Select", R"("A": "@Seven", "B": "@Exact")", "0.1"},
        {"IsValid", R"("Object": "@Nobody")", "false"},
        {"IsValid", R"("Object": "@Me")", "true"},
        {"Self", "", "Test"},
        {"Count", R"("List": "@Marks")", "3"},
        {"Item", R"("List": "@Words", "Index": 1)", "b"},
        {"IndexOf", R"("List": "@Marks", "Item": 4)", "2"},
        {"IndexOf", R"("List": "@Words", "Item": "@Word")", "-1"},
        {"Split", R"("Value": "@Flat")", "3"},
    };
    std::set<std::string> tested{"Append", "RemoveAt", "Log"};
    for (const auto& [verb, inputs, result] : cases)
    {
        const std::string text =
            Evaluate(Format(R"({{"Do": "{}", "Inputs": {{{}}}}})", verb, inputs), SampleGetters, SampleVariables);
        if (verb == "Self" || verb == "ToDegrees")
            EXPECT_THAT(text, HasSubstr(result));
        else
            EXPECT_EQ(text, result) << verb << " " << inputs;
        tested.insert(verb);
    }
    for (const graphs::PaletteEntry& entry : graphs::GraphView(GetClasses(), "Any", {}).ListPalette())
        if (entry.node.Find("Do") && entry.category != "Flow")
            EXPECT_TRUE(tested.contains(entry.title)) << entry.title;
}

TEST_F(GraphValues, ListsChangeThroughVariablesOfEitherKind)
{
    const Notebook& book = Begin(R"(
        "Marks": {"Get": "Marks"}, "Own": {"Get": "Own"}, "More": {"Do": "Append", "Inputs": {"List": "@Marks", "Item": 300}},
        "Go": {"Set": "Own", "Inputs": {"Value": "@More"}, "Then": "Same"},
        "Same": {"Set": "Own", "Inputs": {"Value": "@Own"}, "Then": "Back"},
        "Fewer": {"Do": "RemoveAt", "Inputs": {"List": "@Own", "Index": 0}}, "Back": {"Set": "Marks", "Inputs": {"Value": "@Fewer"}})",
                                 R"("Variables": {"Own": "List<uint8>"})");
    EXPECT_THAT(book.marks, ElementsAre(1, 4, 255));
}

TEST_F(GraphValues, StructsAreMadeAndSplit)
{
    EXPECT_EQ(Evaluate(R"({"Make": "Color", "Inputs": {"G": 0.5}})"), "(1, 0.5, 1, 1)");
    EXPECT_EQ(Evaluate(R"({"Do": "Add", "Inputs": {"A": "@Parts.Location", "B": "@Parts.Scale"}})", R"(
        "Point": {"Make": "Vec3", "Inputs": {"Y": 2}}, "Whole": {"Make": "Transform", "Inputs": {"Location": "@Point"}},
        "Parts": {"Do": "Split", "Inputs": {"Value": "@Whole"}})"),
              "(1, 3, 1)");
    // A pointer is reached through a getter and a setter.
    EXPECT_EQ(Evaluate(R"({"Format": "{A} {B}", "Inputs": {"A": "@Parts.IgnoredActor", "B": "@Parts.Layers"}})", R"(
        "Whole": {"Make": "SceneFilter", "Inputs": {"IgnoredActor": "Self"}}, "Parts": {"Do": "Split", "Inputs": {"Value": "@Whole"}})"),
              "Test3 4294967295");
}

TEST_F(GraphValues, AFormatHasAnInputForEachName)
{
    EXPECT_EQ(Evaluate(R"({"Format": "{{{A}}} {a} {N:.2f} {Left}.", "Inputs": {"A": "x", "N": 1}})"), "{x} x 1.00 .");
}

TEST_F(GraphValues, AreWorkedOutOnceForEachStep)
{
    EXPECT_EQ(Evaluate(R"({"Format": "{A} {B}", "Inputs": {"A": "@Asks", "B": "@Asks"}})",
                       R"("Asks": {"Call": "CountAsks"})"),
              "1 1");
    // What one side of a choice worked out has no value on the other.
    EXPECT_EQ(
        Evaluate(R"({"Format": "{A} {B}", "Inputs": {"A": "@Choice", "B": "@Asks"}})",
                 R"("Asks": {"Call": "CountAsks"}, "Choice": {"Do": "Select", "Inputs": {"A": "@Asks", "B": 5}})"),
        "5 1");
}
}
