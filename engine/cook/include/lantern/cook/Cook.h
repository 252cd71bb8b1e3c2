#pragma once

#include <lantern/core/Result.h>

#include <string>
#include <vector>

namespace lantern
{
/// Imports a model and writes its cooked form in one step, with a hidden record of its inputs beside it.
/// Returns the import's warnings. A failure leaves an earlier output as it was. Any thread.
[[nodiscard]] COOK_API Result<std::vector<std::string>> CookModel(const std::string& source, const std::string& output);

/// Whether this version of the cooker made `output` from `source`, and no file involved has changed since.
[[nodiscard]] COOK_API bool IsCookedModelCurrent(const std::string& source, const std::string& output);

struct CookJob
{
    std::string source;
    std::string output;
};

/// Removes the cooked models below `outputFolder` that have lost their source, and lists, by name, the models below
/// `contentFolder` that need cooking. A content folder that is not there holds no models.
[[nodiscard]] COOK_API Result<std::vector<CookJob>> PrepareCook(const std::string& contentFolder,
                                                                const std::string& outputFolder);
}
