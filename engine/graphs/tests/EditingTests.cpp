#include "GraphFixture.h"

#include <lantern/graphs/detail/GraphEditing.h>

namespace lantern::test
{
using graphs::GraphView;
using graphs::Wire;

struct GraphEditing : GraphGame
{
    static Json Parse(std::string_view text) { return Must(Json::Parse(text, "text")); }
    [[nodiscard]] GraphView View(const Json& document) const { return {GetClasses(), "Edited", document}; }

    static Notes ListPins(std::span<const graphs::PinView> pins)
    {
        Notes names;
        for (const graphs::PinView& pin : pins)
            names.push_back(Format("{}:{}", pin.name, pin.typeName));
        return names;
    }
};

TEST_F(GraphEditing, BuildsAGraphThatRuns)
{
    Json document = Parse(R"({"FormatVersion": 1, "Parent": "Notebook"})");
    document = graphs::SetVariable(document, "Word", "string");
    for (const std::string_view title : {"BeginPlay", "Set Word", "Note", "Note", "Get Word"})
    {
        const std::vector<graphs::PaletteEntry> palette = View(document).ListPalette();
        const auto entry = std::ranges::find_if(palette, [&](const auto& each) {
            return each.title == title && (title != "BeginPlay" || each.category == "Events");
        });
        ASSERT_NE(entry, palette.end()) << title;
        document = graphs::AddNode(document, graphs::MakeNodeId(document, title), entry->node, {1.4F, 2});
    }
    for (const Wire& wire : {Wire{"BeginPlay", "Then", "SetWord", ""}, Wire{"SetWord", "Then", "Note2", ""},
                             Wire{"GetWord", "Value", "Note2", "Line"}})
    {
        Must(View(document).CheckLink(wire));
        document = graphs::Link(document, wire);
        EXPECT_THAT(View(document).GetWires(), testing::Contains(wire));
    }
    document = graphs::MoveNode(graphs::SetLiteral(document, "SetWord", "Value", "@sea"), "Note", {30, 40});

    const GraphView view = View(document);
    EXPECT_FALSE(view.HasErrors());
    EXPECT_THAT(view.FindNode("Note")->errors, IsEmpty());
    EXPECT_EQ(view.FindNode("Note")->at, Vec2(30, 40));
    EXPECT_EQ(view.FindNode("SetWord")->inputs[1].literal.AsString(), "@sea");
    EXPECT_EQ(document.Find("FormatVersion")->AsInteger(), 2);
    EXPECT_THAT(Spawn(Load(document.ToText())).notes, ElementsAre("@sea"));
}

TEST_F(GraphEditing, ShowsTypedPinsAndSettings)
{
    const GraphView view = View(Parse(Compose(R"(
        "Half": {"Call": "Notebook.Halve"}, "Each": {"Do": "ForEach"}, "Steps": {"Do": "Sequence", "Then2": "Half"},
        "Hit": {"Event": "OnBeginOverlap", "Of": "Zone"}, "E": {"Custom": "E", "RunsOn": "Server"})",
                                              R"("Components": {"Zone": {"Class": "BodyComponent"}})")));
    EXPECT_THAT(ListPins(view.FindNode("Half")->inputs), ElementsAre(":flow", "Target:Notebook", "Number:int"));
    EXPECT_THAT(ListPins(view.FindNode("Half")->outputs),
                ElementsAre("Then:flow", "Failed:flow", "Result:int", "Error:string"));
    EXPECT_EQ(view.FindNode("Half")->inputs[1].literal.AsString(), "Self");
    EXPECT_THAT(ListPins(view.FindNode("Each")->inputs), ElementsAre(":flow", "List:any"));
    EXPECT_THAT(ListPins(view.FindNode("Steps")->outputs), ElementsAre("Then1:flow", "Then2:flow", "Then3:flow"));
    EXPECT_EQ(view.FindNode("Hit")->title, "OnBeginOverlap (Zone)");
    EXPECT_THAT(ListPins(view.FindNode("Hit")->outputs), ElementsAre("Then:flow", "BodyComponent:BodyComponent"));
    EXPECT_THAT(view.FindNode("E")->settings,
                testing::Contains(testing::Field(&graphs::SettingView::key, "Parameters")));
}

