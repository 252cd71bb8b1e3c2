#pragma once

#include <string>

namespace lantern::detail
{
/// Writes every other thread's stack into the crash folder, and returns the report's path, or nothing if it cannot.
std::string WriteHangReport(double silentSeconds);
}
