#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/Trace.h>
#include <lantern/world/detail/MapFiles.h>

#include <algorithm>

namespace lantern::detail
{
namespace
{
Result<MapFile> ReadMapFile(const FileSystem& files, std::string_view path)
{
    MapFile map{.path = std::string(GetLevelPath(path))};
    const std::string filePath = map.path == path ? Format("{}.lmap", path) : std::string(path);
    map.file = files.Describe(filePath);
    map.json = LN_TRY(Json::Parse(LN_TRY(files.Read(filePath, MaxMapFileSize)), map.file));
    JsonFields fields = LN_TRY(JsonFields::Open(map.json, map.file, "a map"));
    LN_TRY(fields.ReadFormatVersion(MapFormatVersion));
    LN_TRY(fields.Read("Sublevels", map.sublevels));
    return map;
}
}

std::string_view GetLevelPath(std::string_view mapPath)
{
    const std::string_view extension = GetExtension(mapPath);
    return mapPath.substr(0, mapPath.size() - (EqualsIgnoringCase(extension, ".lmap") ? extension.size() : 0));
}

Result<MapFiles> ReadMapFiles(const FileSystem& files, std::string_view path)
{
    const TraceScope trace("assets", "ReadMapFiles");
    MapFiles maps;
    maps.push_back(LN_TRY(ReadMapFile(files, path)));
    for (std::size_t lister = 0; lister < maps.size(); ++lister)
    {
        for (std::size_t index = 0; index < maps[lister].sublevels.size(); ++index)
        {
            const std::string sublevel = maps[lister].sublevels[index];
            if (std::ranges::contains(maps, GetLevelPath(sublevel), &MapFile::path))
                continue;
            const int line = maps[lister].json.Find("Sublevels")->GetItems()[index].GetLine();
            std::string origin = Format("{}:{}", maps[lister].file, line);
            if (maps.size() == MaxLevels)
                return BadInput("{}: a world has at most {} levels", origin, MaxLevels);
            Result<MapFile> map = ReadMapFile(files, sublevel);
            if (!map)
                return InContext(origin, map.error());
            maps.emplace_back(*std::move(map)).origin = std::move(origin);
        }
    }
    return maps;
}
}
