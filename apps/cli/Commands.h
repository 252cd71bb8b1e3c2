#pragma once

#include <lantern/core/Result.h>

#include <span>
#include <string>

namespace lantern::cli
{
/// The arguments after the command's name. A command that ends by becoming another program returns only on error.
using Arguments = std::span<const std::string>;

Result<> Run(Arguments arguments);
Result<> Serve(Arguments arguments);
Result<> Edit(Arguments arguments);
Result<> New(Arguments arguments);
Result<> NewPlugin(Arguments arguments);
Result<> Build(Arguments arguments);
Result<> Test(Arguments arguments);
Result<> Package(Arguments arguments);
Result<> Symbolize(Arguments arguments);
Result<> Install(Arguments arguments);
Result<> View(Arguments arguments);
Result<> Explain(Arguments arguments);
Result<> Inspect(Arguments arguments);
Result<> Bench(Arguments arguments);
Result<> Lint(Arguments arguments);
}
