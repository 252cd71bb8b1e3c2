#include "package/PackagedContent.h"

#include <lantern/assets/detail/MaterialAsset.h>
#include <lantern/core/Files.h>
#include <lantern/core/FunctionRef.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/ScriptFiles.h>

#include <algorithm>
#include <ranges>

namespace lantern::cli
{
namespace
{
bool HasExtension(std::string_view path, std::string_view extension)
{
    return EqualsIgnoringCase(GetExtension(path), extension);
}

void ForEachLine(const std::string& file, FunctionRef<void(std::string_view line, const std::string& origin)> visit)
{
    // What is not valid text may still compile.
    const std::string bytes = ReadFile(file, MaxSettingsFileSize).value_or("");
    const std::string text = DecodeText(bytes, file).value_or(bytes);
    int number = 0;
    for (const std::string_view line : Split(text, '\n'))
        visit(Trim(line), Format("{}:{}", file, ++number));
}
}

bool IsSourceCode(std::string_view file)
{
    return std::ranges::contains(
        std::array<std::string_view, 9>{".cpp", ".cc", ".cxx", ".c", ".h", ".hpp", ".hxx", ".inl", ".inc"},
        GetExtension(file));
}

Result<std::unique_ptr<PackagedContent>> PackagedContent::Find(const ProjectDescriptor& project, const LoadPlan& plan,
                                                               const RulesFiles& modules, const std::string& engineRoot)
{
    auto content = std::make_unique<PackagedContent>();
    for (const auto& [root, folder] : ListContentFolders(project, plan, engineRoot))
        content->files_.MountFolder(root, folder);
    detail::AssetRegistry& registry = content->registry_.emplace(content->files_);

    LN_TRY(content->AddMaps(project, plan));
    for (const ProjectDescriptor::Setting& entry : project.alwaysCook)
        LN_TRY(content->AddAlwaysCooked(entry));
    for (const auto& [value, origin] : {project.gameMode, project.gameInstance})
        registry.AddReference("", origin, value);
    for (const std::string& file : registry.GetFiles())
        if (file.starts_with("/Engine/") || HasExtension(file, ".linput"))
            registry.AddReference("", "the engine", file);
    for (const std::string& file : ListFilesBelow(JoinPath(project.folder, "Config")))
        content->AddSettings(Format("{}/Config/{}", project.folder, file));
    for (const std::string& rules : modules | std::views::values)
        for (const std::string& file : ListFilesBelow(GetParentPath(rules)))
            if (!ToLower(file).starts_with("tests/") && IsSourceCode(file))
                content->AddLiterals(JoinPath(GetParentPath(rules), file));
    for (const std::string& file : ListScriptFiles(project, true))
        content->AddLiterals(file);
    return content;
}

Result<> PackagedContent::AddMaps(const ProjectDescriptor& project, const LoadPlan& plan)
{
    LN_TRY(AddMap(project.defaultMap));
    LN_TRY(AddMap(project.serverDefaultMap));
    for (const ProjectDescriptor::Setting& map : project.maps)
        LN_TRY(AddMap(map));
    if (!project.maps.empty())
        return {};
    std::vector<std::string> roots{"/Game"};
    for (const PluginDescriptor& plugin : plan.plugins)
        if (plugin.isFromProject)
            roots.push_back("/" + plugin.name);
    for (const std::string& root : roots)
        for (const std::string& file : files_.ListFilesBelow(root))
            if (HasExtension(file, ".lmap"))
                registry_->AddReference("", project.file, file);
    return {};
}

Result<> PackagedContent::AddMap(const ProjectDescriptor::Setting& url)
{
    const std::string name = url.value.substr(0, url.value.find_first_of("?#"));
    registry_->AddReference("", url.origin, url.value);
    const auto isMap = [](const std::string& file) { return HasExtension(file, ".lmap"); };
    return name.empty() || std::ranges::any_of(registry_->Resolve(name), isMap) ? Result<>() : Broken(url.origin, name);
}

Result<> PackagedContent::AddAlwaysCooked(const ProjectDescriptor::Setting& entry)
{
    const std::string path = entry.value.substr(0, entry.value.find_last_not_of('/') + 1);
    const std::vector<std::string> below = files_.ListFilesBelow(path);
    for (const std::string& file : below)
    {
        const auto isGltfBeside = [&](const std::string& other) {
            return HasExtension(other, ".gltf") && GetParentPath(other) == GetParentPath(file);
        };
        // A cooked model holds what it needs of these.
        if (!HasExtension(file, ".mtl") && !(HasExtension(file, ".bin") && std::ranges::any_of(below, isGltfBeside)))
            registry_->AddReference("", entry.origin, file);
    }
    return registry_->AddReference("", entry.origin, path) || !below.empty() ? Result<>() : Broken(entry.origin, path);
}

void PackagedContent::AddSettings(const std::string& file)
{
    ForEachLine(file, [&](std::string_view line, const std::string& origin) {
        if (line.starts_with(';') || line.starts_with('#') || !line.contains('='))
            return;
        for (const std::string_view quoted : Split(line.substr(line.find('=') + 1), '"'))
            for (const std::string_view value : Split(quoted, ';'))
                registry_->AddReference("", origin, Trim(value));
    });
}

void PackagedContent::AddLiterals(const std::string& file)
{
    ForEachLine(file, [&](std::string_view line, const std::string& origin) {
        if (line.starts_with("//") || line.starts_with("#include"))
            return;
        const std::vector<std::string_view> parts = Split(line, '"');
        for (std::size_t index = 1; index + 1 < parts.size(); ++index)
            registry_->AddReference("", origin, parts[index]);
    });
}

std::unexpected<Error> PackagedContent::Broken(std::string_view origin, const std::string& path) const
{
    std::vector<std::string_view> known;
    for (const std::string_view file : registry_->GetFiles())
        known.push_back(GetExtension(path).empty() ? file.substr(0, file.size() - GetExtension(file).size()) : file);
    return BadInput("{}: there is no content named '{}'{}", origin, path, Suggest(path, known));
}

Result<> PackagedContent::AskGame(std::vector<std::string> command)
{
    const TemporaryFolder saved;
    command.append_range(std::array<std::string, 2>{"--explain=references", "--saved=" + saved.GetPath()});
    using enum os::ProcessOptions::Stream;
    const os::ProcessResult game = LN_TRY(os::RunProcess({.arguments = command, .output = Capture, .errors = Capture}));
    // The game's own code may have printed before it.
    const std::size_t start = game.output.rfind("{\n  \"holders\"");
    if (game.exitStatus != 0 || start == std::string::npos)
        return std::unexpected(Error{game.exitStatus == 2 ? ErrorKind::BadInput : ErrorKind::Failure,
                                     Format("the game does not start:\n{}", Trim(game.errors))});
    const Json answer = LN_TRY(Json::Parse(game.output.substr(start), command.front()));

    // By holder, so that only those count which turn out to be in the package.
    std::multimap<std::string, std::string> problems;
    for (const Json& entry : answer.Find("holders")->GetItems())
    {
        const Json* file = entry.Find("file");
        const std::string holder = file ? file->AsString() : "";
        if (const Json* error = entry.Find("error"))
        {
            problems.emplace(holder, error->AsString());
            continue;
        }
        for (const Json& path : entry.Find("paths")->GetItems())
        {
            std::string origin = registry_->FindOrigin(holder, path.AsString());
            if (origin.empty())
                origin = registry_->FindOrigin("", path.AsString());
            if (origin.empty())
                origin = file ? files_.Describe(holder) : "the class " + entry.Find("class")->AsString();
            if (!registry_->AddReference(holder, origin, path.AsString()) &&
                !path.AsString().starts_with(ViewTargetFolder))
                problems.emplace(holder, Broken(origin, path.AsString()).error().message);
        }
    }
    const Reached reached = LN_TRY(registry_->Reach());
    std::vector<std::string> messages;
    for (const auto& [holder, message] : problems)
        if ((holder.empty() || reached.contains(holder)) && !std::ranges::contains(messages, message))
            messages.push_back(message);
    return messages.empty() ? Result<>() : BadInput("{}", Join(messages, "\n"));
}

Result<std::string> DescribeContent(const PackagedContent& content, bool asJson)
{
    const detail::AssetRegistry& registry = content.GetRegistry();
    const PackagedContent::Reached reached = LN_TRY(registry.Reach());
    std::map<std::string, std::vector<std::string>> origins;
    for (const std::string& holder : registry.GetFiles())
        for (const auto& reference : registry.ListReferencesFrom(holder))
            origins[reference.target].push_back(reference.origin);
    for (const auto& reference : registry.ListReferencesFrom(""))
        origins[reference.target].push_back(reference.origin);

    Json all = Json::Object();
    Json& list = all.Add("content", Json::Array());
    std::string text;
    for (const std::string& file : registry.GetFiles())
    {
        const auto found = reached.find(file);
        Json& entry = list.Add(Json::Object());
        entry.Add("path", file);
        entry.Add("packaged", found != reached.end());
        Json& users = entry.Add("named_by", Json::Array());
        for (const std::string& origin : origins[file])
            users.Add(origin);
        text +=
            Format("{:<48} {}\n", file, found == reached.end() ? "left out" : "packaged for " + found->second.origin);
    }
    return asJson ? all.ToText() : text;
}
}
