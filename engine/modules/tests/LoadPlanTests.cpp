#include "TestSupport.h"

#include <lantern/modules/detail/LoadPlan.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

struct Plugins : testing::Test
{
    /// A plugin with one module of its own name, unless `members` lists others.
    void Add(const std::string& name, std::string_view members = "", std::string_view place = "Plugins") const
    {
        const std::string modules = members.contains("Modules") ? "" : Format(R"("Modules": ["{}"],)", name);
        folder.Write(Format("{0}/{1}/{1}.lplugin", place, name), Format("{{{}\n{}}}", modules, members));
    }

    Result<LoadPlan> Plan(std::string_view members = "", const LoadTarget& target = {}) const
    {
        const ProjectDescriptor project =
            LN_TRY(ReadProject(folder.Write("G.lproj", Format(R"({{"Name": "G", {}}})", members))));
        std::vector<PluginDescriptor> all = LN_TRY(DiscoverPlugins(folder / "Engine", false));
        all.append_range(LN_TRY(DiscoverPlugins(folder / "Plugins", true)));
        return PlanModules(project, all, target);
    }

    std::vector<std::string> Order(std::string_view members = "", const LoadTarget& target = {}) const
    {
        std::vector<std::string> names;
        for (const LoadPlan::Module& module : Must(Plan(members, target)).modules)
            names.push_back(module.descriptor.name);
        return names;
    }

    Scratch folder;
};

TEST_F(Plugins, LoadByPhaseThenDependenciesThenName)
{
    Add("Apple", R"("Dependencies": ["Zebra"])");
    Add("Mango");
    Add("Zebra", R"("EnabledByDefault": false)");
    Add("Off", R"("EnabledByDefault": false)");
    Add("Spread",
        R"("Modules": [{"Name": "Late", "LoadingPhase": "postengineinit"}, {"Name": "Early", "LoadingPhase": "Core"}])");
    EXPECT_THAT(Order(R"("Modules": ["Game"])"), ElementsAre("Early", "Mango", "Zebra", "Apple", "Game", "Late"));
    EXPECT_THAT(Order(R"("Plugins": [{"Name": "Apple", "Enabled": false}, {"Name": "Off", "Enabled": true}])"),
                ElementsAre("Early", "Mango", "Off", "Late"));
}

TEST_F(Plugins, AnOptionalDependencyOrdersButDoesNotEnable)
{
    Add("A", R"("Dependencies": [{"Name": "B", "Optional": true}, {"Name": "Absent", "Optional": true}])");
    Add("B", R"("EnabledByDefault": false)");
    EXPECT_THAT(Order(), ElementsAre("A"));
    EXPECT_THAT(Order(R"("Plugins": ["B"])"), ElementsAre("B", "A"));
}

TEST_F(Plugins, WhatDoesNotFitThisProcessIsSkippedWithItsReason)
{
    Add("Elsewhere", R"("SupportedPlatforms": ["Windows"])");
    Add("Tool", R"("EditorOnly": true)");
    Add("Mixed", R"("Modules": ["Run", {"Name": "Hud", "Type": "client"}, {"Name": "Panel", "Type": "Editor"},
                                {"Name": "Odd", "Type": "Program"}])");
    EXPECT_THAT(Order(), ElementsAre("Hud", "Run"));
    EXPECT_THAT(Order("", {.isEditor = true}), ElementsAre("Hud", "Panel", "Run", "Tool"));
    std::string reasons;
    for (const LoadPlan::Skipped& skipped : Must(Plan("", {.hasClient = false})).skipped)
        reasons += Format("{}: {}\n", skipped.plugin, skipped.reason);
    EXPECT_EQ(reasons, "Elsewhere: it supports only the platform Windows, not Linux\n"
                       "Tool: it is editor-only\n"
                       "Mixed: its module Hud is for a client, and this is headless\n"
                       "Mixed: its module Odd has the unknown type 'Program'\n"
                       "Mixed: its module Panel is for the editor\n");
}

TEST_F(Plugins, AProjectsPluginReplacesTheEnginesOfThatName)
{
    Add("Shared", R"("Modules": [{"Name": "Theirs", "LoadingPhase": "Earliest"}])", "Engine");
    EXPECT_THAT(Order(), ElementsAre("Theirs"));
    Add("Shared", R"("Modules": ["Ours"])");
    EXPECT_THAT(Order(), ElementsAre("Ours"));
}

