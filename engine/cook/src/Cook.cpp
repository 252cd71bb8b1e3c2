#include <lantern/assets/CookedModel.h>
#include <lantern/cook/Cook.h>
#include <lantern/cook/ImportModel.h>
#include <lantern/core/Json.h>

#include <algorithm>

namespace lantern
{
namespace
{
/// Raise it whenever the same source would now cook to other bytes.
constexpr int CookerVersion = 2;

std::string GetRecordPath(const std::string& output)
{
    return JoinPath(GetParentPath(output), Format(".{}.inputs", GetFileName(output)));
}

std::string DescribeStamp(const std::optional<FileStamp>& stamp)
{
    return stamp ? Format("{} bytes at {}", stamp->size, stamp->modifiedNanoseconds) : "missing";
}

std::string DescribeFileNow(const std::string& path)
{
    return DescribeStamp(IsFile(path) ? std::optional(GetFileStamp(path).value_or({})) : std::nullopt);
}

std::string MakeRecord(const std::string& source, const std::string& output, Json inputs)
{
    Json record = Json::Object();
    record.Add("FormatVersion", 1);
    record.Add("CookerVersion", CookerVersion);
    record.Add("ModelVersion", CookedModelVersion);
    record.Add("Source", GetAbsolutePath(source));
    record.Add("Output", DescribeFileNow(output));
    record.Add("Inputs", std::move(inputs));
    return record.ToText();
}
}

Result<std::vector<std::string>> CookModel(const std::string& source, const std::string& output)
{
    if (IsModelSource(output))
        return BadInput("{}: this would overwrite a source model; a cooked one ends in {}", output,
                        CookedModelExtension);
    ImportedModel imported = LN_TRY(ImportModel(source));
    const std::string bytes = WriteCookedModel(imported.model);
    if (bytes.size() > MaxCookedModelSize)
        return BadInput("{}: cooked, it is larger than the limit of {} bytes", source, MaxCookedModelSize);
    LN_TRY(WriteFile(output, bytes));

    Json inputs = Json::Object();
    for (const ImportInput& input : imported.inputs)
        inputs.Add(input.path, DescribeStamp(input.stamp));
    LN_TRY(WriteFile(GetRecordPath(output), MakeRecord(source, output, std::move(inputs))));
    return std::move(imported.warnings);
}

bool IsCookedModelCurrent(const std::string& source, const std::string& output)
{
    const Result<std::string> text = ReadFile(GetRecordPath(output), MaxSettingsFileSize);
    const Json record = text ? Json::Parse(*text, "").value_or({}) : Json();
    const Json* recordedInputs = record.Find("Inputs");
    if (!recordedInputs)
        return false;
    Json inputs = Json::Object();
    for (const Json& input : recordedInputs->GetItems())
        inputs.Add(input.GetKey(), DescribeFileNow(input.GetKey()));
    return MakeRecord(source, output, std::move(inputs)) == *text;
}

Result<std::vector<CookJob>> PrepareCook(const std::string& contentFolder, const std::string& outputFolder)
{
    if (IsFile(contentFolder))
        return BadInput("{}: this is a file, not a folder of content", contentFolder);
    std::vector<std::string> sources = ListFilesBelow(contentFolder);
    std::erase_if(sources, [](const std::string& file) { return !IsModelSource(file); });
    std::ranges::sort(sources);

    for (const std::string& cooked : ListFilesBelow(outputFolder))
    {
        if (!cooked.ends_with(CookedModelExtension) ||
            std::ranges::binary_search(sources, cooked.substr(0, cooked.size() - CookedModelExtension.size())))
            continue;
        const std::string stale = JoinPath(outputFolder, cooked);
        LN_TRY(RemovePath(stale));
        LN_TRY(RemovePath(GetRecordPath(stale)));
    }

    std::vector<CookJob> jobs;
    for (const std::string& source : sources)
    {
        CookJob job{JoinPath(contentFolder, source), JoinPath(outputFolder, source).append(CookedModelExtension)};
        if (!IsCookedModelCurrent(job.source, job.output))
            jobs.push_back(std::move(job));
    }
    return jobs;
}
}
