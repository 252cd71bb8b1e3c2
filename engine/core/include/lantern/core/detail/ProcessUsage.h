#pragma once

#include <cstdint>

namespace lantern::os
{
struct ProcessUsage
{
    double cpuSeconds = 0; ///< Of all threads, so far.
    std::uint64_t residentBytes = 0;
};

/// Any thread.
[[nodiscard]] CORE_API ProcessUsage GetProcessUsage();
}
