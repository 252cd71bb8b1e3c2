// What is wrong in a file.
#include "GraphFixture.h"

#include <lantern/core/Text.h>
#include <lantern/graphs/detail/GraphEditing.h>

namespace lantern::test
{
struct GraphMistakes : GraphGame
{
    /// An event that reaches a step or value, as members after a comma.
    static std::string Reach(std::string_view id, bool isValue = false)
    {
        const std::string event =
            Format(R"(, "Run{0}": {{"Custom": "Run{0}", "Then": "{1}{0}"}})", id, isValue ? "Use" : "");
        return isValue ? event + Format(R"(, "Use{0}": {{"Do": "Log", "Inputs": {{"Text": "@{0}"}}}})", id) : event;
    }

    [[nodiscard]] graphs::GraphView View(std::string_view text) const
    {
        return {GetClasses(), "Edited", Must(Json::Parse(text, "text"))};
    }

    /// The loader and the editor must agree. Where no event reaches the mistake it must be a warning, and the case is
    /// tried again with an event.
    void ExpectEachRefused(std::initializer_list<std::pair<std::string_view, std::string_view>> cases,
                           std::string_view parent = "Notebook")
    {
        for (const auto& [nodes, message] : cases)
        {
            std::string text = Compose(nodes, {}, parent);
            if (const graphs::GraphView view = View(text); !view.HasErrors())
            {
                EXPECT_EQ(Refusal(Load(text)), "(accepted)") << nodes;
                EXPECT_THAT(game.TakeProblems(), testing::AllOf(HasSubstr("which never runs"), HasSubstr(message)));
                const graphs::NodeView& first = view.GetNodes().front();
                EXPECT_TRUE(first.isLoose) << nodes;
                text = Compose(std::string(nodes) + Reach(first.id, first.role == graphs::NodeView::Role::Value), {},
                               parent);
            }
            const std::string refusal = Refusal(Load(text));
            EXPECT_THAT(refusal, HasSubstr(Format("Test{}.lclass:", count))) << nodes;
            EXPECT_THAT(refusal, HasSubstr(message)) << nodes;
            EXPECT_TRUE(View(text).HasErrors()) << nodes;
        }
    }
};

TEST_F(GraphMistakes, AreAllListedWithTheirLinesAndNodes)
{
    const std::string refusal = Refusal(Load(Compose(R"(
        "First": {"Call": "Nite"},
        "Fine": {"Do": "Not", "Inputs": {"A": "@First.Result"}},
        "Second": {"Call": "Greet",
                   "Inputs": {"Times": "twice"},
                   "Then": "Furst"})" + Reach("Fine", true) +
                                                     Reach("Second"))));
    EXPECT_THAT(
        Split(refusal, '\n'),
        ElementsAre(
            HasSubstr("Test1.lclass:2: node 'First': Test1 has no function 'Nite'; did you mean 'Note'?"),
            HasSubstr("Test1.lclass:5: node 'Second': 'Times': it must be a whole number, not the text 'twice'"),
            HasSubstr("Test1.lclass:6: node 'Second': 'Then': there is no node 'Furst'; did you mean 'First'?")));
}

TEST_F(GraphMistakes, OfLooseNodesLeaveTheRestRunning)
{
    const std::string text = Compose(R"("Begin": {"Event": "BeginPlay", "Then": "Go"},)" + Says("Go", "runs") + R"(
        "Cast": {"Cast": "Pawn", "Then": "Go"}, "Each": {"Do": "ForEach", "Body": "Item"}, "Split": {"Do": "Split"},
        "Item": {"Do": "Log", "Inputs": {"Text": "@Each.Item"}}, "Ear": {"Listen": "OnCount", "Heard": "Each"},
        "Paint": {"Set": "MeshComponent.Model", "Inputs": {"Target": ".Mesh", "Value": "/Engine/Shapes/Blob"}})",
                                     R"("Components": {"Mesh": {"Class": "MeshComponent"}})");
    EXPECT_THAT(Spawn(Load(text)).notes, ElementsAre("runs"));
    const std::string warnings = game.TakeProblems();
    EXPECT_THAT(warnings, HasSubstr("Test1.lclass:2: node 'Cast', which never runs: 'Object': it needs a link"));
    EXPECT_THAT(warnings, testing::Not(HasSubstr("Blob")));

    const graphs::GraphView view = View(text);
    EXPECT_FALSE(view.HasErrors());
    for (const graphs::NodeView& node : view.GetNodes())
    {
        EXPECT_EQ(node.isLoose, node.id != "Begin" && node.id != "Go") << node.id;
        EXPECT_EQ(node.errors.size(), node.id == "Cast" || node.id == "Each" || node.id == "Split" ? 1 : 0) << node.id;
    }
    EXPECT_THAT(Refusal(Load(Compose(R"("A": {"Evnt": "Tick"})"))), HasSubstr("it needs one of the keys"));
}

