#pragma once

#include <lantern/core/detail/LockedFile.h>
#include <lantern/modules/detail/Package.h>

namespace lantern::cli
{
/// A package in the making. It grows beside its destination and takes that place in one step, so whatever happens
/// before then leaves an earlier package whole.
class PackageFolder
{
public:
    /// Refuses a destination that holds anything but an earlier package of that name, or that is being written.
    static Result<std::unique_ptr<PackageFolder>> Begin(const std::string& destination, const std::string& name);
    ~PackageFolder();

    [[nodiscard]] const std::string& GetPath() const { return fresh_; }
    [[nodiscard]] const std::string& GetDestination() const { return destination_; }
    [[nodiscard]] Result<> Copy(const std::string& from, std::string_view relative) const;
    /// Writes the manifest. Files that someone added to the earlier package stay, with a warning.
    [[nodiscard]] Result<> Finish(bool isServer) const;

private:
    std::string destination_;
    std::string name_;
    std::string workshop_;
    std::string fresh_;
    std::unique_ptr<os::LockedFile> lock_;
    std::optional<PackageManifest> earlier_;
};
}
