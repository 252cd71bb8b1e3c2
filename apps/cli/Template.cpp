#include "Template.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>
#include <cctype>

namespace lantern::cli
{
namespace
{
std::string ReplaceAll(std::string text, std::string_view from, std::string_view to)
{
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string GetApiMacro(std::string module)
{
    std::ranges::transform(module, module.begin(), [](unsigned char each) { return std::toupper(each); });
    return module + "_API";
}

// A template is real code under a stand-in name, so that the formatter can read it.
Result<FileSet> FillTemplate(const std::string& folder, const std::string& standIn, const std::string& name)
{
    FileSet files;
    for (const std::string& path : ListFilesBelow(folder))
    {
        const std::string text = LN_TRY(ReadFile(JoinPath(folder, path), MaxSettingsFileSize));
        // Under its real name it would apply to the engine's own repository.
        files[path == "gitignore" ? ".gitignore" : ReplaceAll(path, standIn, name)] =
            ReplaceAll(ReplaceAll(text, standIn, name), GetApiMacro(standIn), GetApiMacro(name));
    }
    if (files.empty())
        return Failure("{}: the template is missing", folder);
    return files;
}

Result<> MoveEntries(const std::string& from, const std::string& to, const FileSet& files)
{
    std::vector<std::string> entries;
    for (const auto& [path, text] : files)
        if (std::string entry = path.substr(0, path.find('/')); !std::ranges::contains(entries, entry))
            entries.push_back(std::move(entry));
    // The descriptor goes last, since it is what makes the folder a project.
    std::ranges::stable_partition(entries, [](const std::string& entry) { return GetExtension(entry) != ".lproj"; });

    for (std::size_t count = 0; count < entries.size(); ++count)
    {
        Result<> moved = MovePath(JoinPath(from, entries[count]), JoinPath(to, entries[count]));
        if (moved)
            continue;
        for (const std::string& entry : std::span(entries).first(count))
            LN_TRY(MovePath(JoinPath(to, entry), JoinPath(from, entry)));
        return moved;
    }
    return {};
}

Result<> CreateThroughStage(const std::string& stage, const std::string& folder, const FileSet& files)
{
    for (const auto& [path, text] : files)
        LN_TRY(WriteFile(JoinPath(stage, path), text));
    if (IsFolder(folder))
        return MoveEntries(stage, folder, files);
    LN_TRY(CreateFolders(GetParentPath(folder)));
    return MovePath(stage, folder);
}
}

Result<FileSet> FillProjectTemplate(const std::string& engineRoot, std::string_view kind, const std::string& name)
{
    FileSet files;
    for (const std::string_view part : {kind, std::string_view("project")})
        files.merge(LN_TRY(FillTemplate(Format("{}/templates/{}", engineRoot, part), "ProjectTemplate", name)));
    return files;
}

Result<FileSet> FillPluginTemplate(const std::string& engineRoot, const std::string& name)
{
    return FillTemplate(JoinPath(engineRoot, "templates/plugin"), "PluginTemplate", name);
}

Result<> CreateFiles(const std::string& folder, const FileSet& files)
{
    std::string existing = folder;
    for (; !IsFolder(existing); existing = GetParentPath(existing))
        if (IsFile(existing))
            return BadInput("{}: this is a file, not a folder", existing);

    const std::string stage = JoinPath(existing, Format(".lantern-new-{}-{}", os::GetThreadId(), os::NowNanoseconds()));
    if (!CreateFolders(stage))
        return BadInput("{}: cannot write in this folder", existing);
    const Result<> created = CreateThroughStage(stage, folder, files);
    LN_TRY(RemovePath(stage));
    if (!created)
        return std::unexpected(Error{created.error().kind, created.error().message + "; nothing was created"});
    return {};
}
}
