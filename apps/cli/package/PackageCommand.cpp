#include "Builder.h"
#include "Commands.h"
#include "Scripts.h"
#include "package/PackageFolder.h"
#include "package/SymbolizeReport.h"
#include "package/WritePak.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>
#include <cstdio>
#include <ranges>

namespace lantern::cli
{
namespace
{
using Paks = std::shared_ptr<const detail::PakStack>;

Result<Paks> OpenPatchBase(const std::string& folder, const std::string& name, bool isServer)
{
    const std::optional<PackageManifest> manifest = LN_TRY(PackageManifest::Read(folder, name));
    if (!manifest || manifest->isServer != isServer)
        return BadInput("{}: --patch needs an earlier {} package of {}", folder, isServer ? "server" : "client", name);
    Paks paks = LN_TRY(detail::PakStack::Open(folder, name));
    for (const auto& pak : paks->paks)
        LN_TRY(pak->Verify(UINT64_MAX));
    return paks;
}

Result<> AddPaks(const PackageFolder& folder, const std::string& name, const PackagedContent& content, bool isServer,
                 const Paks& base)
{
    const std::size_t layer = base ? base->paks.size() : 0;
    for (std::size_t below = 0; below < layer; ++below)
        LN_TRY(folder.Copy(base->paks[below]->GetName(), detail::PakStack::GetFileName(name, below)));
    const Paks earlier = detail::PakStack::Open(folder.GetDestination(), name).value_or(nullptr);
    const std::string path = JoinPath(folder.GetPath(), detail::PakStack::GetFileName(name, layer));
    const std::size_t entries = LN_TRY(WritePak(content, {path, isServer, base.get(), earlier.get()}));
    return base && entries == 0 ? RemovePath(path) : Result<>();
}

Result<> AddDescriptors(const PackageFolder& folder, const ProjectDescriptor& project, const LoadPlan& plan,
                        const std::string& engineRoot)
{
    // Without the list, the game would look for its modules' sources.
    Json descriptor = LN_TRY(Json::Parse(LN_TRY(ReadFile(project.file, MaxSettingsFileSize)), project.file));
    if (!descriptor.Find("Modules"))
    {
        Json& modules = descriptor.Add("Modules", Json::Array());
        for (const ModuleDescriptor& module : project.modules)
            modules.Add(module.name);
    }
    LN_TRY(WriteFile(JoinPath(folder.GetPath(), GetFileName(project.file)), descriptor.ToText()));

    for (const auto& [from, to] : {std::pair(JoinPath(project.folder, "Config"), "Config"),
                                   std::pair(JoinPath(engineRoot, "config"), "EngineData/config")})
        for (const std::string& file : ListFolder(from))
            if (EqualsIgnoringCase(GetExtension(file), ".ini"))
                LN_TRY(folder.Copy(JoinPath(from, file), JoinPath(to, file)));
    for (const PluginDescriptor& plugin : plan.plugins)
        LN_TRY(folder.Copy(plugin.file, Format("{}/{}/{}", plugin.isFromProject ? "Plugins" : "EngineData/plugins",
                                               plugin.name, GetFileName(plugin.file))));
    // Of a plugin that the project names and the package lacks, players see only the name.
    for (const ProjectDescriptor::PluginChoice& choice : project.plugins)
        if (std::ranges::none_of(plan.plugins,
                                 [&](const auto& each) { return EqualsIgnoringCase(each.name, choice.name); }))
            LN_TRY(WriteFile(Format("{0}/Plugins/{1}/{1}.lplugin", folder.GetPath(), choice.name),
                             R"({"FormatVersion": 1, "EditorOnly": true})"));
    return {};
}

std::vector<std::string> ListLicenceFiles(const RulesFiles& modules, const LoadPlan& plan)
{
    const auto isLicence = [](std::string_view part) {
        const std::string name = ToLower(part);
        return name.starts_with("licen") || name.starts_with("copying") || name.starts_with("notice");
    };
    std::vector<std::string> files;
    const auto addFrom = [&](const std::string& folder, bool isModule) {
        for (const std::string& file : ListFilesBelow(folder))
            if ((isModule ? std::ranges::any_of(Split(file, '/'), isLicence) : isLicence(file)) &&
                !IsSourceCode(file) && !file.ends_with(".cmake") && !file.ends_with(".lplugin"))
                files.push_back(JoinPath(folder, file));
    };
    for (const std::string& rules : modules | std::views::values)
        addFrom(GetParentPath(rules), true);
    for (const PluginDescriptor& plugin : plan.plugins)
        addFrom(GetParentPath(plugin.file), false);
    return files;
}

Result<std::string> DescribeUpdate(const std::string& folder, const std::string& old, const std::string& name)
{
    std::vector<std::string> changed = ListFilesBelow(folder);
    std::erase_if(changed, [&](const std::string& file) {
        const std::string before = JoinPath(old, file);
        return IsFile(before) && (file.ends_with(".pak") || ReadFile(before, SIZE_MAX).value_or("") ==
                                                                ReadFile(JoinPath(folder, file), SIZE_MAX));
    });
    std::vector<std::string> gone = LN_TRY(PackageManifest::Read(old, name)).value_or({}).files;
    std::erase_if(gone, [&](const std::string& file) { return IsFile(JoinPath(folder, file)); });
    if (changed.empty() && gone.empty())
        return "Nothing has changed\n";
    return (changed.empty() ? "" : Format("To update a copy of {}, it needs: {}\n", old, Join(changed, ", "))) +
           (gone.empty() ? "" : Format("From a copy of {}, delete: {}\n", old, Join(gone, ", ")));
}

std::string FindSymbolsFolder(const CommandLine& line, const ProjectDescriptor& project)
{
    return GetAbsolutePath(line.Find("symbols").value_or(JoinPath(project.folder, "Saved/Symbols")));
}
}

Result<> Package(Arguments arguments)
{
    static constexpr Switch Switches[] = {
        {"out", "DIR", "Where the package goes"},
        {"server", "", "A dedicated server"},
        {"patch", "OLD_DIR", "Keep that package's paks, and add one of what has changed"},
        {"symbols", "DIR", "Where symbols are kept; by default the project's Saved/Symbols"},
        {"config", "NAME", "Shipping by default"},
        ProjectSwitch};
    const CommandLine line = LN_TRY(CommandLine::Parse(arguments, Switches));
    const std::string out = line.Find("out").value_or("");
    if (out.empty())
        return BadInput("say where it goes: lantern package [PROJECT] --out DIR [--server] [--patch OLD_DIR]");
    const bool isServer = line.Has("server");
    const std::string configuration = LN_TRY(FindConfiguration(line.Find("config").value_or("Shipping")));
    const Builder builder = LN_TRY(Builder::Create(configuration, true));
    const std::string& root = builder.GetEngineRoot();
    const ProjectDescriptor project = LN_TRY(builder.FindProject(LN_TRY(FindProjectArgument(line))));
    const std::string name = GetExecutableName(project);
    if (std::ranges::contains(
            std::array{"lib", "Config", "Content", "Plugins", "EngineData", "Intermediates", "Scripts"}, name))
        return BadInput("{}: a package has a folder named {}, so the project needs another Name", project.file, name);
    for (const std::string_view part : {"Content", "Source", "Plugins", "Config", "Scripts"})
        if ((GetAbsolutePath(out) + "/").starts_with(Format("{}/{}/", project.folder, part)))
            return BadInput("{}: a package cannot lie in the project's {} folder", out, part);

    // What can be refused without a build is refused first.
    const BuildPlan plan = LN_TRY(BuildPlan::Create(project, root));
    const RulesFiles modules = LN_TRY(plan.CheckForPackage(!isServer));
    const auto content = LN_TRY(PackagedContent::Find(project, plan.GetLoadPlan(!isServer), modules, root));
    LN_TRY(content->GetRegistry().Reach());
    const std::optional<std::string> old = line.Find("patch");
    const Paks base = old ? LN_TRY(OpenPatchBase(*old, name, isServer)) : nullptr;
    const std::unique_ptr<PackageFolder> folder = LN_TRY(PackageFolder::Begin(out, name));

    const std::string program = LN_TRY(builder.BuildForPackage(project, !isServer));
    LN_TRY(content->AskGame(
        isServer ? std::vector<std::string>{program, project.file, "--server"}
                 : std::vector<std::string>{program, project.file, "--set=Window.OffScreen=1", "--size=64x64"}));
    LN_TRY(AddPaks(*folder, name, *content, isServer, base));
    LN_TRY(AddDescriptors(*folder, project, plan.GetLoadPlan(!isServer), root));
    std::vector<std::string> bundle{root + "/scripts/bundle-program", program, JoinPath(folder->GetPath(), name),
                                    FindSymbolsFolder(line, project)};
    bundle.append_range(ListLicenceFiles(modules, plan.GetLoadPlan(!isServer)));
    bundle.append_range(LN_TRY(PackageScripts(*folder, project, program, configuration, !isServer)));
    LN_TRY(RunTool("bundling the executable", std::move(bundle)));

    const std::string update = old ? LN_TRY(DescribeUpdate(folder->GetPath(), *old, name)) : "";
    std::uint64_t bytes = 0;
    for (const std::string& file : ListFilesBelow(folder->GetPath()))
        bytes += GetFileStamp(JoinPath(folder->GetPath(), file)).value_or({}).size;
    LN_TRY(folder->Finish(isServer));
    const std::string report =
        Format("Packaged {} ({:.1f} MB)\nKeep the symbols in {} for its crash reports\n{}", JoinPath(out, name),
               static_cast<double>(bytes) / 1e6, FindSymbolsFolder(line, project), update);
    std::fputs(report.c_str(), stdout);
    return {};
}

Result<> Symbolize(Arguments arguments)
{
    const CommandLine line =
        LN_TRY(CommandLine::Parse(arguments, std::array{Switch{"symbols", "DIR", "Where packaging kept them"}}));
    const std::vector<std::string>& words = line.GetPositional();
    if (words.empty() || words.size() > 2)
        return BadInput("name a crash report: lantern symbolize REPORT [PROJECT] [--symbols DIR]");
    const std::string symbols =
        line.Has("symbols")
            ? FindSymbolsFolder(line, {})
            : FindSymbolsFolder(line,
                                LN_TRY(LN_TRY(Builder::Create({}))
                                           .FindProject(words.size() > 1 ? std::optional(words[1]) : std::nullopt)));
    std::fputs(LN_TRY(SymbolizeReport(words[0], symbols)).c_str(), stdout);
    return {};
}
}
