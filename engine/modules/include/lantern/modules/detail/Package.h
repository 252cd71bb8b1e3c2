#pragma once

#include <lantern/core/Result.h>

#include <optional>
#include <string>
#include <vector>

namespace lantern
{
/// The .lpackage file, which makes the folder that holds it a package.
struct MODULES_API PackageManifest
{
    static constexpr std::string_view Extension = ".lpackage";

    /// Nothing if the folder has no such file for an executable of that name.
    [[nodiscard]] static Result<std::optional<PackageManifest>> Read(const std::string& folder,
                                                                     const std::string& name);
    /// That of the running program, if it is a package's.
    [[nodiscard]] static Result<std::optional<PackageManifest>> FindOwn();
    [[nodiscard]] Result<> Write() const;

    std::string folder;
    std::string name; ///< Of the executable and the paks.
    bool isServer = false;
    std::vector<std::string> files; ///< All that packaging wrote, relative to the folder.
};
}
