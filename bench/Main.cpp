#include "Harness.h"

#include <lantern/core/CommandLine.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <cstdio>

namespace lantern::bench
{
namespace
{
struct Benchmark
{
    std::string_view name;
    std::function<Result<Json>()> measure;
};

// Startup comes first: a child's peak memory is never reported as less than this process holds.
std::vector<Benchmark> ListBenchmarks(std::int64_t cubeCount)
{
    return {
        {"startup", MeasureStartup},
        {"tick", MeasureTick},
        {"spawn", MeasureSpawn},
        {"plugins", MeasurePlugins},
        {"physics", MeasurePhysics},
        {"collect", MeasureCollect},
        {"load", MeasureLoad},
        {"replication", MeasureReplication},
        {"character", MeasureCharacter},
        {"pak", MeasurePak},
        {"script", MeasureScript},
        {"editor", MeasureEditor},
        {"render", [=] { return MeasureRender(cubeCount); }},
    };
}

Result<> Run(std::span<const std::string> arguments)
{
    const CommandLine line =
        LN_TRY(CommandLine::Parse(arguments, std::array{Switch{"json", "", "Print one object"},
                                                        Switch{"count", "N", "How many cubes render draws"}}));
    const std::vector<Benchmark> benchmarks =
        ListBenchmarks(LN_TRY(line.FindInteger("count", 100, 4'000'000)).value_or(1'000'000));
    const std::vector<std::string>& asked = line.GetPositional();
    std::vector<std::string> names;
    names.reserve(benchmarks.size());
    for (const Benchmark& benchmark : benchmarks)
        names.emplace_back(benchmark.name);
    if (asked.size() > 1 || (asked.size() == 1 && !std::ranges::contains(names, ToLower(asked[0]))))
        return BadInput("there is no benchmark '{}'; name one of {}, or none for all", Join(asked, " "),
                        Join(names, ", "));

    SetTerminalLogLevel(LogLevel::Warning);
    Json all = Json::Object();
    for (const Benchmark& benchmark : benchmarks)
    {
        if (!asked.empty() && !EqualsIgnoringCase(asked[0], benchmark.name))
            continue;
        std::fputs(Format("Measuring {}\n", benchmark.name).c_str(), stderr);
        const Json& figures = all.Add(std::string(benchmark.name), LN_TRY(benchmark.measure()));
        for (const Json& figure : line.Has("json") ? std::span<const Json>() : figures.GetItems())
            std::fputs(Format("{:<8} {:<22} {}", benchmark.name, figure.GetKey(), figure.ToText()).c_str(), stdout);
    }
    if (line.Has("json"))
        std::fputs((asked.empty() ? all : all.GetItems().front()).ToText().c_str(), stdout);
    return {};
}
}
}

int main(int count, char** arguments)
{
    const lantern::Result<> result = lantern::bench::Run(std::vector<std::string>(arguments + 1, arguments + count));
    if (result)
        return 0;
    lantern::LogError("{}", result.error().message);
    return static_cast<int>(result.error().kind);
}
