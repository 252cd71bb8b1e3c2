#include <lantern/core/Files.h>
#include <lantern/core/Json.h>
#include <lantern/core/Text.h>
#include <lantern/modules/detail/Descriptors.h>

#include <algorithm>
#include <array>

namespace lantern
{
namespace
{
constexpr int DescriptorFormatVersion = 1;
constexpr std::array<std::string_view, 8> PhaseNames{
    "Earliest", "Core", "PreEngineInit", "EngineInit", "Project", "PostProjectLoad", "EditorInit", "PostEngineInit"};

std::size_t FindWord(std::span<const std::string_view> words, std::string_view word)
{
    return std::ranges::find_if(words, [&](std::string_view each) { return EqualsIgnoringCase(each, word); }) -
           words.begin();
}

// These names become parts of file names, symbols and mount points.
Result<> CheckIdentifier(std::string_view name, std::string_view what, std::string_view origin)
{
    const auto isLetter = [](char each) { return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z'); };
    const auto isAllowed = [&](char each) { return isLetter(each) || (each >= '0' && each <= '9') || each == '_'; };
    if (name.empty() || name.size() > 100 || !isLetter(name[0]) || !std::ranges::all_of(name, isAllowed))
        return BadInput("{}: the name of a {} is a letter and then up to 99 letters, digits or '_', not '{:.120}'",
                        origin, what, name);
    return {};
}

// An entry of a list is a name, or an object with a Name and more.
template <class Entry>
Result<> ReadNamedList(JsonFields& fields, std::string_view key, std::string_view what, std::string_view file,
                       const Entry& defaults, std::vector<Entry>& entries, Result<> (*readRest)(JsonFields&, Entry&))
{
    for (const Json& item : LN_TRY(fields.ReadList(key)))
    {
        Entry& entry = entries.emplace_back(defaults);
        entry.name = item.AsString();
        entry.origin = Format("{}:{}", file, item.GetLine());
        if (item.GetKind() != Json::Kind::String)
        {
            const std::string description = Format("an entry of '{}'", key);
            JsonFields rest = LN_TRY(JsonFields::Open(item, file, description));
            entry.name = LN_TRY(rest.Require("Name"));
            LN_TRY(readRest(rest, entry));
            rest.WarnOfUnknownKeys();
        }
        LN_TRY(CheckIdentifier(entry.name, what, entry.origin));
    }
    return {};
}

Result<> ReadModule(JsonFields& fields, ModuleDescriptor& module)
{
    static constexpr std::array<std::string_view, 3> TypeNames{"Runtime", "Client", "Editor"};
    LN_TRY(fields.Read("Type", module.typeName));
    if (!module.typeName.empty())
        module.type = static_cast<ModuleType>(FindWord(TypeNames, module.typeName));

    std::string phase;
    LN_TRY(fields.Read("LoadingPhase", phase));
    const std::size_t index = FindWord(PhaseNames, phase);
    if (index < PhaseNames.size())
        module.phase = static_cast<LoadingPhase>(index);
    else if (!phase.empty() && module.type != ModuleType::Unknown)
        return BadInput("{}: '{}' is not a loading phase{}", fields.Locate("LoadingPhase"), phase,
                        Suggest(phase, PhaseNames));
    return {};
}

Result<> ReadDependency(JsonFields& fields, PluginDependency& dependency)
{
    LN_TRY(fields.Read("Optional", dependency.isOptional));
    return fields.Read("MinVersion", dependency.minVersion);
}

Result<> ReadPluginChoice(JsonFields& fields, ProjectDescriptor::PluginChoice& choice)
{
    return fields.Read("Enabled", choice.isEnabled);
}

Result<> ReadSetting(JsonFields& fields, std::string_view key, ProjectDescriptor::Setting& setting)
{
    setting.origin = fields.Locate(key);
    return fields.Read(key, setting.value);
}

Result<> ReadSettings(JsonFields& fields, std::string_view key, std::string_view file,
                      std::vector<ProjectDescriptor::Setting>& settings)
{
    std::vector<std::string> texts;
    LN_TRY(fields.Read(key, texts));
    for (const Json& item : LN_TRY(fields.ReadList(key)))
        settings.push_back({item.AsString(), Format("{}:{}", file, item.GetLine())});
    return {};
}

std::vector<std::string> ListWithExtension(const std::string& folder, std::string_view extension)
{
    std::vector<std::string> files;
    for (const std::string& name : ListFolder(folder))
        if (EqualsIgnoringCase(GetExtension(name), extension) && IsFile(JoinPath(folder, name)))
            files.push_back(JoinPath(folder, name));
    return files;
}

Result<> CollectPlugins(const std::string& folder, int depthLeft, std::vector<PluginDescriptor>& plugins)
{
    const std::vector<std::string> files = ListWithExtension(folder, ".lplugin");
    for (const std::string& file : files)
        plugins.push_back(LN_TRY(ReadPlugin(file)));
    if (files.empty() && depthLeft > 0)
        for (const std::string& name : ListFolder(folder))
            LN_TRY(CollectPlugins(JoinPath(folder, name), depthLeft - 1, plugins));
    return {};
}
}

std::string_view GetPhaseName(LoadingPhase phase)
{
    return PhaseNames[static_cast<std::size_t>(phase)];
}

Result<std::optional<std::string>> FindProjectFile(const std::string& path)
{
    if (!IsFolder(path))
        return EqualsIgnoringCase(GetExtension(path), ".lproj") ? std::optional(path) : std::nullopt;
    const std::vector<std::string> files = ListWithExtension(path, ".lproj");
    if (files.size() > 1)
        return BadInput("{}: this folder holds several projects; name one, such as {}", path, files[0]);
    return files.empty() ? std::nullopt : std::optional(files[0]);
}

Result<ProjectDescriptor> ReadProject(const std::string& path)
{
    const std::optional<std::string> found = LN_TRY(FindProjectFile(path));
    if (!found)
        return BadInput("{}: {}", path,
                        IsFolder(path) ? "this folder holds no .lproj file"
                                       : (IsFile(path) ? "this is not a .lproj file" : "there is no such project"));
    ProjectDescriptor project;
    project.file = GetAbsolutePath(*found);
    project.folder = GetParentPath(project.file);
    const Json json = LN_TRY(Json::Parse(LN_TRY(ReadFile(project.file, MaxSettingsFileSize)), project.file));
    JsonFields fields = LN_TRY(JsonFields::Open(json, project.file, "a project"));
    LN_TRY(fields.ReadFormatVersion(DescriptorFormatVersion));
    project.name = LN_TRY(fields.Require("Name"));
    LN_TRY(ReadSetting(fields, "DefaultMap", project.defaultMap));
    LN_TRY(ReadSetting(fields, "ServerDefaultMap", project.serverDefaultMap));
    LN_TRY(ReadSetting(fields, "GameMode", project.gameMode));
    LN_TRY(ReadSetting(fields, "GameInstance", project.gameInstance));
    LN_TRY(ReadSettings(fields, "Maps", project.file, project.maps));
    LN_TRY(ReadSettings(fields, "AlwaysCook", project.file, project.alwaysCook));

    const ModuleDescriptor ownModule{.phase = LoadingPhase::Project, .origin = project.file};
    LN_TRY(ReadNamedList(fields, "Modules", "module", project.file, ownModule, project.modules, ReadModule));
    LN_TRY(ReadNamedList(fields, "Plugins", "plugin", project.file, {}, project.plugins, ReadPluginChoice));
    fields.WarnOfUnknownKeys();

    if (!json.Find("Modules"))
        for (const std::string& name : ListFolder(JoinPath(project.folder, "Source")))
            if (IsFile(Format("{0}/Source/{1}/{1}.Build.cmake", project.folder, name)))
                project.modules.emplace_back(ownModule).name = name;
    return project;
}

Result<PluginDescriptor> ReadPlugin(const std::string& file)
{
    const Json json = LN_TRY(Json::Parse(LN_TRY(ReadFile(file, MaxSettingsFileSize)), file));
    JsonFields fields = LN_TRY(JsonFields::Open(json, file, "a plugin"));
    LN_TRY(fields.ReadFormatVersion(DescriptorFormatVersion));
    PluginDescriptor plugin{std::string(GetStem(file)), file};
    LN_TRY(fields.Read("Name", plugin.name));
    LN_TRY(CheckIdentifier(plugin.name, "plugin", fields.Locate("Name")));
    LN_TRY(fields.Read("Version", plugin.version));
    LN_TRY(fields.Read("Description", plugin.description));
    for (const std::string_view key : {"VersionName", "Author", "Category"})
    {
        std::string forPeople;
        LN_TRY(fields.Read(key, forPeople));
    }
    LN_TRY(fields.Read("EnabledByDefault", plugin.isEnabledByDefault));
    LN_TRY(fields.Read("EditorOnly", plugin.isEditorOnly));
    LN_TRY(fields.Read("ContainsContent", plugin.containsContent));
    LN_TRY(fields.Read("SupportedPlatforms", plugin.platforms));
    LN_TRY(ReadNamedList(fields, "Dependencies", "plugin", file, {}, plugin.dependencies, ReadDependency));
    LN_TRY(ReadNamedList(fields, "Modules", "module", file, {}, plugin.modules, ReadModule));
    fields.WarnOfUnknownKeys();
    return plugin;
}

Result<std::vector<PluginDescriptor>> DiscoverPlugins(const std::string& folder, bool isFromProject)
{
    constexpr int MaxFolderDepth = 4;
    std::vector<PluginDescriptor> plugins;
    LN_TRY(CollectPlugins(folder, MaxFolderDepth, plugins));
    for (PluginDescriptor& plugin : plugins)
        plugin.isFromProject = isFromProject;
    return plugins;
}
}
