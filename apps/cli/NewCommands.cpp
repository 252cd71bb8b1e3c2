#include "BuildPlan.h"
#include "Builder.h"
#include "Commands.h"
#include "Template.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <cctype>
#include <cstdio>

namespace lantern::cli
{
namespace
{
constexpr std::size_t MaxNameLength = 60;

/// Why a name cannot be a new module's, by its lower-case form: API macros and plugins ignore letter case.
using TakenNames = std::map<std::string, std::string>;

void AddTakenNames(const RulesFiles& rules, const std::vector<PluginDescriptor>& plugins, TakenNames& taken)
{
    for (const PluginDescriptor& plugin : plugins)
        taken.emplace(ToLower(plugin.name), Format("{} is a plugin of that name", plugin.file));
    for (const auto& [name, file] : rules)
    {
        taken.emplace(ToLower(name), Format("{} is a module of that name", file));
        taken.emplace(ToLower(name) + "tests", Format("the tests of {} have that name", file));
    }
}

Result<TakenNames> FindEngineNames(const std::string& root)
{
    TakenNames taken;
    AddTakenNames(LN_TRY(FindEngineRules(root)), LN_TRY(DiscoverPlugins(JoinPath(root, "plugins"), false)), taken);
    for (const char* name : {"game", "intermediates"})
        taken.emplace(name, "it is a mount point of the engine");
    for (const char* name : {"all", "clean", "help", "install", "test", "tests", "package", "lanternprecompiled"})
        taken.emplace(name, "the build has a target of that name");
    for (const char* name : {"entt", "fmt", "gmock", "gtest", "eof", "null"})
        taken.emplace(name, "a library that games use has taken it");
    return taken;
}

// Latin letters lose their accents, and other scripts are left out.
std::string FoldToAscii(std::string_view text)
{
    constexpr std::string_view FromU00C0 = "AAAAAAACEEEEIIIIDNOOOOO OUUUUYTsaaaaaaaceeeeiiiidnooooo ouuuuyty";
    constexpr unsigned char LatinLead = 0xC3;
    std::string folded;
    for (std::size_t at = 0; at < text.size(); ++at)
    {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte == LatinLead && at + 1 < text.size())
            folded += FromU00C0[static_cast<unsigned char>(text[++at]) % FromU00C0.size()];
        else if (byte < 0x80)
            folded += text[at];
    }
    return folded;
}

std::string DeriveName(std::string_view folderName, const TakenNames& taken)
{
    std::string name;
    bool startsWord = true;
    for (const char each : FoldToAscii(folderName))
    {
        const bool isKept = std::isalnum(each) != 0;
        if (isKept && name.size() < MaxNameLength)
            name += startsWord ? static_cast<char>(std::toupper(each)) : each;
        startsWord = !isKept;
    }
    if (name.empty() || EqualsIgnoringCase(name, "Game"))
        name = "MyGame";
    if (std::isdigit(name.front()))
        name.insert(0, "Game");
    while (taken.contains(ToLower(name)))
        name += "Game";
    return name;
}

Result<std::string_view> FindTemplate(const std::string& name)
{
    for (const std::string_view kind : ProjectTemplates)
        if (EqualsIgnoringCase(name, kind))
            return kind;
    return BadInput("there is no template '{}'; use --template blank or third-person", name);
}

Result<> CheckPluginName(const std::string& name, const ProjectDescriptor& project, const std::string& root)
{
    const auto isAllowed = [](unsigned char each) { return std::isalnum(each) || each == '_'; };
    if (name.empty() || name.size() > MaxNameLength || !std::ranges::all_of(name, isAllowed) || !std::isalpha(name[0]))
        return BadInput("a plugin's name is up to {} ASCII letters, digits or '_', and starts with a letter; not '{}'",
                        MaxNameLength, name);
    TakenNames taken = LN_TRY(FindEngineNames(root));
    AddTakenNames(LN_TRY(FindProjectRules(project)), LN_TRY(DiscoverPlugins(JoinPath(project.folder, "Plugins"), true)),
                  taken);
    if (const auto reason = taken.find(ToLower(name)); reason != taken.end())
        return BadInput("a new plugin cannot be named {}: {}", name, reason->second);
    return {};
}
}

Result<> New(Arguments arguments)
{
    constexpr Switch TemplateSwitch{"template", "NAME", "What to start from: blank or third-person"};
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, std::array{TemplateSwitch}));
    if (line.GetPositional().size() != 1 || line.GetPositional().front().empty())
        return BadInput("name one folder: lantern new DIR [--template blank|third-person]");
    const std::string_view kind = LN_TRY(FindTemplate(line.Find(TemplateSwitch.name).value_or("blank")));
    const std::string folder = GetAbsolutePath(line.GetPositional().front());
    LN_TRY(CheckBuildablePath(folder));
    if (const std::optional<std::string> other = IsFolder(folder) ? LN_TRY(FindProjectFile(folder)) : std::nullopt)
        return BadInput("{}: this folder holds a project already", *other);

    const Builder builder = LN_TRY(Builder::Create(line));
    const std::string name = DeriveName(GetFileName(folder), LN_TRY(FindEngineNames(builder.GetEngineRoot())));
    LN_TRY(CreateFiles(folder, LN_TRY(FillProjectTemplate(builder.GetEngineRoot(), kind, name))));
    std::printf("Created the project %s. Play it with: lantern run \"%s\"\n", name.c_str(), folder.c_str());
    return builder.ConfigureProject(LN_TRY(ReadProject(folder)));
}

Result<> NewPlugin(Arguments arguments)
{
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, {}));
    if (line.GetPositional().size() != 2)
        return BadInput("name a project and its new plugin: lantern new-plugin PROJECT NAME");
    const ProjectDescriptor project = LN_TRY(ReadProject(line.GetPositional()[0]));
    const std::string& name = line.GetPositional()[1];
    const std::string root = LN_TRY(FindEngineRoot());
    LN_TRY(CheckPluginName(name, project, root));

    const std::string folder = Format("{}/Plugins/{}", project.folder, name);
    LN_TRY(CreateFiles(folder, LN_TRY(FillPluginTemplate(root, name))));
    std::printf("Created the plugin %s, which loads from the next run on: %s\n", name.c_str(), folder.c_str());
    return {};
}
}