TEST_F(GraphMistakes, InTheFormOfANode)
{
    ExpectEachRefused({
        {R"("A": 1)", "a node must be an object"},
        {R"("A": {})", "it needs one of the keys Event, Custom"},
        {R"("A": {"Get": "Pages", "Set": "Pages"})", "both 'Get' and 'Set'"},
        {R"("A": {"Get": 1})", "'Get' must be text"},
        {R"("A.B": {"Do": "Self"})", "an id must not"},
        {R"("A": {"Do": "Self"}, "a": {"Do": "Self"})", "has the same id"},
        {R"("A": {"Do": "Brunch"})", "did you mean 'Branch'?"},
        {R"("A": {"Do": "Not", "Inputs": [1]})", "'Inputs' must be an object"},
        {R"("A": {"Do": "Not", "At": [1]})", "'At' must be a list of 2 numbers"},
        {R"("A": {"Do": "Delay", "Seconds": 1})", "'Seconds' is an input, and belongs in 'Inputs'"},
        {R"("A": {"Do": "Delay", "Inputs": {"Secs": 1}})", "it has no input 'Secs'; it has Seconds"},
        {R"("A": {"Do": "Not", "Inputs": {"A": true, "a": false}})", "'A' is given twice"},
        {R"("A": {"Do": "Log", "Then": "A", "then": "A"})", "'then' is given twice"},
        {R"("A": {"Do": "Branch", "Then": "A"})", "it has no flow 'Then'"},
        {R"("A": {"Do": "Log", "Thn": "A"})", "it has no flow 'Thn'; did you mean 'Then'?"},
        {R"("A": {"Call": "GetName", "Then": "A"})", "since it is a value"},
    });
    Must(Load(
        Compose(R"("A": {"Event": "Tick", "Intervall": 1})", R"("Variables": {"V": {"Type": "int", "Edt": true}})")));
    EXPECT_THAT(game.TakeProblems(),
                testing::AllOf(HasSubstr("node 'A': unknown key 'Intervall'; did you mean 'Interval'?"),
                               HasSubstr("variable 'V': unknown key 'Edt'; did you mean 'Edit'?")));
}

TEST_F(GraphMistakes, InLinks)
{
    ExpectEachRefused({
        {R"("A": {"Do": "Log", "Then": ["A"]})", "a Sequence leads to several"},
        {R"("A": {"Do": "Log", "Then": "B"}, "B": {"Do": "Self"})", "the flow cannot enter 'B', which is a value"},
        {R"("A": {"Do": "Log", "Then": "B"}, "B": {"Custom": "B"})", "which is an event; Call it"},
        {R"("A": {"Do": "Not", "Inputs": {"A": "@B"}})", "'A': there is no node 'B'"},
        {R"("A": {"Do": "Not", "Inputs": {"A": "@B.X"}}, "B": {"Do": "Not"})", "'B' has no output 'X'; it has Result"},
        {R"("A": {"Do": "Not", "Inputs": {"A": "@B"}}, "B": {"Do": "Log"})", "'B' has no output"},
        {R"("A": {"Do": "Not", "Inputs": {"A": "@B"}}, "B": {"Get": "Pages"})", "it takes bool, but B.Value gives int"},
        {R"("A": {"Set": "Pages", "Inputs": {"Value": "@B"}}, "B": {"Do": "Sin"})", "put a Round"},
        {R"("A": {"Set": "Pages", "Inputs": {"Value": "@B"}}, "B": {"Call": "FindEven"})", "put an Unwrap"},
        {R"("A": {"Call": "Notebook.Wake", "Inputs": {"Target": "@B"}}, "B": {"Call": "GetOwner"})", "put a Cast"},
        {R"("A": {"Do": "Add", "Inputs": {"A": "@B"}}, "B": {"Do": "Self"})", "it takes float, but B.Object gives"},
        {R"("A": {"Do": "Equal", "Inputs": {"A": "@B", "B": "@C"}}, "B": {"Format": ""}, "C": {"Get": "Pages"})",
         "it takes int"},
        {R"("A": {"Do": "Not", "Inputs": {"A": "@B"}}, "B": {"Do": "Not", "Inputs": {"A": "@A"}})",
         "its links go in a circle"},
        {R"("A": {"Do": "Add", "Inputs": {"A": "@A"}})", "its links go in a circle"},
        {R"("A": {"Do": "ForEach", "Inputs": {"List": "@A.Item"}})", "the types of its pins depend on themselves"},
        {R"("A": {"Do": "ForEach"})", "'List': it needs a link to a list or a map"},
        {R"("A": {"Do": "Count", "Inputs": {"List": [1]}})", "it needs a link to a list"},
        {R"("A": {"Do": "Split", "Inputs": {"Value": "@B"}}, "B": {"Get": "Pages"})", "or struct, not to int"},
        {R"("A": {"Do": "Unwrap", "Inputs": {"Optional": "@B"}}, "B": {"Get": "Marks"})",
         "may be missing, not to List<int>"},
        {R"("T": {"Event": "Tick"}, "B": {"Event": "BeginPlay", "Then": "A"}, "A": {"Do": "Log", "Inputs": {"Text": "@V"}},
            "V": {"Do": "Sin", "Inputs": {"A": "@T.Dt"}})",
         "node 'V': 'A' comes from 'T', which has no value when 'B' runs this"},
        {R"("B": {"Event": "BeginPlay", "Then": "A"}, "A": {"Do": "Log", "Inputs": {"Text": "@S"}}, "S": {"Spawn": "Actor"})",
         "comes from 'S', which has no value"},
        {R"("B": {"Event": "BeginPlay", "Then": "L"}, "L": {"Listen": "OnCount", "Then": "A"},
            "A": {"Do": "Log", "Inputs": {"Text": "@L.Int"}})",
         "comes from 'L', which has no value"},
    });
}