TEST_F(Plugins, EachBrokenRuleNamesItsChain)
{
    Add("A", R"("Dependencies": ["B"])");
    const auto refusal = [&](std::string_view ofB, std::string_view ofC, std::string_view project = "") {
        Add("B", Format(R"("EnabledByDefault": false, "Dependencies": [{}])", ofB));
        Add("C", Format(R"("EnabledByDefault": false, {})", ofC));
        return Refusal(Plan(project));
    };
    EXPECT_THAT(refusal(R"("C")", R"("Dependencies": ["B"])"),
                HasSubstr("B.lplugin:2: plugins need each other in a cycle: B -> C -> B"));
    EXPECT_THAT(refusal(R"("Gone")", ""), HasSubstr("B.lplugin:2: A -> B -> Gone, which is missing"));
    EXPECT_THAT(refusal(R"({"Name": "C", "MinVersion": 3})", R"("Version": 2)"),
                HasSubstr("A -> B -> C, which is too old: version 2"));
    EXPECT_THAT(refusal(R"("C")", "", R"("Plugins": [{"Name": "C", "Enabled": false}])"),
                HasSubstr("A -> B -> C, which is switched off by the project"));
    EXPECT_THAT(refusal(R"("C")", R"("Modules": [{"Name": "C", "LoadingPhase": "EngineInit"}])"),
                HasSubstr("A -> B -> C, which loads in a later phase"));
    EXPECT_THAT(refusal(R"("C")", R"("EditorOnly": true)"), HasSubstr("A -> B -> C, which is for the editor only"));
    EXPECT_THAT(refusal(R"("C")", R"("SupportedPlatforms": ["Mac"])"), HasSubstr("A -> B -> C, which supports only"));
    EXPECT_THAT(refusal(R"("C")", R"("Modules": [{"Name": "M", "LoadingPhase": "Earliest"}])"),
                HasSubstr("C -> M: the phase Earliest is only for the engine's"));
    EXPECT_THAT(refusal(R"("C")", R"("Modules": ["A"])"), HasSubstr("a module named A is also listed at"));
    EXPECT_THAT(refusal("", R"("Name": "B")"), HasSubstr("also describes a plugin named B"));
    EXPECT_THAT(refusal("", "", R"("Plugins": ["Nowhere"])"),
                HasSubstr("G.lproj:1: the project enables the plugin Nowhere"));
    EXPECT_THAT(refusal("", R"("Modules": [{"Name": "M", "LoadingPhase": "EnginInit"}])"),
                HasSubstr("did you mean 'EngineInit'?"));
    EXPECT_THAT(refusal("", R"("Modules": ["../M"])"), HasSubstr("the name of a module is a letter"));
}

TEST(LoadPlan, AChainOfFiftyThousandPluginsResolves)
{
    std::vector<PluginDescriptor> plugins(50'000);
    for (std::size_t index = 0; index < plugins.size(); ++index)
    {
        plugins[index] = {.name = Format("P{}", index), .isEnabledByDefault = index == 0};
        if (index + 1 < plugins.size())
            plugins[index].dependencies.push_back({Format("P{}", index + 1)});
    }
    const LoadPlan plan = Must(PlanModules({}, plugins, {}));
    ASSERT_EQ(plan.plugins.size(), plugins.size());
    EXPECT_EQ(plan.plugins.front().name, "P49999");
}

TEST(Project, NeedsOnlyItsNameAndThenFindsItsModules)
{
    const Scratch folder;
    EXPECT_THAT(Refusal(ReadProject(folder.GetPath())), HasSubstr("holds no .lproj file"));
    folder.Write("G.lproj", R"({"name": "G"})");
    folder.Write("Source/Own/Own.Build.cmake", "");
    EXPECT_EQ(Must(ReadProject(folder.GetPath())).modules.at(0).name, "Own");
    folder.Write("H.lproj", std::string(MaxSettingsFileSize + 1, ' '));
    EXPECT_THAT(Refusal(ReadProject(folder.GetPath())), HasSubstr("several projects"));
    EXPECT_THAT(Refusal(ReadProject(folder / "H.lproj")), HasSubstr("larger than the limit"));
}
}
