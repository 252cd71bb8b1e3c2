#pragma once

#include <lantern/cook/detail/ImportModel.h>

namespace lantern
{
struct CookedAsset
{
    std::string bytes;
    std::vector<ImportInput> inputs;
    std::vector<std::string> warnings;
};

/// Makes the bytes of a source's cooked file.
[[nodiscard]] Result<CookedAsset> MakeCookedAsset(const std::string& source);

/// All that decides those bytes, apart from the content of the inputs.
[[nodiscard]] std::string DescribeRecipe(const std::string& source);
}