TEST_F(GraphEditing, APinThatIsLeftOutShowsWhatIsUsed)
{
    Save("Thick", R"({"Parent": "Notebook", "Defaults": {"Pages": 900}})");
    const GraphView view = View(Parse(Compose(R"(
        "Book": {"Spawn": "Notebook"}, "Thick": {"Spawn": "Notebook", "Inputs": {"Class": "Thick"}},
        "Own": {"Spawn": "Edited"}, "Net": {"Make": "NetSettings"}, "Color": {"Make": "Color"})",
                                              R"("Defaults": {"Mood": "Cross"})")));
    const auto show = [&](std::string_view node, std::string_view pin) {
        return std::ranges::find(view.FindNode(node)->inputs, pin, &graphs::PinView::name)->literal;
    };
    EXPECT_EQ(show("Book", "Pages").AsInteger(), 10);
    EXPECT_EQ(show("Thick", "Pages").AsInteger(), 900);
    EXPECT_EQ(show("Own", "Pages").AsInteger(), 10);
    EXPECT_EQ(show("Own", "Mood").AsString(), "Cross");
    EXPECT_TRUE(show("Net", "ReplicatesMovement").AsBool());
    EXPECT_EQ(show("Color", "A").AsNumber(), 1);
}

TEST_F(GraphEditing, APinBesideAWholeNumberTakesAFraction)
{
    for (const std::string_view verb : {"Multiply", "Less", "Equal", "Quotient"})
    {
        const Json document = Parse(Compose(Format(R"("Begin": {{"Event": "BeginPlay", "Then": "Go"}}, {}
            "Pages": {{"Get": "Pages"}}, "It": {{"Do": "{}", "Inputs": {{"A": "@Pages"}}}})",
                                                   Says("Go", "@It"), verb)));
        EXPECT_EQ(View(document).FindNode("It")->inputs[1].type->kind,
                  verb == "Quotient" ? Type::Kind::Integer : Type::Kind::Double)
            << verb;
        if (verb != "Multiply")
            continue;
        EXPECT_THAT(Spawn(Load(graphs::SetLiteral(document, "It", "B", 0.25).ToText())).notes, ElementsAre("2.5"));
        EXPECT_EQ(View(graphs::SetLiteral(document, "It", "B", 2.0)).FindNode("It")->outputs[0].typeName, "int");
    }
}

TEST_F(GraphEditing, TakesAComponentAsThePickerNamesIt)
{
    const Notebook& book = Begin(R"(
        "Go": {"Set": "MeshComponent.Glow", "Inputs": {"Target": "Self.Mesh", "Value": 3}, "Then": "Show"},
        "Show": {"Call": "Show", "Inputs": {"Component": "self.Mesh"}, "Then": "Say"},
        "Glow": {"Get": "Glow", "Inputs": {"Target": "Self.Mesh"}},)" +
                                     Says("Say", "@Glow"),
                                 R"("Components": {"Mesh": {"Class": "MeshComponent"}})");
    EXPECT_THAT(book.notes, ElementsAre("component Mesh", "3"));
}

TEST_F(GraphEditing, AWrongNodeKeepsItsWiresAndBlamesNoOther)
{
    const GraphView view = View(Parse(Compose(R"(
        "Begin": {"Event": "BeginPlay", "Then": "Bad"}, "Me": {"Do": "Self"},
        "Bad": {"Call": "Missing", "Inputs": {"Who": "@Me"}, "Then": "Log"}, "Sum": {"Do": "Add", "Inputs": {"A": "@Bad.Out"}},
        "Log": {"Do": "Log", "Inputs": {"Text": "@Sum"}}, "Twice": {"Call": "Greet", "Inputs": {"Name": 1, "Times": "x"}})",
                                              R"("Variables": {"V": "flot"})")));
    EXPECT_THAT(view.GetErrors(), ElementsAre(HasSubstr("variable 'V'")));
    EXPECT_EQ(view.GetWires().size(), 5);
    for (const graphs::NodeView& node : view.GetNodes())
        EXPECT_EQ(node.errors.size(), node.id == "Bad" ? 1 : node.id == "Twice" ? 2 : 0) << node.id;
    for (const std::string_view text :
         {"1", "{}", R"({"Parent": "Ghost", "Graph": {"A": {"Event": "Tick"}}})", R"({"Parent": "SealedNotebook"})"})
        EXPECT_EQ(View(Parse(text)).GetErrors().size(), 1) << text;
}

