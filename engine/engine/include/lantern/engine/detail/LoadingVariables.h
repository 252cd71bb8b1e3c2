#pragma once

#include <lantern/core/Console.h>

namespace lantern::variables
{
inline constexpr ConsoleVariable<bool> WaitForLoading{
    "Streaming.Wait", false, "Wait for background loading, so that it takes the same frames in every run"};
inline constexpr ConsoleVariable<std::string_view> ReloadWith{
    "Content.ReloadWith", "", "At start: the cooker with which changed content is reloaded; empty reloads nothing"};
}
