#pragma once

#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/object/ClassRegistry.h>

#include <map>
#include <set>

namespace lantern::editor
{
/// The files of the project and its plugins, as they were at the last Scan. The engine's own are not edited.
class EDITOR_API ContentIndex
{
public:
    struct Entry
    {
        FileStamp stamp;
        std::string parent; ///< Of a Blueprint.
        std::vector<std::string> formerNames;
    };
    struct Changes
    {
        bool hasAny = false;
        bool hasBlueprints = false;
        std::vector<std::string> maps; ///< That have come, changed or gone.
    };

    explicit ContentIndex(const FileSystem& files);
    Changes Scan();

    /// Each like "/Game", with its folder on disk.
    [[nodiscard]] const std::map<std::string, std::string>& GetRoots() const { return roots_; }
    [[nodiscard]] const std::map<std::string, Entry>& GetFiles() const { return files_; }
    [[nodiscard]] const std::set<std::string>& GetFolders() const { return folders_; }
    /// Rises whenever a Scan finds a change.
    [[nodiscard]] std::uint64_t GetRevision() const { return revision_; }
    /// Empty for a path that is below no root, or could leave it.
    [[nodiscard]] std::string ToDisk(const std::string& path) const;

    /// The file of a URL's map, which may be a bare name.
    [[nodiscard]] Result<std::string> FindMap(const std::string& url) const;
    /// Without their extension.
    [[nodiscard]] std::vector<std::string> ListMaps() const;
    /// The names of the classes and Blueprints that are a kind of `base` and can be made, sorted. It loads none.
    [[nodiscard]] std::vector<std::string> ListClasses(const ClassRegistry& classes, const Class& base) const;
    [[nodiscard]] std::vector<std::string> ListBlueprints() const;
    /// The class, or the one that a Blueprint stands on. Null if there is none.
    [[nodiscard]] const Class* FindCompiledClass(const ClassRegistry& classes, std::string name) const;
    /// Empty if there is none.
    [[nodiscard]] std::string FindBlueprint(std::string_view name) const;
    /// The one that lists it under Formerly. Empty if there is none.
    [[nodiscard]] std::string FindRenamedBlueprint(std::string_view former) const;

private:
    void ScanFolder(const std::string& path, const std::string& folder, std::map<std::string, Entry>& files, int depth);

    std::map<std::string, std::string> roots_;
    std::map<std::string, Entry> files_;
    std::set<std::string> folders_;
    std::map<std::string, std::string> blueprintsByLowerName_;
    std::uint64_t revision_ = 0;
};
}
