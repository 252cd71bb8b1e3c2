#include "Harness.h"

#include <lantern/core/detail/Os.h>

namespace lantern::bench
{
namespace
{
struct ProcessSamples
{
    Result<> Add(const std::vector<std::string>& command)
    {
        using enum os::ProcessOptions::Stream;
        const os::ProcessResult run =
            LN_TRY(os::RunProcess({.arguments = command, .output = Capture, .errors = Capture}));
        if (run.exitStatus != 0)
            return Failure("{} ended with status {}: {}", command.front(), run.exitStatus, run.errors);
        milliseconds.push_back(run.seconds * 1000);
        mebibytes.push_back(static_cast<double>(run.peakMemory) / (1 << 20));
        return {};
    }

    std::vector<double> milliseconds;
    std::vector<double> mebibytes;
};

Json MedianFigure(const std::vector<double>& samples)
{
    return samples.empty() ? Json() : Figure(Median(samples));
}
}

Result<Json> MeasureStartup()
{
    const BlankProject project;
    const std::vector<std::string> game{JoinPath(GetParentPath(os::GetExecutablePath()), "lantern-player"),
                                        project.GetPath(), "--headless", "--frames=1"};
    const std::optional<std::vector<std::string>> godotGame = GetGodotCommand("startup.gd");
    ProcessSamples own;
    ProcessSamples godot;
    for (int turn = 0; turn < 31; ++turn)
    {
        LN_TRY(own.Add(game));
        if (godotGame)
            LN_TRY(godot.Add(*godotGame));
    }

    Json figures = Json::Object();
    figures.Add("ms", MedianFigure(own.milliseconds));
    figures.Add("mib", MedianFigure(own.mebibytes));
    figures.Add("godot_ms", MedianFigure(godot.milliseconds));
    figures.Add("godot_mib", MedianFigure(godot.mebibytes));
    return figures;
}
}
