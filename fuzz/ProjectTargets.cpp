// A project's and a player's smaller files.
#include "Files.h"
#include "src/animation/StateMachine.h"
#include "src/input/SavedBindings.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/Figure.h>
#include <lantern/engine/Application.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/SaveGame.h>
#include <lantern/gameplay/detail/InputStage.h>
#include <lantern/modules/detail/LoadPlan.h>
#include <lantern/modules/detail/Package.h>
#include <lantern/object/GarbageCollector.h>
#include <lantern/transport/MemoryNetwork.h>

#include <xxhash.h>

namespace lantern::fuzz
{
namespace
{
constexpr const char* SampleProject =
    R"({"FormatVersion": 1, "Name": "Game", "DefaultMap": "/Game/A", "ServerDefaultMap": "B?listen",
    "GameMode": "Mode", "GameInstance": "Own", "Maps": ["/Game/A"], "AlwaysCook": ["/Game/Art"],
    "Modules": [{"Name": "Game", "Type": "Runtime", "LoadingPhase": "PostProjectLoad"}],
    "Plugins": [{"Name": "Fuzzed", "Enabled": true}, {"Name": "Other", "Enabled": true}]})";
constexpr const char* SamplePlugin = R"({"FormatVersion": 1, "Name": "Fuzzed", "Version": 2, "EnabledByDefault": false,
    "EditorOnly": false, "ContainsContent": true, "SupportedPlatforms": ["Linux"],
    "Dependencies": ["Other", {"Name": "Absent", "Optional": true, "MinVersion": 1}],
    "Modules": [{"Name": "Tool", "Type": "Editor", "LoadingPhase": "EditorInit"}, {"Name": "Look", "Type": "Client"}]})";

// One text is tried as each kind, with a good file of the other kind beside it.
void RunDescriptors(std::string_view input)
{
    static const ProjectDescriptor GoodProject = Must(ReadProject(PutFile("Good/Game.lproj", SampleProject)));
    static const PluginDescriptor GoodPlugin = Must(ReadPlugin(PutFile("Good/Fuzzed.lplugin", SamplePlugin)));
    static const PluginDescriptor Other =
        Must(ReadPlugin(PutFile("Good/Other.lplugin", R"({"Name": "Other", "Modules": [{"Name": "Base"}]})")));
    const Result<ProjectDescriptor> project = ReadProject(PutFile("Project/Fuzzed.lproj", input));
    const Result<PluginDescriptor> plugin = ReadPlugin(PutFile("Plugin/Fuzzed.lplugin", input));
    IsAccepted(PackageManifest::Read(GetParentPath(PutFile("Package/Fuzzed.lpackage", input)), "Fuzzed"),
               "Fuzzed.lpackage");
    for (const LoadTarget target : {LoadTarget{false}, LoadTarget{true, true}})
    {
        if (IsAccepted(project, "Fuzzed.lproj"))
            IsAccepted(PlanModules(*project, std::array{GoodPlugin, Other}, target), "");
        if (IsAccepted(plugin, "Fuzzed.lplugin"))
            IsAccepted(PlanModules(GoodProject, std::array{*plugin, Other}, target), "");
    }
}

Inputs MakeDescriptorSeeds()
{
    return {SampleProject, SamplePlugin, R"({"FormatVersion": 1, "IsServer": true, "Files": ["Fuzzed", "lib/a.so"]})"};
}

constexpr const char* SampleContext = R"({"FormatVersion": 1, "Priority": 2, "StartsActive": false, "Hides": "NoKeys",
    "Actions": {"Jump": ["Space", "Key135"], "Use": "E"},
    "Axes": {"Move": ["WASD", {"Keys": "GamepadLeftStick", "Scale": [1, 2], "DeadZone": 0.1}], "Rise": {"Negative": "Q", "Up": "E"}}})";

Result<std::vector<InputContext>> ReadInputContext(std::string_view text)
{
    FileSystem files;
    MemoryFiles::Mount(files, {{"Input/Fuzzed.linput", std::string(text)}});
    return detail::InputDefinitions::Read(files, std::array{std::string("/Game")});
}

// As a game's context, and as what a player has rebound.
void RunInput(std::string_view input)
{
    static const std::vector<InputContext> Defaults = Must(ReadInputContext(SampleContext));
    IsAccepted(ReadInputContext(input), "Fuzzed.linput");
    const std::string file = PutFile("Bindings.json", input);
    const detail::SavedBindings saved(Defaults, file);
    if (!saved.Save())
        return;
    const InputContext before = saved.Apply().front();
    const InputContext after = detail::SavedBindings(Defaults, file).Apply().front();
    LN_VERIFY(std::ranges::equal(before.actions, after.actions, {}, &InputContext::Action::keys,
                                 &InputContext::Action::keys) &&
                  std::ranges::equal(before.axes, after.axes, {}, &InputContext::Axis::bindings,
                                     &InputContext::Axis::bindings),
              "saving the bindings changes them");
}

