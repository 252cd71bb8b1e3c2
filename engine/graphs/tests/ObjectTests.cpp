#include "GraphFixture.h"

#include <lantern/object/detail/Serialization.h>
#include <lantern/scene/MeshComponent.h>

namespace lantern::test
{
using GraphObjects = GraphGame;

constexpr std::string_view WithMesh = R"("Components": {"Mesh": {"Class": "MeshComponent"}})";

TEST_F(GraphObjects, CallsKeepDefaultsAndChooseOverloads)
{
    const Notebook& book = Begin(R"(
        "Go": {"Call": "Greet", "Inputs": {"Name": "Ada"}, "Then": "Thrice"},
        "Thrice": {"Call": "Notebook.Greet", "Inputs": {"name": "Bob", "TIMES": 3}, "Then": "ByPin"},
        "ByPin": {"Call": "Show", "Inputs": {"Component": ".Mesh"}, "Then": "ByTakes"},
        "ByTakes": {"Call": "Show", "Takes": ["Actor"], "Then": "Own"}, "Own": {"Call": "Whisper", "Then": "InOut"},
        "Seven": {"Call": "Notebook.GetSeven"}, "InOut": {"Call": "Double", "Inputs": {"Number": "@Seven"}, "Then": "A"},)" +
                                     Says("A", "@InOut.Number"),
                                 WithMesh);
    EXPECT_THAT(book.notes, ElementsAre("Ada x2", "Bob x3", "component Mesh", "actor Test1", "whisper", "14"));
}

TEST_F(GraphObjects, ACallThatFailsTakesItsOtherFlow)
{
    const Notebook& book = Begin(R"(
        "Go": {"Do": "For", "Inputs": {"First": 7, "Count": 2}, "Body": "Half"},
        "Half": {"Call": "Halve", "Inputs": {"Number": "@Go.Index"}, "Then": "A", "Failed": "B"},)" +
                                 Says("A", "@Half.Result") + Says("B", "@Half.Error"));
    EXPECT_THAT(book.notes, ElementsAre("7 is odd", "4"));
}

TEST_F(GraphObjects, TheLibraryGetsTheWorldAndGivesTheClassAskedFor)
{
    Spawn(&ClassOf<TickingNotebook>()).pages = 77;
    const Notebook& book = Begin(R"(
        "All": {"Call": "FindActors", "Inputs": {"Type": "TickingNotebook"}},
        "Go": {"Do": "ForEach", "Inputs": {"List": "@All"}, "Body": "A"},
        "Pages": {"Get": "Pages", "Inputs": {"Target": "@Go.Item"}},)" +
                                 Says("A", "@Pages"));
    EXPECT_THAT(book.notes, ElementsAre("77"));
}

TEST_F(GraphObjects, PropertiesGoThroughTheirGettersAndSetters)
{
    const Notebook& book = Begin(R"(
        "Go": {"Set": "Tags", "Inputs": {"Value": ["Red", "Red"]}, "Then": "Move"}, "Mesh": {"Component": "Mesh"},
        "Move": {"Set": "SceneComponent.Location", "Inputs": {"Target": "@Mesh", "Value": [1, 2, 3]}, "Then": "Sulk"},
        "Sulk": {"Set": "Notebook.Mood", "Inputs": {"Value": "Cross"}, "Then": "A"},
        "Place": {"Get": "Location", "Inputs": {"Target": ".Mesh"}},)" +
                                     Says("A", "@Place"),
                                 WithMesh);
    EXPECT_THAT(book.GetTags(), ElementsAre(Name("Red")));
    EXPECT_THAT(book.GetLocation(), IsAt(Vec3(1, 2, 3)));
    EXPECT_EQ(book.mood, Mood::Cross);
    EXPECT_THAT(book.notes, ElementsAre("(1, 2, 3)"));
}

