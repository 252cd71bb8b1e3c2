#include "Inspect.h"

#include <lantern/cook/Cook.h>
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
                                   "       lantern-cooker cook-file FILE OUT_FILE\n"
                                   "       lantern-cooker inspect FILE [--json]\n";

constexpr Switch Switches[] = {
    {"json", "", "Print one JSON object"},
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

/// Runs a command in a child, so that a model that crashes the libraries is still reported by name.
os::ProcessResult RunApart(const std::string& model, std::vector<std::string> arguments)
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
            "error: {}: {} (signal {})\n", model,
            isFault ? "it is malformed in a way that the importer cannot read" : "the import was stopped", signal);
    }
    return *std::move(child);
}

int CookFolder(const std::string& contentFolder, const std::string& outputFolder)
{
    const Result<std::vector<CookJob>> jobs = PrepareCook(contentFolder, outputFolder);
    if (!jobs)
        return Report(jobs.error());
    if (jobs->empty())
        return 0;

    std::mutex mutex;
    std::size_t finished = 0;
    int status = 0;
    TaskPool pool(std::min(TaskPool::GetDefaultWorkerCount(), static_cast<int>(jobs->size()) - 1));
    pool.ParallelFor(jobs->size(), 1, [&](std::size_t index, std::size_t /*end*/) {
        const CookJob& job = (*jobs)[index];
        const os::ProcessResult child = RunApart(job.source, {"cook-file", job.source, job.output});
        const std::scoped_lock lock(mutex);
        Print(stderr, Format("[{}/{}] Cooking {}\n{}", ++finished, jobs->size(), job.source, child.errors));
        status = std::max(status, child.exitStatus);
    });
    return status;
}

int CookFile(const std::string& source, const std::string& output)
{
    const Result<std::vector<std::string>> warnings = CookModel(source, output);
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
    if (line->Has("in-process"))
        return isInspect ? Inspect(words[1], line->Has("json")) : CookFile(words[1], words[2]);
    if (!isInspect && IsCookedModelCurrent(words[1], words[2]))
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
