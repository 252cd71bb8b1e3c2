// Maps and Blueprints, in a world with no engine. A graph there can reach no socket, file or console.
#include "Files.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/graphs/detail/Compiler.h>
#include <lantern/graphs/detail/GraphEditing.h>
#include <lantern/world/Actor.h>
#include <lantern/world/detail/Maps.h>
#include <lantern/world/detail/WorldDriver.h>

LN_DECLARE_MODULE_RECORD(World);
LN_DECLARE_MODULE_RECORD(Character);
LN_DECLARE_MODULE_RECORD(Fuzz);

namespace lantern::fuzz
{
namespace
{
constexpr const char* BaseBlueprint = R"({"Parent": "Actor", "Variables": {"Level": "int", "Friend": "Actor"},
    "Components": {"Root": {"Class": "SceneComponent"}},
    "Graph": {"Hail": {"Custom": "Hail", "Parameters": {"Words": "List<string>"}, "Result": "int"}}})";

/// A Blueprint is loaded only once, so each input has classes of its own.
struct Content
{
    /// Components with bodies or sounds cannot play without an engine, so what plays has only World's classes.
    Content(MemoryFiles::Texts texts, bool plays)
    {
        struct Shared
        {
            Shared()
            {
                Must(classes.AddModule(*LanternModule_Character()));
                Must(classes.AddModule(*LanternModule_Fuzz()));
                assets.AddBuiltInAssets();
            }
            ClassRegistry classes; ///< Keeps the default objects from being made anew.
            FileSystem files;
            AssetManager assets{files};
            TaskPool pool{0};
        };
        static Shared shared;

        Must(classes.AddModule(plays ? *LanternModule_World() : *LanternModule_Character()));
        if (!plays)
            Must(classes.AddModule(*LanternModule_Fuzz()));
        texts.emplace("Base.lclass", BaseBlueprint);
        MemoryFiles::Mount(files, std::move(texts));
        detail::AddBlueprintSource(classes, services, graphs::MakeCompiler());
        services.Set(&classes);
        services.Set(&files);
        services.Set(&shared.assets);
        services.Set(&shared.pool);
    }

    Services services;
    FileSystem files;
    ClassRegistry classes;
    ObjectHeap heap{services};
};

Result<std::string> LoadAndSaveMap(std::string_view text)
{
    Content content({{"Fuzzed.lmap", std::string(text)}, {"Annex.lmap", R"({"Actors": {"C": {"Class": "Base"}}})"}},
                    false);
    WorldDriver driver(content.heap);
    World& world = driver.GetWorld();
    const detail::MapFiles maps = LN_TRY(detail::ReadMapFiles(content.files, "/Game/Fuzzed"));
    LN_TRY(detail::LoadPersistentLevel(world, maps));
    LN_TRY(detail::LoadSublevels(world, maps));
    LN_TRY(detail::LoadLevelAssets(world));
    driver.Initialize();
    return detail::WriteLevel(world, world.GetPersistentLevel()).ToText();
}

void RunMap(std::string_view input)
{
    const Result<std::string> saved = LoadAndSaveMap(input);
    if (IsAccepted(saved, "Fuzzed.lmap", input, Maps))
        LN_VERIFY(Must(LoadAndSaveMap(*saved)) == *saved, "saving it again changes it: {}", *saved);
}

Inputs MakeMapSeeds()
{
    return {R"({"FormatVersion": 1, "Settings": {"Seed": 1}, "Sublevels": ["/Game/Annex"], "Actors": {
        "Sun": {"Class": "Sun", "Rotation": [-15, 40, 0]},
        "A": {"Class": "Specimen", "Location": [1, 2, 3], "Partner": "B", "Tags": ["Red"], "Net": {"Relevancy": "Everyone"},
              "Goods": {"Large": 5, "Text": "x", "Flavour": "Salty", "Others": ["B", null], "Weights": {"a": 1}, "Kind": "Base"},
              "Components": {"Root": {"Scale": [2, 2, 2]}, "Dial": {"Class": "Dial", "Level": 1.5},
                             "Mesh": {"Class": "MeshComponent", "Model": "/Engine/Shapes/Cube", "Color": [1, 0, 0]},
                             "Body": {"Class": "BodyComponent", "Motion": "Dynamic", "AttachTo": ".Mesh"}}},
        "B": {"Class": "Base", "AttachTo": "A.Mesh", "Rotation": [0, 0, 0, 1], "Level": 2, "Friend": "A", "LifeSpan": 3},
        "Hero": {"Class": "Sprinter", "AutoPossessPlayer": 0}}})"};
}