TEST_F(GraphObjects, CastsTellClassesApart)
{
    const Notebook& book = Begin(R"(
        "Me": {"Do": "Self"}, "Nobody": {"Call": "GetOwner"},
        "Go": {"Do": "Sequence", "Then1": "Right", "Then2": "Wrong", "Then3": "Null"},
        "Right": {"Cast": "Notebook", "Inputs": {"Object": "@Me"}, "Then": "A", "Failed": "No"},
        "Wrong": {"Cast": "Pawn", "Inputs": {"Object": "Self"}, "Then": "Yes", "Failed": "No"},
        "Null": {"Cast": "Actor", "Inputs": {"Object": "@Nobody"}, "Then": "Yes", "Failed": "No"},)" +
                                 Says("A", "@Right.Result") + Says("Yes", "yes") + Says("No", "no"));
    EXPECT_THAT(book.notes, ElementsAre("Test1", "no", "no"));
}

TEST_F(GraphObjects, ASpawnSetsPropertiesBeforeConstruction)
{
    Save("Pup",
         Compose(R"("Made": {"Event": "OnConstruction", "Then": "A"}, "Age": {"Get": "Age"},)" + Says("A", "@Age"),
                 Format(R"("Variables": {{"Age": {{"Type": "int", "Edit": true}}}}, {})", WithMesh)));
    Save("BigPup", R"({"Parent": "Pup", "Defaults": {"Age": 9}})");
    const Notebook& book = Begin(R"(
        "Go": {"Spawn": "Pup", "Inputs": {"Location": [1, 2, 3], "Age": 4, "Owner": "Self"}, "Then": "KeepA"},
        "KeepA": {"Set": "A", "Inputs": {"Value": "@Go"}, "Then": "Big"},
        "Big": {"Spawn": "Pup", "Inputs": {"Class": "BigPup"}, "Then": "KeepB"}, "KeepB": {"Set": "B", "Inputs": {"Value": "@Big"}})",
                                 R"("Variables": {"A": "Pup", "B": "Notebook"})");
    const auto pup = ReadVariable<Handle<Notebook>>(book, "A");
    EXPECT_THAT(pup->notes, ElementsAre("4"));
    EXPECT_THAT(pup->GetLocation(), IsAt(Vec3(1, 2, 3)));
    EXPECT_THAT(pup->GetTransform().scale, IsAt(Vec3(1)));
    EXPECT_EQ(pup->GetOwner(), &book);
    EXPECT_THAT(ReadVariable<Handle<Notebook>>(book, "B")->notes, ElementsAre("9"));
}

