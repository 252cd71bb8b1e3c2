#pragma once

#include "TestSupport.h"

#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/core/detail/Os.h>

namespace lantern::test
{
inline const std::string SourceFolder = LN_SOURCE_DIR;
inline const std::string ArenaFolder = SourceFolder + "/samples/arena";
inline const std::string ConfigSwitch = "--config=" LN_QUOTE(LN_CONFIGURATION);

/// Runs a program to its end with no display, and captures what it prints.
inline os::ProcessResult RunProgram(std::vector<std::string> arguments, std::string workingFolder = SourceFolder)
{
    using enum os::ProcessOptions::Stream;
    return Must(os::RunProcess({.arguments = std::move(arguments),
                                .environment = {{"DISPLAY", std::nullopt}, {"WAYLAND_DISPLAY", std::nullopt}},
                                .workingFolder = std::move(workingFolder),
                                .output = Capture,
                                .errors = Capture}));
}

inline os::ProcessResult RunLantern(std::vector<std::string> arguments, std::string workingFolder = SourceFolder)
{
    arguments.insert(arguments.begin(), SourceFolder + "/lantern");
    return RunProgram(std::move(arguments), std::move(workingFolder));
}

/// Matches a process that ended with that status, and said that on standard error.
MATCHER_P2(Exited, status, message, Format("exited with {} saying '{}'", status, message))
{
    *result_listener << "status " << arg.exitStatus << ", errors:\n" << arg.errors << "output:\n" << arg.output;
    return arg.exitStatus == status && arg.errors.contains(message);
}
}