Inputs MakeInputSeeds()
{
    return {
        SampleContext,
        R"({"FormatVersion": 1, "Contexts": {"Fuzzed": {"Actions": {"Jump": ["J"]}, "Axes": {"Move": ["Arrows"]}}}})"};
}

constexpr const char* SampleSave = R"({"FormatVersion": 1, "Versions": {"progress": 1}, "Data": [
    {"Class": "Progress", "Version": 1, "Values": {"Next": "1", "Score": 5, "Kind": "Pawn", "Names": ["a"], "Place": {"Scale": [1, 2, 3]}}},
    {"Class": "Progress", "Values": {"Next": "0", "Large": "18446744073709551615"}}]})";

// Under a true checksum.
void RunSave(std::string_view input)
{
    static net::MemoryNetwork network;
    static const std::unique_ptr<Application> Game = [] {
        PutFile("Saves/Content/Progress.lclass",
                R"({"Parent": "SaveGame", "Variables": {"Next": "Progress", "Score": "int",
            "Large": "uint64", "Kind": "SubclassOf<Actor>", "Names": "List<Name>", "Place": "Transform"}})");
        return Must(Application::Start({.project = PutFile("Saves/Game.lproj", R"({"Name": "Game"})"),
                                        .isHeadless = true,
                                        .network = &network,
                                        .workers = 0,
                                        .variables = {{"Physics.MaxBodies", "1024"},
                                                      {"Physics.MaxBodyPairs", "1024"},
                                                      {"Physics.MaxContacts", "1024"}}}));
    }();
    const std::string rest = Format("\n{}", input);
    PutFile("Saves/Saved/SaveGames/Fuzzed.lsave",
            Format("LanternSave {:016x}{}", XXH3_64bits(rest.data(), rest.size()), rest));
    IsAccepted(GetSaveSlots(Game->GetEngine()).Load<SaveGame>("Fuzzed"), "Fuzzed.lsave", input, Saves);
    Game->GetEngine().GetServices().Get<GarbageCollector>().RequestFullCollection();
    Game->RunFrame(0.001F);
}

Inputs MakeSaveSeeds()
{
    return {SampleSave};
}

void RunStateMachine(std::string_view input)
{
    static const std::shared_ptr<const Model> Figure = [] {
        const FileSystem none;
        AssetManager assets(none);
        assets.AddBuiltInAssets();
        return Must(assets.LoadModel(figure::ModelPath));
    }();
    FileSystem files;
    MemoryFiles::Mount(files, {{"Fuzzed.lanim", std::string(input)}});
    const auto machine = StateMachine::Read(files, "/Game/Fuzzed", *Figure);
    if (!IsAccepted(machine, "Fuzzed.lanim", input, StateMachines))
        return;
    for (const StateMachine::State& state : (*machine)->states)
        for (const StateMachine::Point& point : state.points)
            LN_VERIFY(std::isfinite(point.value + 0 * Figure->rig.clips.at(point.clip).seconds),
                      "a blend is not finite");
    for (const StateMachine::Transition& transition : (*machine)->transitions)
        LN_VERIFY(!(*machine)->states.at(transition.to).points.empty() && transition.fadeSeconds >= 0,
                  "a transition is wrong");
}

Inputs MakeStateMachineSeeds()
{
    return {R"({"FormatVersion": 1, "Start": "Move", "States": {
        "Move": {"Blend": "Speed", "Clips": {"Idle": 0, "Walk": 1.5}, "MatchesSpeed": true, "Smoothing": 0.06},
        "Land": {"Clip": "Land", "Loops": false, "Speed": 2}},
        "Transitions": [{"To": "Land", "When": ["!IsFalling", "Speed <= 1"], "Fade": 0.1}, {"From": ["Land"], "To": "Move", "AtEnd": true}],
        "Events": {"Walk": [{"Name": "Step", "Time": 0.45}]}})"};
}
}

const Target Descriptors{"descriptors", RunDescriptors, MakeDescriptorSeeds, true};
const Target InputContexts{"input", RunInput, MakeInputSeeds, true};
const Target Saves{"save", RunSave, MakeSaveSeeds, true};
const Target StateMachines{"state-machine", RunStateMachine, MakeStateMachineSeeds, true};
}
