#pragma once

#include <lantern/core/Result.h>

namespace lantern::cli
{
/// The stacks of a crash or hang report, with the functions and lines that `symbolsFolder` has for its build.
Result<std::string> SymbolizeReport(const std::string& file, const std::string& symbolsFolder);
}