TEST_F(GraphMistakes, InLiterals)
{
    ExpectEachRefused({
        {R"("A": {"Set": "Pages", "Inputs": {"Value": -1}})", "'Value': it must be at least 0"},
        {R"("A": {"Set": "Mood", "Inputs": {"Value": "Glad"}})", "one of Calm, Cross"},
        {R"("A": {"Call": "SetOwner", "Inputs": {"Owner": "Bob"}})", R"(it must be a link, "Self")"},
        {R"("A": {"Call": "Actor.Destroy", "Inputs": {"Target": null}})", "it must not be null"},
        {R"("A": {"Call": "Pawn.Die"})", "'Target': it needs a link"},
        {R"("A": {"Call": "Pawn.Die", "Inputs": {"Target": "Self"}})", "it takes Pawn, but 'Self' is a"},
        {R"("A": {"Do": "IsValid", "Inputs": {"Object": ".Mesh"}})", "has no component 'Mesh'"},
        {R"("A": {"Spawn": "Pawn", "Inputs": {"Class": "Notebook"}})", "Notebook is not a kind of Pawn"},
        {R"("A": {"Format": "{A"})", "is not closed"},
        {R"("A": {"Format": "{}"})", "a name is up to 64 letters"},
        {R"("A": {"Format": "{A:x}"})", "must be like {A} or {A:.2f}"},
        {R"("A": {"Format": "{A} {A:.1f}"})", "everywhere or nowhere"},
    });
    EXPECT_THAT(
        Load(
            Compose(
                R"("A": {"Set": "MeshComponent.Model", "Inputs": {"Target": ".Mesh", "Value": "/Engine/Shapes/Blob"}})" +
                    Reach("A"),
                R"("Components": {"Mesh": {"Class": "MeshComponent"}})"))
                .error_or(Error())
                .message +
            game.TakeProblems(),
        HasSubstr("/Engine/Shapes/Blob"));
}

TEST_F(GraphMistakes, InMembersAndClasses)
{
    Save("Broken", R"({"Parent": "Actor", "Defaults": {"LifeSpan": "long"}})");
    ExpectEachRefused({
        {R"("A": {"Get": "Pagez"})", "no variable or property 'Pagez'; did you mean 'Pages'?"},
        {R"("A": {"Get": "Secret"})", "is private"},
        {R"("A": {"Call": "Actr.Destroy"})", "did you mean 'Actor'?"},
        {R"("A": {"Call": "Destroy", "Inputs": {"Target": 1}})", "'Target' must be an object"},
        {R"("A": {"Call": "Show", "Takes": ["int"]})", "one of [Actor] or [ActorComponent]"},
        {R"("A": {"Call": "Whisper", "Inputs": {"Target": "@B"}}, "B": {"Spawn": "Notebook"})", "Whisper is protected"},
        {R"("A": {"Component": "Mesh"})", "has no component 'Mesh'"},
        {R"("A": {"Cast": "Ghost"})", "has a class named 'Ghost'"},
        {R"("A": {"Spawn": "Broken"}, "B": {"Spawn": "Broken"})", "Broken.lclass:1: 'LifeSpan' must be a number"},
        {R"("A": {"Spawn": "Scrap"})", "Scrap is not a kind of Actor"},
        {R"("A": {"Make": "float"})", "float is no vector"},
        {R"("A": {"Listen": "OnCont"})", "did you mean 'OnCount'?"},
    });
}

TEST_F(GraphMistakes, InEvents)
{
    ExpectEachRefused({
        {R"("A": {"Event": "BeginPlai"})", "has no event 'BeginPlai'; did you mean 'BeginPlay'?"},
        {R"("A": {"Event": "Tick"}, "B": {"Event": "Tick"})", "'A' is that event already"},
        {R"("A": {"Event": "Tick", "Stage": "Soon"})", "'Stage' must be one of FrameStart"},
        {R"("A": {"Event": "Tick", "Interval": -1})", "'Interval' must be from 0"},
        {R"("A": {"Event": "Tick", "Replaces": 1})", "'Replaces' must be true or false"},
        {R"("A": {"Event": "OnHit", "Of": "Body"})", "has no component 'Body'"},
        {R"("A": {"Action": "Jump", "Pressed": "B"}, "B": {"Do": "Log"})", "only a Pawn or a PlayerController"},
        {R"("A": {"OnChange": "Pages"})", "no replicated variable 'Pages'"},
        {R"("A": {"Custom": "Two words"})", "a name is up to"},
        {R"("A": {"Custom": "Wake"})", "an 'Event' node overrides it"},
        {R"("A": {"Custom": "E"}, "B": {"Custom": "e"})", "'A' is an event of that name already"},
        {R"("A": {"Custom": "E", "Parameters": ["int"]})", "'Parameters' must be an object"},
        {R"("A": {"Custom": "E", "Parameters": {"Target": "int"}})", "the name of another pin"},
        {R"("A": {"Custom": "E", "Result": "flot"})", "did you mean 'float'?"},
        {R"("A": {"Custom": "E", "RunsOn": "Moon"})", "'RunsOn' must be Server, Client or Multicast"},
        {R"("A": {"Custom": "E", "Unreliable": true})", "'Unreliable' needs 'RunsOn'"},
        {R"("A": {"Custom": "E", "RunsOn": "Server", "Result": "int"})", "cannot have a result"},
        {R"("A": {"Return": "A"})", "'A' is no Event or Custom node"},
        {R"("A": {"Custom": "A"}, "B": {"Custom": "B", "Then": "R"}, "R": {"Return": "A"})",
         "it returns from 'A', but 'B' runs it"},
        {R"("A": {"Event": "Guess", "Then": "D"}, "D": {"Do": "Delay"})", "'A' must give its answer at once"},
    });
    ExpectEachRefused({{R"("A": {"Action": "", "Pressed": "B"}, "B": {"Do": "Log"})", "needs the name of an action"}},
                      "Pawn");
    ExpectEachRefused({{R"("A": {"Custom": "E", "RunsOn": "Server"})", "only an actor or a component"},
                       {R"("A": {"Event": "OnTorn"})", "has no BeginPlay to start listening in"}},
                      "Scrap");
    EXPECT_THAT(Refusal(Load(Compose(R"("A": {"Do": "Self"})", {}, "SealedNotebook"))),
                HasSubstr("cannot have variables or a graph"));
}

TEST_F(GraphMistakes, InVariables)
{
    const std::pair<std::string_view, std::string_view> cases[] = {
        {"[]", "'Variables' must be an object"},
        {R"({"V": 1})", "variable 'V': it must be an object"},
        {R"({"V": {}})", "'Type' is required"},
        {R"({"V": "Vec33"})", "no type or class named 'Vec33'; did you mean 'Vec3'?"},
        {R"({"V": "List<List<int>>"})", "a list cannot hold lists"},
        {R"({"V": "SceneFilter"})", "only for calls"},
        {R"({"My V": "int"})", "a name is up to"},
        {R"({"pages": "int"})", "Notebook has a property of that name"},
        {R"({"V": "int", "v": "int"})", "another variable has that name"},
        {R"({"Class": "int"})", "a meaning of their own"},
        {R"({"V": {"Type": "int", "Default": 1}})", "belongs in the Blueprint's 'Defaults'"},
        {R"({"V": {"Type": "int", "Min": 2, "Max": 1}})", "its Min is above its Max"},
        {R"({"V": {"Type": "int", "Min": "0"}})", "'Min' must be a number"},
        {R"({"V": {"Type": "int", "Edit": 1}})", "'Edit' must be true or false"},
        {R"({"V": {"Type": "int", "Condition": "OwnerOnly"}})", "need \"Replicated\": true"},
        {R"({"V": {"Type": "int", "Replicated": true, "Condition": "Never"}})", "'Condition' must be Always"},
        {R"({"V": {"Type": "int", "Replicated": true, "Step": -1}})", "'Step' must not be below 0"},
    };
    for (const auto& [variables, message] : cases)
        EXPECT_THAT(Refusal(Load(Compose("", Format(R"("Variables": {})", variables)))),
                    testing::AllOf(HasSubstr(".lclass:1: "), HasSubstr(message)));
    EXPECT_THAT(Refusal(Load(Compose("", R"("Variables": {"V": {"Type": "int", "Replicated": true}})", "Scrap"))),
                HasSubstr("only an actor or a component can replicate"));
    EXPECT_THAT(Refusal(Load(Compose(R"("A": {"OnChange": "V"}, "B": {"OnChange": "V"})",
                                     R"("Variables": {"V": {"Type": "int", "Replicated": true}})"))),
                HasSubstr("'A' is that event already"));
    EXPECT_THAT(Refusal(Load(R"({"Parent": "Actor", "Graph": []})")), HasSubstr("'Graph' must be an object"));
}

TEST_F(GraphMistakes, BeyondTheLimits)
{
    const auto repeat = [](int times, std::string_view pattern) {
        std::string text;
        for (int number = 1; number <= times; ++number)
            text += Format(fmt::runtime(pattern), number, number - 1);
        return text;
    };
    const auto refuse = [&](const std::string& nodes, const std::string& rest = {}) {
        return Refusal(Load(Compose(nodes, rest)));
    };
    EXPECT_THAT(refuse(repeat(4097, R"("N{0}": {{"Do": "Self"}},)")), HasSubstr("more than 4096 nodes"));
    EXPECT_THAT(refuse(repeat(60, R"("N{0}": 0,)")), HasSubstr("and 10 more"));
    EXPECT_THAT(refuse("", R"("Variables": {)" + repeat(257, R"("V{0}": "int",)") + "}"),
                HasSubstr("more than 256 variables"));
    EXPECT_THAT(refuse(R"("E": {"Custom": "E", "Parameters": {)" + repeat(17, R"("P{0}": "int",)") + "}}"),
                HasSubstr("more than 16 parameters"));
    EXPECT_THAT(refuse(R"("F": {"Format": ")" + repeat(33, "{{P{0}}}") + "\"}" + Reach("F", true)),
                HasSubstr("more than 32 inputs"));
    EXPECT_THAT(refuse(R"("F": {"Format": ")" + std::string(1025, 'x') + "\"}" + Reach("F", true)),
                HasSubstr("longer than 1024"));
    EXPECT_THAT(refuse(repeat(4000, R"("N{1}": {{"Do": "Add", "Inputs": {{"A": "@N{0}"}}}},)") +
                       R"("N4000": {"Do": "Add"})" + Reach("N0", true)),
                HasSubstr("values more than 128 deep"));
    // Each choice doubles the code of those before it.
    EXPECT_THAT(
        refuse(
            R"("B": {"Event": "BeginPlay", "Then": "L"}, "L": {"Do": "Log", "Inputs": {"Text": "@N60"}}, "N0": {"Do": "Sin"},)" +
            repeat(60, R"("N{0}": {{"Do": "Select", "Inputs": {{"A": "@N{1}", "B": "@N{1}"}}}},)")),
        HasSubstr("more than 262144 instructions"));
}

TEST_F(GraphMistakes, LeaveNothingBehind)
{
    Save("Mended", Compose(R"("A": {"Spawn": "Friend"}, "B": {"Call": "Missing"})" + Reach("B")));
    Save("Friend", Compose(R"("A": {"Spawn": "Mended"})", R"("Variables": {"Other": "Mended"})"));
    EXPECT_THAT(Refusal(GetClasses().Resolve("Friend", ClassOf<Actor>())), HasSubstr("Mended.lclass"));
    Save("Mended", Compose(R"("Begin": {"Event": "BeginPlay", "Then": "A"},)" + Says("A", "mended")));
    Spawn(GetClasses().Resolve("Friend", ClassOf<Actor>()));
    EXPECT_THAT(Spawn(GetClasses().Resolve("Mended", ClassOf<Actor>())).notes, ElementsAre("mended"));
}
}
