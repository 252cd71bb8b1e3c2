#include "src/CookCache.h"
#include "src/Limits.h"
#include "src/NamedFiles.h"
#include "src/Recipes.h"

#include <lantern/assets/detail/AssetKind.h>
#include <lantern/assets/detail/ContentWatcher.h>
#include <lantern/assets/detail/CookedModel.h>
#include <lantern/cook/detail/Cook.h>

#include <algorithm>
#include <set>

namespace lantern
{
namespace
{
std::string GetRecordPath(const std::string& output)
{
    return JoinPath(GetParentPath(output), Format(".{}.inputs", GetFileName(output)));
}

std::int64_t GetModifiedTime(const std::string& path)
{
    return GetFileStamp(path).value_or({}).modifiedNanoseconds;
}

Result<> WriteOutput(const std::string& output, std::string_view bytes, CookRecord record)
{
    LN_TRY(WriteFile(output, bytes));
    record.output.stamp = DescribeStamp(output);
    return record.Write(GetRecordPath(output));
}

bool IsOutputCurrent(const CookJob& job)
{
    const std::string recordPath = GetRecordPath(job.output);
    std::optional<CookRecord> record = CookRecord::Read(recordPath);
    if (!record || record->recipe != DescribeRecipe(job.source))
        return false;

    // File times are coarse: one as new as the record could have changed again and kept its time.
    constexpr std::int64_t CoarsestTick = 2'000'000'000;
    const std::int64_t trustedBefore = GetModifiedTime(recordPath) - CoarsestTick;
    bool hasReadAny = false;
    const auto isUnchanged = [&](const std::string& path, std::size_t maxSize, ImportInput& file) {
        if (DescribeStamp(path) == file.stamp &&
            (file.stamp.empty() || (!file.hash.empty() && GetModifiedTime(path) < trustedBefore)))
            return true;
        hasReadAny = true;
        const std::string recorded = std::exchange(file.hash, {});
        std::ignore = ReadInput(path, maxSize, file);
        return file.hash == recorded;
    };
    for (ImportInput& input : record->inputs)
        if (!isUnchanged(LocateNamedFile(job.source, input.name), limits::SourceBytes, input))
            return false;
    if (!isUnchanged(job.output, MaxCookedModelSize, record->output))
        return false;
    // It only spares the next check that reading.
    if (hasReadAny)
        std::ignore = record->Write(recordPath);
    return true;
}

std::vector<CookJob> ListCookJobs(const std::string& contentFolder, const std::string& outputFolder)
{
    std::vector<CookJob> jobs;
    for (const std::string& file : ListFilesBelow(contentFolder))
        if (const std::optional<AssetKind> kind = FindAssetKind(file))
            jobs.emplace_back(JoinPath(contentFolder, file),
                              JoinPath(outputFolder, file).append(GetCookedExtension(*kind)),
                              JoinPath(outputFolder, ".cache"));
    std::ranges::sort(jobs, {}, &CookJob::output);
    return jobs;
}
}

Result<std::vector<std::string>> CookAsset(const CookJob& job)
{
    if (FindAssetKind(job.output))
        return BadInput("{}: this would overwrite a source; the cooked file should end in {}", job.output,
                        GetCookedExtension(FindAssetKind(job.source).value_or(AssetKind::Model)));
    CookedAsset cooked = LN_TRY(MakeCookedAsset(job.source));
    const CookRecord record{DescribeRecipe(job.source), std::move(cooked.inputs), {.hash = HashContent(cooked.bytes)}};
    LN_TRY(WriteOutput(job.output, cooked.bytes, record));
    if (!job.cacheFolder.empty())
        if (const Result<> added = CookCache(job.cacheFolder).Add(record, cooked.bytes); !added)
            cooked.warnings.push_back(Format("{} is not cached: {}", job.source, added.error().message));
    return std::move(cooked.warnings);
}

bool ReuseEarlierCook(const CookJob& job)
{
    if (IsOutputCurrent(job))
        return true;
    if (job.cacheFolder.empty() || FindAssetKind(job.output))
        return false;
    const std::optional<CookCache::Entry> cached =
        CookCache(job.cacheFolder).Find(job.source, DescribeRecipe(job.source));
    return cached && WriteOutput(job.output, cached->bytes, cached->record);
}

Result<std::vector<CookJob>> PrepareCook(const std::string& contentFolder, const std::string& outputFolder)
{
    if (IsFile(contentFolder))
        return BadInput("{}: this is a file, not a folder of content", contentFolder);
    std::vector<CookJob> jobs = ListCookJobs(contentFolder, outputFolder);
    for (const std::string& file : ListFilesBelow(outputFolder))
    {
        const std::string path = JoinPath(outputFolder, file);
        if (!RemoveCookedExtension(file) || std::ranges::binary_search(jobs, path, {}, &CookJob::output))
            continue;
        LN_TRY(RemovePath(path));
        LN_TRY(RemovePath(GetRecordPath(path)));
    }
    std::erase_if(jobs, ReuseEarlierCook);
    if (!jobs.empty())
        LN_TRY(CookCache(jobs.front().cacheFolder).Trim());
    return jobs;
}

Result<std::vector<std::string>> NoteNamedFiles(const std::string& contentFolder, const std::string& outputFolder)
{
    std::set<std::string> named;
    for (const CookJob& job : ListCookJobs(contentFolder, outputFolder))
        if (const auto record = IsModelSource(job.source) || FindAssetKind(job.source) == AssetKind::Shader
                                    ? CookRecord::Read(GetRecordPath(job.output))
                                    : std::nullopt)
            for (const ImportInput& input : std::span(record->inputs).subspan(1))
                named.insert(GetAbsolutePath(LocateNamedFile(job.source, input.name)));

    const std::string inside = GetAbsolutePath(contentFolder) + "/";
    std::string outside;
    for (const std::string& path : named)
        if (!path.starts_with(inside))
            outside += path + "\n";
    const std::string list = JoinPath(outputFolder, detail::ContentWatcher::OutsideFilesName);
    if (ReadFile(list, MaxSettingsFileSize).value_or("") != outside)
        LN_TRY(WriteFile(list, outside));
    return std::vector(std::from_range, named);
}
}