TEST_F(GraphObjects, AConstructionScriptAddsComponents)
{
    Notebook& fence = Spawn(Load(Compose(R"(
        "Made": {"Event": "OnConstruction", "Then": "Loop"}, "Pages": {"Get": "Pages"},
        "Loop": {"Do": "For", "Inputs": {"Count": "@Pages"}, "Body": "Post"},
        "Name": {"Format": "Post{N}", "Inputs": {"N": "@Loop.Index"}},
        "Post": {"Call": "AddComponent", "Inputs": {"Type": "MeshComponent", "Name": "@Name"}, "Then": "Glow"},
        "Glow": {"Set": "Glow", "Inputs": {"Target": "@Post", "Value": "@Loop.Index"}})")));
    EXPECT_EQ(fence.FindComponents<MeshComponent>().size(), 10);
    fence.pages = 3;
    fence.RerunConstruction();
    EXPECT_EQ(fence.FindComponents<MeshComponent>().size(), 3);
    EXPECT_EQ(ReadVariable<float>(*fence.FindComponent("Post2"), "Glow"), 2);
}

TEST_F(GraphObjects, VariablesAreSavedAndEditedAsPropertiesAre)
{
    Notebook& book = Spawn(Load(Compose("", R"(
        "Variables": {"Speed": {"Type": "float", "Edit": true, "Min": 0, "Max": 9, "Comment": "In knots", "Formerly": "Pace"},
                      "Scratch": {"Type": "int", "Transient": true}, "Temper": "Mood", "Stops": "List<Vec3>",
                      "Kind": "SubclassOf<Actor>", "Far": "SoftHandle<Actor>", "Place": "Transform", "Me": "Actor"},
        "Defaults": {"Speed": 2, "Me": "Self"})")));
    const Property& speed = *book.GetClass().FindProperty("Speed");
    EXPECT_TRUE(speed.isEditable);
    EXPECT_EQ(speed.comment, "In knots");
    EXPECT_EQ(ReadVariable<float>(book, "Speed"), 2);
    EXPECT_EQ(ReadVariable<Handle<Actor>>(book, "Me").Get(), &book);

    const auto read = [&](std::string_view text) {
        return ReadProperties(book, Must(Json::Parse(text, "map")), {"map", GetClasses()});
    };
    EXPECT_THAT(Refusal(read(R"({"Speed": 10})")), HasSubstr("at most 9"));
    Must(read(R"({"Pace": 5, "Temper": "Cross", "Stops": [[1, 2, 3]], "Kind": "Plain"})"));
    std::string saved = WriteProperties(book, book.GetClass().GetDefaults(), [](const Object&, const Object&) {
                            return std::string();
                        }).ToText();
    std::erase_if(saved, [](char each) { return each == ' ' || each == '\n' || each == '"'; });
    EXPECT_EQ(saved, "{Speed:5,Temper:Cross,Stops:[[1,2,3]],Kind:Plain}");
}

TEST_F(GraphObjects, BlueprintsMayNameEachOtherAndTheirChildren)
{
    Save("Hen", Compose(R"("Lay": {"Custom": "Lay", "Then": "Egg"}, "Egg": {"Spawn": "Egg", "Then": "Hatch"},
                           "Hatch": {"Call": "Egg.Hatch", "Inputs": {"Target": "@Egg", "Mother": "Self"}})",
                        R"("Variables": {"Favourite": "Chick", "Word": "string"}, "Defaults": {"Word": "cluck"})"));
    Save("Chick", R"({"Parent": "Hen", "Defaults": {"Word": "a peep too long to lie within its string"}})");
    Save("Egg", Compose(R"("Hatch": {"Custom": "Hatch", "Parameters": {"Mother": "Hen"}, "Then": "Chick"},
                           "Chick": {"Spawn": "Chick", "Then": "Tell"}, "Word": {"Get": "Word", "Inputs": {"Target": "@Chick"}},
                           "Tell": {"Call": "Note", "Inputs": {"Target": "@Hatch.Mother", "Line": "@Word"}})"));
    Notebook& hen = Spawn(GetClasses().Resolve("Hen", ClassOf<Actor>()));
    Trigger(hen, "Lay");
    EXPECT_THAT(hen.notes, ElementsAre(HasSubstr("a peep")));
}

TEST_F(GraphObjects, AComponentMayBeAGraph)
{
    Save("Bookmark", Compose(R"("Begin": {"Event": "BeginPlay", "Then": "Cast"}, "Owner": {"Call": "GetOwner"},
        "Cast": {"Cast": "Notebook", "Inputs": {"Object": "@Owner"}, "Then": "Say"},
        "Say": {"Call": "Note", "Inputs": {"Target": "@Cast", "Line": "marked"}})",
                             {}, "ActorComponent"));
    EXPECT_THAT(Spawn(Load(R"({"Parent": "Notebook", "Components": {"Mark": {"Class": "Bookmark"}}})")).notes,
                ElementsAre("marked"));
}

TEST_F(GraphObjects, AnEmptyGraphLeavesAPlainBlueprint)
{
    EXPECT_EQ(
        Spawn(Load(R"({"Parent": "SealedNotebook", "Variables": {}, "Graph": {}, "Defaults": {"Pages": 1}})")).pages,
        1);
}
}
