#pragma once

#include "src/content/ContentIndex.h"

/// Changes to the files of the content. None replaces a file that is there.
namespace lantern::editor
{
/// Fails for an input context in a folder from which the engine reads none.
[[nodiscard]] Result<> CheckIsReadThere(const std::string& path);
/// The place on disk for a new file or folder. Fails as above, or if that is taken, also in another letter case.
[[nodiscard]] EDITOR_API Result<std::string> FindFreePlace(const ContentIndex& content, const std::string& path);

/// Copies a file into a folder of the content, and gives its path there. A model that names other files gets a folder
/// of its own, with them.
[[nodiscard]] EDITOR_API Result<std::string> ImportFile(const ContentIndex& content, const std::string& source,
                                                        const std::string& folder);

/// Moves a file or folder, and mends what names it in the content's JSON, HTML and CSS and in the project's file and
/// config. A Blueprint keeps its old name as a former one. After an error all is as it was.
[[nodiscard]] EDITOR_API Result<> MoveContent(const ContentIndex& content, const std::string& projectFile,
                                              const std::string& from, const std::string& to);
/// The project's C++ and C# files that hold what was moved by its old path or name, which no move mends.
[[nodiscard]] std::vector<std::string> FindInSources(const std::string& projectFolder, const std::string& from,
                                                     const std::string& to);
/// The files that a .gltf or .obj names, relative to its folder. Empty for any other.
[[nodiscard]] std::vector<std::string> ListCompanions(const std::string& file);
}