TEST_F(GraphEditing, TellsWhichLinksAreAllowed)
{
    const GraphView view = View(Parse(Compose(R"(
        "Begin": {"Event": "BeginPlay"}, "Log": {"Do": "Log"}, "Pages": {"Get": "Pages"}, "Marks": {"Get": "Marks"},
        "Point": {"Make": "Vec3"}, "Each": {"Do": "ForEach"}, "Sum": {"Do": "Add", "Inputs": {"B": 1}},
        "Whole": {"Do": "Add", "Inputs": {"B": "@Pages"}}, "Not": {"Do": "Not"}, "NotNot": {"Do": "Not", "Inputs": {"A": "@Not"}})")));
    EXPECT_TRUE(view.CheckLink({"Begin", "Then", "Log", ""}));
    EXPECT_TRUE(view.CheckLink({"Pages", "Value", "Log", "Text"}));
    EXPECT_TRUE(view.CheckLink({"Marks", "Value", "Each", "List"}));
    EXPECT_TRUE(view.CheckLink({"Point", "Result", "Sum", "A"}));
    EXPECT_FALSE(view.CheckLink({"Point", "Result", "Whole", "A"}));
    EXPECT_THAT(Refusal(view.CheckLink({"Pages", "Value", "Each", "List"})), HasSubstr("not to int"));
    EXPECT_THAT(Refusal(view.CheckLink({"Pages", "Value", "Not", "A"})), HasSubstr("it takes bool"));
    EXPECT_THAT(Refusal(view.CheckLink({"NotNot", "Result", "Not", "A"})), HasSubstr("circle"));
    EXPECT_THAT(Refusal(view.CheckLink({"Begin", "Then", "Log", "Text"})), HasSubstr("a flow and a value"));
    EXPECT_THAT(Refusal(view.CheckLink({"Log", "Then", "Log", ""})), HasSubstr("itself"));
    EXPECT_THAT(Refusal(view.CheckLink({"Log", "Then", "Begin", ""})), HasSubstr("from an output to an input"));
}

TEST_F(GraphEditing, TakesLinksNodesAndVariablesAway)
{
    const auto compose = [](std::string_view nodes, std::string_view rest = {}) {
        return Parse(Compose(nodes, rest)).ToText();
    };
    const Json document = Parse(Compose(R"("A": {"Do": "Log", "Inputs": {"Text": "B"}, "Then": "b"},
        "B": {"Spawn": "Actor", "Then": "C"}, "C": {"Do": "Log", "Inputs": {"Text": "@B"}})"));
    EXPECT_EQ(graphs::RemoveNode(document, "B").ToText(),
              compose(R"("A": {"Do": "Log", "Inputs": {"Text": "B"}}, "C": {"Do": "Log"})"));
    EXPECT_EQ(
        graphs::Unlink(graphs::Unlink(document, {"B", "Result", "C", "Text"}), {"A", "Then", "B", ""}).ToText(),
        compose(
            R"("A": {"Do": "Log", "Inputs": {"Text": "B"}}, "B": {"Spawn": "Actor", "Then": "C"}, "C": {"Do": "Log"})"));
    EXPECT_EQ(graphs::RemoveNode(document, "Z").ToText(), document.ToText());
    EXPECT_EQ(graphs::Link(document, {"A", "Then", "Z", ""}).ToText(), document.ToText());

    const Json withVariable = Parse(R"({"FormatVersion": 2, "Variables": {"V": "int"}, "Defaults": {"V": 1}})");
    EXPECT_TRUE(graphs::SetVariable(withVariable, "V", Parse(R"({"Type": "int", "Edit": true})")).Find("Defaults"));
    EXPECT_FALSE(graphs::SetVariable(withVariable, "V", "string").Find("Defaults"));
    EXPECT_EQ(graphs::SetVariable(withVariable, "V", {}).GetItems().size(), 1);
}

TEST_F(GraphEditing, AnUnsavedClassStandsInForItsSavedSelf)
{
    Save("Edited", Compose("", R"("Variables": {"Old": "int"})"));
    Save("Friend", Compose("", R"("Variables": {"Other": "Edited"})"));
    const GraphView view = View(Parse(Compose(R"(
        "Friend": {"Get": "Friend"}, "Give": {"Set": "Other", "Inputs": {"Target": "@Friend", "Value": "Self"}},
        "Other": {"Get": "Other", "Inputs": {"Target": "@Friend"}}, "New": {"Get": "New", "Inputs": {"Target": "@Other"}})",
                                              R"("Variables": {"Friend": "Friend", "New": "int"})")));
    EXPECT_FALSE(view.HasErrors());
    EXPECT_THAT(view.GetNodes(), testing::Each(testing::Field(&graphs::NodeView::errors, IsEmpty())));
    EXPECT_THAT(view.ListPalette(), testing::Contains(testing::Field(&graphs::PaletteEntry::title, "Set Other")));
}

TEST_F(GraphEditing, EveryEntryOfThePaletteLacksAtMostItsLinks)
{
    const Json empty = Parse(Compose(
        R"("Guess": {"Custom": "Guess", "Result": "int"})",
        R"("Variables": {"V": {"Type": "int", "Replicated": true}}, "Components": {"Zone": {"Class": "BodyComponent"}})",
        "Pawn"));
    const std::vector<graphs::PaletteEntry> palette = View(empty).ListPalette(Notes{"Plain"});
    EXPECT_GT(palette.size(), 500);
    for (const graphs::PaletteEntry& entry : palette)
    {
        const GraphView view = View(graphs::AddNode(empty, "New", entry.node, {}));
        const char* lack = entry.node.Find("Action") ? "needs the name of an action" : "it needs a link";
        EXPECT_THAT(view.FindNode("New")->errors, testing::Each(HasSubstr(lack))) << entry.node.ToText();
        EXPECT_FALSE(view.HasErrors()) << entry.node.ToText();
    }
}

TEST_F(GraphEditing, EveryTypeThatIsOfferedMakesAVariable)
{
    const Json empty = Parse(Compose(""));
    const Notes types = View(empty).ListVariableTypes(Notes{"Plain"});
    EXPECT_THAT(types, testing::IsSupersetOf({"float", "Mood", "Actor", "Plain", "Edited"}));
    for (const std::string& type : types)
        EXPECT_THAT(View(graphs::SetVariable(empty, "V", Format("List<{}>", type))).GetErrors(), IsEmpty());
}

TEST_F(GraphEditing, AWatchSeesWhatRan)
{
    Notebook& book = Spawn(Load(Compose(R"(
        "E": {"Custom": "E", "Then": "If"}, "Not": {"Do": "Not"},
        "If": {"Do": "Branch", "Inputs": {"Condition": "@Not"}, "True": "A", "False": "B"},)" +
                                        Says("A", "a") + Says("B", "b"))));
    Trigger(book, "E");
    graphs::GraphWatch watch(book.GetClass());
    EXPECT_THAT(watch.TakeNodesThatRan(), IsEmpty());
    Trigger(book, "E");
    EXPECT_THAT(watch.TakeNodesThatRan(), ElementsAre("E", "Not", "If", "A"));
    EXPECT_THAT(watch.TakeNodesThatRan(), IsEmpty());
    EXPECT_THAT(graphs::GraphWatch(ClassOf<Notebook>()).TakeNodesThatRan(), IsEmpty());
    game.Restart();
    EXPECT_THAT(watch.TakeNodesThatRan(), IsEmpty());
}
}
