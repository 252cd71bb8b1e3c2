#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/ProcessUsage.h>

#include <ctime>

#include <unistd.h>

namespace lantern::os
{
ProcessUsage GetProcessUsage()
{
    timespec spent{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &spent);
    const std::string sizes = ReadFile("/proc/self/statm", MaxSettingsFileSize).value_or("");
    const std::vector<std::string_view> pages = Split(sizes, ' ');
    const std::int64_t resident = pages.size() > 1 ? ParseInteger(pages[1]).value_or(0) : 0;
    return {static_cast<double>(spent.tv_sec) + static_cast<double>(spent.tv_nsec) * 1e-9,
            static_cast<std::uint64_t>(resident * sysconf(_SC_PAGESIZE))};
}
}
