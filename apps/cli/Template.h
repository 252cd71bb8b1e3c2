#pragma once

#include <lantern/core/Result.h>

#include <array>
#include <map>
#include <string>

namespace lantern::cli
{
/// Texts by their path within a folder.
using FileSet = std::map<std::string, std::string>;

/// Each is a folder of templates/, and adds to the files of templates/project.
inline constexpr std::array<std::string_view, 2> ProjectTemplates{"blank", "third-person"};

/// A template's files, for a project or a plugin of that name.
[[nodiscard]] Result<FileSet> FillProjectTemplate(const std::string& engineRoot, std::string_view kind,
                                                  const std::string& name);
[[nodiscard]] Result<FileSet> FillPluginTemplate(const std::string& engineRoot, const std::string& name);

/// Writes them all or none, and replaces nothing. The folder may exist, and hold other files.
[[nodiscard]] Result<> CreateFiles(const std::string& folder, const FileSet& files);
}
