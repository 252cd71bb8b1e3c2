#pragma once

#include <lantern/core/Console.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/engine/detail/LoadingVariables.h>

namespace lantern
{
/// The origin of a config entry that came from the command line.
inline constexpr std::string_view SetSwitch = "--set";
}

namespace lantern::variables
{
inline constexpr ConsoleVariable<bool> LogJson{"Log.Json", false, "Write each line on standard error as a JSON object"};
inline constexpr ConsoleVariable<int> MaxFps{"Core.MaxFPS", 165, "The most frames a second; 0 is no limit", 0, 100000};
inline constexpr ConsoleVariable<float> HangSeconds{"Core.HangSeconds", detail::Watchdog::DefaultSeconds,
                                                    "A frame this long is reported as a hang; 0 is never", 0, 86400};
inline constexpr ConsoleVariable<float> CollectBudgetMs{
    "Collect.BudgetMs", 1, "The most of a frame that garbage collection may take", 0.01F, 1000};
inline constexpr ConsoleVariable<float> CollectIntervalSeconds{
    "Collect.IntervalSeconds", 10, "The longest time between two garbage collections", 0, 86400};
inline constexpr ConsoleVariable<int> CrashRecordingMegabytes{
    "Record.CrashMegabytes", 256, "The most disk that the recording for a crash report may take; 0 is no recording", 0,
    1024};
inline constexpr ConsoleVariable<int> ServerTickRate{"Server.TickRate", 60, "A dedicated server's frames a second", 1,
                                                     1000};
inline constexpr ConsoleVariable<bool> PhysicsInFrame{
    "Physics.InFrame", false, "Step physics between PrePhysics and PostPhysics, and not one frame behind"};
inline constexpr ConsoleVariable<std::string_view> FailBootStep{"Debug.FailBootStep", "",
                                                                "With --set, makes that boot step fail"};
}
