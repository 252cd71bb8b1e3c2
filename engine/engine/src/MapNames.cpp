#include "src/MapNames.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

namespace lantern
{
Result<std::string> ResolveMap(const FileSystem& files, const std::string& name, bool isAtBoot)
{
    const auto isMap = [](std::string_view path) { return EqualsIgnoringCase(GetExtension(path), ".lmap"); };
    const auto withoutExtension = [&](const std::string& path) {
        return isMap(path) ? path.substr(0, path.size() - GetExtension(path).size()) : path;
    };
    std::string wanted = withoutExtension(name);
    const bool isPath = wanted.starts_with('/');
    if (isPath && files.Exists(wanted + ".lmap"))
        return wanted;

    std::vector<std::string> maps;
    std::vector<std::string> matches;
    for (const std::string& file : files.ListFilesBelow("/Game"))
    {
        const std::string map = withoutExtension(file);
        if (!isMap(file))
            continue;
        maps.emplace_back(isPath ? std::string_view(map) : GetFileName(map));
        if (isPath ? map == wanted : ToLower(map).ends_with(ToLower("/" + wanted)))
            matches.push_back(file == map + ".lmap" ? map : file);
    }
    if (matches.size() == 1)
        return matches.front();
    if (matches.size() > 1)
        return BadInput("several maps are named '{}': {}; give the whole path", name, Join(matches, ", "));
    return BadInput("{}: there is no such map{}{}", isPath ? files.Describe(wanted + ".lmap") : name,
                    isPath ? " as " + wanted
                           : Format(" in {}{}", files.Describe("/Game"), isAtBoot ? ", and no such project" : ""),
                    Suggest(wanted, std::vector<std::string_view>(maps.begin(), maps.end())));
}
}
