#include "src/content/ContentIndex.h"

#include "src/documents/Document.h"

#include <lantern/core/Text.h>
#include <lantern/gameplay/Url.h>
#include <lantern/world/detail/MapFiles.h>

namespace lantern::editor
{
ContentIndex::ContentIndex(const FileSystem& files)
{
    for (const std::string& root : files.ListRoots())
        if (root != "/Engine" && root != "/Intermediates")
            roots_[root] = GetParentPath(files.Describe(root + "/File"));
}

void ContentIndex::ScanFolder(const std::string& path, const std::string& folder, std::map<std::string, Entry>& files,
                              int depth)
{
    // A link may lead back to a folder above it.
    constexpr int MaxDepth = 32;
    folders_.insert(path);
    for (const std::string& name : depth < MaxDepth ? ListFolder(folder) : std::vector<std::string>())
    {
        if (const std::string file = JoinPath(folder, name); IsFolder(file))
            ScanFolder(JoinPath(path, name), file, files, depth + 1);
        else
            files[JoinPath(path, name)].stamp = GetFileStamp(file).value_or({});
    }
}

ContentIndex::Changes ContentIndex::Scan()
{
    const std::set<std::string> oldFolders = std::exchange(folders_, {});
    std::map<std::string, Entry> files;
    for (const auto& [root, folder] : roots_)
        ScanFolder(root, folder, files, 0);

    Changes changes{.hasAny = oldFolders != folders_ || files.size() != files_.size()};
    const std::size_t oldBlueprintCount = std::exchange(blueprintsByLowerName_, {}).size();
    for (auto& [path, entry] : files)
    {
        const auto old = files_.find(path);
        const bool isSame = old != files_.end() && old->second.stamp == entry.stamp;
        changes.hasAny |= !isSame;
        if (!isSame && FindDocumentKind(path) == DocumentKind::Map)
            changes.maps.push_back(path);
        if (FindDocumentKind(path) != DocumentKind::Blueprint)
            continue;
        blueprintsByLowerName_[ToLower(GetStem(path))] = path;
        changes.hasBlueprints |= !isSame;
        if (isSame)
        {
            entry = old->second;
            continue;
        }
        const Json json = Json::Parse(ReadFile(ToDisk(path), detail::MaxMapFileSize).value_or(""), "").value_or({});
        entry.parent = GetAt(json, {"Parent"}).AsString();
        ForEachText(GetAt(json, {"Formerly"}), [&](const Json& name) { entry.formerNames.push_back(name.AsString()); });
    }
    for (const auto& [path, entry] : files_)
        if (changes.hasAny && !files.contains(path) && FindDocumentKind(path) == DocumentKind::Map)
            changes.maps.push_back(path);
    changes.hasBlueprints |= oldBlueprintCount != blueprintsByLowerName_.size();
    files_ = std::move(files);
    revision_ += changes.hasAny ? 1 : 0;
    return changes;
}

std::string ContentIndex::ToDisk(const std::string& path) const
{
    const std::size_t slash = std::min(path.find('/', 1), path.size());
    const auto root = roots_.find(path.substr(0, slash));
    return root != roots_.end() && (slash == path.size() || IsPlainContentPath(path))
               ? root->second + path.substr(slash)
               : "";
}

Result<std::string> ContentIndex::FindMap(const std::string& url) const
{
    const std::string wanted(detail::GetLevelPath(LN_TRY(Url::Parse(url)).map));
    const std::vector<std::string> maps = ListMaps();
    for (const auto& [path, entry] : files_)
        if (const std::string_view map = detail::GetLevelPath(path);
            map != path && !wanted.empty() && (map == wanted || ToLower(map).ends_with(ToLower("/" + wanted))))
            return path;
    return BadInput("{}: the project has no such map{}", url,
                    Suggest(wanted, std::vector<std::string_view>(maps.begin(), maps.end())));
}

std::vector<std::string> ContentIndex::ListMaps() const
{
    std::vector<std::string> maps;
    for (const auto& [path, entry] : files_)
        if (FindDocumentKind(path) == DocumentKind::Map)
            maps.emplace_back(detail::GetLevelPath(path));
    return maps;
}

std::vector<std::string> ContentIndex::ListBlueprints() const
{
    std::vector<std::string> names;
    names.reserve(blueprintsByLowerName_.size());
    for (const auto& [name, path] : blueprintsByLowerName_)
        names.emplace_back(GetStem(path));
    return names;
}

std::string ContentIndex::FindBlueprint(std::string_view name) const
{
    const auto found = blueprintsByLowerName_.find(ToLower(GetStem(name)));
    return found == blueprintsByLowerName_.end() ? "" : found->second;
}

std::string ContentIndex::FindRenamedBlueprint(std::string_view former) const
{
    for (const auto& [path, entry] : files_)
        for (const std::string& name : entry.formerNames)
            if (EqualsIgnoringCase(GetStem(name), former))
                return path;
    return {};
}

const Class* ContentIndex::FindCompiledClass(const ClassRegistry& classes, std::string name) const
{
    // Files that are each other's parents lead nowhere.
    for (std::size_t left = blueprintsByLowerName_.size();
         left > 0 && !classes.Find(name) && !FindBlueprint(name).empty(); --left)
        name = files_.at(FindBlueprint(name)).parent;
    return classes.Find(name);
}

std::vector<std::string> ContentIndex::ListClasses(const ClassRegistry& classes, const Class& base) const
{
    std::vector<std::string> names = ListBlueprints();
    for (const Class* type : classes.GetClasses())
        if (type->GetModuleName() != "Editor" && type->GetName() != "UnknownActor")
            names.emplace_back(type->GetName());
    std::erase_if(names, [&](const std::string& name) {
        const Class* type = FindCompiledClass(classes, name);
        return !type || type->IsAbstract() || !type->IsChildOf(base);
    });
    std::ranges::sort(names);
    return names;
}
}