/// Gives the class, if it loads. An editor must find no mistake in that, and must show any graph.
const Class* LoadAndView(const Content& content, std::string_view input, const Target& target)
{
    const Result<const Class*> type = content.classes.Resolve("Fuzzed", ClassOf<Object>());
    if (const Result<Json> document = Json::Parse(input, ""))
    {
        const graphs::GraphView view(content.classes, "Fuzzed", *document);
        LN_VERIFY(!type || view.GetNodes().empty() || !view.HasErrors(), "the editor refuses a graph that loads");
        for (const graphs::Wire& wire : view.GetWires())
            LN_VERIFY(
                std::ranges::contains(view.FindNode(wire.fromNode)->outputs, wire.fromPin, &graphs::PinView::name) ||
                    view.HasErrors(),
                "a wire has no pin");
        if (!view.GetWires().empty())
            static_cast<void>(view.CheckLink(view.GetWires().back()));
    }
    return IsAccepted(type, "Fuzzed", input, target) ? *type : nullptr;
}

void RunBlueprint(std::string_view input)
{
    Content content({{"Fuzzed.lclass", std::string(input)}}, false);
    const WorldDriver driver(content.heap);
    if (const Class* type = LoadAndView(content, input, Blueprints); type && type->IsChildOf(ClassOf<Actor>()))
        driver.GetWorld().SpawnActorDeferred<Actor>(*type);
}

Inputs MakeBlueprintSeeds()
{
    return {R"({"FormatVersion": 2, "Parent": "Specimen", "Formerly": ["Old"],
        "Variables": {"Kinds": "List<SubclassOf<Base>>", "Taste": {"Type": "Flavour", "Replicated": true, "Condition": "OwnerOnly"},
                      "Speed": {"Type": "float", "Edit": true, "Min": 0, "Max": 9, "Formerly": "Pace"}, "Lot": "Assortment"},
        "Defaults": {"Scale": [2, 2, 2], "Partner": "Self", "Kinds": ["Base"], "Pace": 1, "Goods": {"Kind": "Fuzzed"}},
        "Components": {"Root": {"Location": [0, 1, 0]}, "Mesh": {"Class": "MeshComponent", "Model": "/Engine/Shapes/Cube"},
                       "Body": {"Class": "BodyComponent", "AttachTo": ".Mesh"}}})",
            R"({"Parent": "Sprinter", "Components": {"Zone": {"Class": "BodyComponent"}}, "Graph": {
        "Jump": {"Action": "Jump", "Pressed": "Ear"}, "Hit": {"Event": "OnHit", "Of": "Zone", "Then": "Push", "At": [1, 2]},
        "Push": {"Call": "BodyComponent.AddImpulse", "Inputs": {"Target": "@Hit.Other", "Impulse": "@Hit.Normal"}},
        "Ear": {"Listen": "OnBeginOverlap", "Inputs": {"Target": ".Zone"}, "Heard": "Die"}, "Die": {"Call": "Die"}}})"};
}

void RunGraph(std::string_view input)
{
    Content content({{"Fuzzed.lclass", std::string(input)}}, true);
    const Class* type = LoadAndView(content, input, Graphs);
    if (!type || !type->IsChildOf(ClassOf<Actor>()))
        return;
    WorldDriver driver(content.heap);
    driver.Initialize();
    driver.AdvanceTo(detail::PlayPhase::Playing);
    driver.GetWorld().SpawnActor<Actor>(*type);
    // Each of many actors has all the steps of an event, so one that multiplies is not played on.
    for (int frame = 0; frame < 2 && driver.GetWorld().CountActors() + driver.GetWorld().GetTimers().CountTimers() < 10;
         ++frame)
    {
        driver.BeginFrame(0.1F);
        for (const TickStage stage : {TickStage::PrePhysics, TickStage::PostPhysics})
            driver.RunStage(stage);
    }
}

