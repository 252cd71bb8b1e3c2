#pragma once

#include <array>
#include <string_view>

namespace lantern::detail
{
/// The last few kilobytes of the log, oldest part first. Takes no lock, so that a signal handler can call it.
std::array<std::string_view, 2> GetLogTail();
}
