#include "src/CookCache.h"

#include "src/Limits.h"
#include "src/NamedFiles.h"

#include <lantern/assets/detail/CookedModel.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr std::string_view CachedRecordExtension = ".json";
constexpr std::uint64_t MaxCacheBytes = std::uint64_t{2} << 30U;
}

std::string CookCache::GetFolderFor(const ImportInput& source, std::string_view recipe) const
{
    return JoinPath(folder_, HashContent(Format("{} {}", source.hash, recipe)));
}

Result<> CookCache::Add(const CookRecord& record, std::string_view bytes) const
{
    std::string hashes;
    for (const ImportInput& input : record.inputs)
        hashes += input.hash + ",";
    const std::string path = JoinPath(GetFolderFor(record.inputs.front(), record.recipe), HashContent(hashes));
    LN_TRY(WriteFile(path, bytes));
    return record.Write(Format("{}{}", path, CachedRecordExtension));
}

std::optional<CookCache::Entry> CookCache::Find(const std::string& source, std::string_view recipe) const
{
    std::vector<ImportInput> present;
    const auto look = [&](const std::string& name) {
        if (const auto found = std::ranges::find(present, name, &ImportInput::name); found != present.end())
            return *found;
        std::ignore = ReadInput(LocateNamedFile(source, name), limits::SourceBytes, present.emplace_back(name));
        return present.back();
    };
    const auto isUnchanged = [&](ImportInput& input) {
        const std::string recorded = input.hash;
        input = look(input.name);
        return input.hash == recorded;
    };

    const std::string folder = GetFolderFor(look({}), recipe);
    for (const std::string& name : ListFolder(folder))
    {
        std::optional<CookRecord> record =
            name.ends_with(CachedRecordExtension) ? CookRecord::Read(JoinPath(folder, name)) : std::nullopt;
        if (!record || !std::ranges::all_of(record->inputs, isUnchanged))
            continue;
        Result<std::string> bytes = ReadFile(JoinPath(folder, GetStem(name)), MaxCookedModelSize);
        if (bytes && HashContent(*bytes) == record->output.hash)
            return Entry{*std::move(record), *std::move(bytes)};
    }
    return std::nullopt;
}

Result<> CookCache::Trim() const
{
    std::vector<std::pair<FileStamp, std::string>> files;
    for (const std::string& file : ListFilesBelow(folder_))
        files.emplace_back(GetFileStamp(JoinPath(folder_, file)).value_or({}), JoinPath(folder_, file));
    std::ranges::sort(files, std::greater(), [](const auto& file) { return file.first.modifiedNanoseconds; });
    for (std::uint64_t total = 0; const auto& [stamp, path] : files)
    {
        total += stamp.size;
        if (total <= MaxCacheBytes)
            continue;
        LN_TRY(RemovePath(path));
        if (ListFolder(GetParentPath(path)).empty())
            LN_TRY(RemovePath(GetParentPath(path)));
    }
    return {};
}
}
