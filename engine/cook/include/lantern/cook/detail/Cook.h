#pragma once

#include <lantern/core/Result.h>

#include <string>
#include <vector>

/// Any thread. Every file is replaced in one step, so a cook that fails or is stopped leaves earlier outputs whole.
namespace lantern
{
struct CookJob
{
    std::string source; ///< A model, an image, a sound or a shader.
    std::string output;
    std::string cacheFolder; ///< Keeps results by the content of their inputs. Empty for none.
};

/// Imports the source and writes its cooked form, with a hidden record of its inputs beside it. Returns the warnings.
[[nodiscard]] COOK_API Result<std::vector<std::string>> CookAsset(const CookJob& job);

/// Whether the output now is what cooking would give: because it was already, or because the cache had it.
[[nodiscard]] COOK_API bool ReuseEarlierCook(const CookJob& job);

/// Removes the cooked files below `outputFolder` that have lost their source, reuses what can be reused, and lists,
/// by name, the sources below `contentFolder` that still need cooking. A folder that is not there holds none.
[[nodiscard]] COOK_API Result<std::vector<CookJob>> PrepareCook(const std::string& contentFolder,
                                                                const std::string& outputFolder);

/// The absolute paths of the files that the folder's cooked models name, sorted. Those outside the folder are also
/// noted for a running game to watch.
[[nodiscard]] COOK_API Result<std::vector<std::string>> NoteNamedFiles(const std::string& contentFolder,
                                                                       const std::string& outputFolder);
}
