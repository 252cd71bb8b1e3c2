#pragma once

#include <lantern/core/FunctionRef.h>

#include <string_view>

namespace lantern::detail
{
/// Hands over the last few kilobytes of the log in parts. Takes no lock, so that a signal handler can call it.
void ReadLogTail(FunctionRef<void(std::string_view)> take);
}