Inputs MakeGraphSeeds()
{
    return {
        R"({"Parent": "Base", "Variables": {"Text": "string", "Words": "List<string>", "Is": {"Type": "bool", "Replicated": true}},
        "Defaults": {"Words": ["a", "b"]}, "Graph": {
        "E": {"Event": "BeginPlay", "Then": "A"}, "A": {"Do": "Sequence", "Then1": "B", "Then2": "F"}, "V": {"Get": "Words"},
        "B": {"Do": "ForEach", "Inputs": {"List": "@V"}, "Body": "C", "Then": "G"},
        "W": {"Format": "{A} {B:.1f}", "Inputs": {"A": "@B.Item", "B": "@B.Index"}}, "X": {"Do": "Append", "Inputs": {"List": "@V", "Item": "@W"}},
        "C": {"Set": "Words", "Inputs": {"Value": "@X"}, "Then": "D"}, "D": {"Do": "Delay", "Inputs": {"Seconds": 0.05}},
        "F": {"Call": "Hail", "Inputs": {"Words": "@V"}}, "G": {"Set": "Is", "Inputs": {"Value": true}},
        "O": {"OnChange": "Is", "Then": "H"}, "Y": {"Do": "Item", "Inputs": {"List": "@Z", "Index": 0}},
        "Z": {"Do": "RemoveAt", "Inputs": {"List": "@V", "Index": 1}}, "H": {"Set": "Text", "Inputs": {"Value": "@Y"}}}})",
        R"({"Parent": "Base", "Graph": {
        "E": {"Event": "Tick", "Stage": "PostPhysics", "Then": "A"}, "V": {"Call": "GetTransform"}, "W": {"Do": "Split", "Inputs": {"Value": "@V"}},
        "X": {"Do": "Multiply", "Inputs": {"A": "@W.Scale", "B": "@E.Dt"}}, "Y": {"Make": "Transform", "Inputs": {"Location": "@X"}},
        "A": {"Call": "SetTransform", "Inputs": {"Transform": "@Y"}, "Then": "B"},
        "B": {"Spawn": "Base", "Inputs": {"Owner": "Self", "Location": [1, 2, 3]}, "Then": "C"},
        "C": {"Cast": "Base", "Inputs": {"Object": "@B"}, "Then": "D", "Failed": "G"},
        "D": {"Call": "Actor.AttachTo", "Inputs": {"Target": "@C", "Parent": ".Root"}, "Failed": "G", "Then": "F"},
        "F": {"Set": "Friend", "Inputs": {"Target": "@C", "Value": "@Z"}, "Then": "G"}, "Z": {"Do": "Self"}, "G": {"Call": "Destroy"},
        "O": {"Event": "EndPlay", "Then": "H"}, "H": {"Call": "Destroy", "Inputs": {"Target": "@U"}}, "U": {"Component": "Root"}}})",
        R"({"Parent": "Base", "Graph": {
        "E": {"Event": "OnConstruction", "Then": "A"}, "A": {"Do": "For", "Inputs": {"Count": 3}, "Body": "B"},
        "B": {"Call": "Own", "Inputs": {"N": "@A.Index"}, "Then": "G"}, "G": {"Do": "Break"},
        "O": {"Custom": "Own", "Parameters": {"N": "int"}, "Result": "float", "Then": "C"}, "V": {"Get": "Level"},
        "W": {"Do": "Less", "Inputs": {"A": "@V", "B": 4}}, "C": {"Do": "While", "Inputs": {"Condition": "@W"}, "Body": "D", "Then": "F"},
        "X": {"Do": "Add", "Inputs": {"A": "@V", "B": 1}}, "D": {"Set": "Level", "Inputs": {"Value": "@X"}},
        "U": {"Do": "Equal", "Inputs": {"A": "@O.N", "B": "@V"}}, "Z": {"Do": "And", "Inputs": {"A": "@U", "B": "@W"}},
        "F": {"Do": "Branch", "Inputs": {"Condition": "@Z"}, "False": "H"}, "T": {"Do": "Quotient", "Inputs": {"A": "@V", "B": 2}},
        "Y": {"Do": "Select", "Inputs": {"Condition": "@U", "A": "@T", "B": 0.5}}, "H": {"Return": "O", "Inputs": {"Value": "@Y"}}}})"};
}
}

const Target Maps{"map", RunMap, MakeMapSeeds, true};
const Target Blueprints{"blueprint", RunBlueprint, MakeBlueprintSeeds, true};
const Target Graphs{"graph", RunGraph, MakeGraphSeeds, true};
}
