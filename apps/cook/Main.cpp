#include "Inspect.h"
#include "Progress.h"

#include <lantern/assets/detail/AssetKind.h>
#include <lantern/cook/detail/Cook.h>
#include <lantern/core/CommandLine.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <mutex>

namespace lantern
{
namespace
{
constexpr std::string_view Usage = "usage: lantern-cooker cook CONTENT_DIR OUT_DIR\n"
                                   "       lantern-cooker cook-file FILE OUT_FILE [--cache DIR]\n"
                                   "       lantern-cooker inspect FILE [--json]\n";

constexpr Switch Switches[] = {
    {"json", "", "Print one JSON object"},
    {"cache", "DIR", "Keep the result in this folder too, by the content of its inputs"},
    {"in-process", "", "Import here and not in a child process, as for a debugger"},
    {"help", "", "Print this"},
};

void Print(std::FILE* stream, std::string_view text)
{
    fmt::print(stream, "{}", text);
}

int Report(const Error& error)
{
    Print(stderr, Format("error: {}\n", error.message));
    return std::to_underlying(error.kind);
}

void PrintWarnings(std::span<const std::string> warnings)
{
    for (const std::string& warning : warnings)
        Print(stderr, Format("warning: {}\n", warning));
}

/// Runs a command in a child, so that a file that crashes the libraries is still reported by name.
os::ProcessResult RunApart(const std::string& source, std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(), {os::GetExecutablePath(), "--in-process"});
    Result<os::ProcessResult> child =
        os::RunProcess({.arguments = std::move(arguments), .errors = os::ProcessOptions::Stream::Capture});
    if (!child)
        return {.exitStatus = 1, .errors = Format("error: {}\n", child.error().message)};
    if (const int signal = child->exitStatus - 128; signal > 0)
    {
        const bool isFault = signal == SIGSEGV || signal == SIGABRT || signal == SIGFPE || signal == SIGILL;
        child->exitStatus = std::to_underlying(isFault ? ErrorKind::BadInput : ErrorKind::Failure);
        child->errors += Format(
            "error: {}: {} (signal {})\n", source,
            isFault ? "it is malformed in a way that the importer cannot read" : "the import was stopped", signal);
    }
    return *std::move(child);
}

int CookFolder(const std::string& contentFolder, const std::string& outputFolder)
{
    Result<std::vector<CookJob>> jobs = PrepareCook(contentFolder, outputFolder);
    if (!jobs)
        return Report(jobs.error());

    std::mutex mutex;
    int status = 0;
    Progress progress(jobs->size());
    const auto cook = [&](std::span<const CookJob> batch, std::span<const std::string> namedByModels) {
        if (batch.empty())
            return;
        TaskPool pool(std::min(TaskPool::GetDefaultWorkerCount(), static_cast<int>(batch.size()) - 1));
        pool.ParallelFor(batch.size(), 1, [&](std::size_t index, std::size_t /*end*/) {
            const CookJob& job = batch[index];
            os::ProcessResult child =
                RunApart(job.source, {"cook-file", job.source, job.output, "--cache=" + job.cacheFolder});
            // A model has warned of this damaged image already, and does without it.
            if (child.exitStatus == std::to_underlying(ErrorKind::BadInput) &&
                std::ranges::binary_search(namedByModels, GetAbsolutePath(job.source)))
                child = {};
            progress.Advance(job.source, child.errors);
            const std::scoped_lock lock(mutex);
            status = std::max(status, child.exitStatus);
        });
    };
    const auto images = std::ranges::stable_partition(
        *jobs, [](const CookJob& job) { return FindAssetKind(job.source) != AssetKind::Texture; });
    cook({jobs->begin(), images.begin()}, {});
    const Result<std::vector<std::string>> named = NoteNamedFiles(contentFolder, outputFolder);
    cook(images, named.value_or({}));
    return named ? status : Report(named.error());
}

int CookFile(const CookJob& job)
{
    const Result<std::vector<std::string>> warnings = CookAsset(job);
    if (!warnings)
        return Report(warnings.error());
    PrintWarnings(*warnings);
    return 0;
}

int Inspect(const std::string& source, bool asJson)
{
    const Result<ImportedModel> imported = ImportModel(source);
    if (!imported)
        return Report(imported.error());
    PrintWarnings(imported->warnings);
    Print(stdout, asJson ? DescribeAsJson(*imported) : DescribeAsText(*imported));
    return 0;
}

int Run(const std::vector<std::string>& arguments)
{
    const Result<CommandLine> line = CommandLine::Parse(arguments, Switches);
    if (!line)
        return Report(line.error());
    const std::vector<std::string>& words = line->GetPositional();
    if (words.size() == 3 && words[0] == "cook")
        return CookFolder(words[1], words[2]);

    const bool isInspect = words.size() == 2 && words[0] == "inspect";
    if (!isInspect && (words.size() != 3 || words[0] != "cook-file"))
    {
        Print(line->Has("help") ? stdout : stderr, Format("{}\n{}", Usage, CommandLine::DescribeSwitches(Switches)));
        return line->Has("help") ? 0 : std::to_underlying(ErrorKind::BadInput);
    }
    const CookJob job{words[1], words.back(), line->Find("cache").value_or("")};
    if (line->Has("in-process"))
        return isInspect ? Inspect(words[1], line->Has("json")) : CookFile(job);
    if (!isInspect && ReuseEarlierCook(job))
        return 0;
    const os::ProcessResult child = RunApart(words[1], arguments);
    Print(stderr, child.errors);
    return child.exitStatus;
}
}
}

int main(int argc, char** argv)
{
    return lantern::Run({argv + 1, argv + argc});
}
