#include "package/PackageFolder.h"

#include <lantern/assets/detail/Pak.h>
#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>
#include <filesystem>

namespace lantern::cli
{
namespace
{
/// Hidden ones too, and links as themselves.
std::vector<std::string> ListEverythingBelow(const std::string& folder)
{
    std::vector<std::string> paths;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        if (entry->is_symlink(error) || !entry->is_directory(error))
            paths.push_back(entry->path().lexically_relative(folder));
    return paths;
}
}

Result<std::unique_ptr<PackageFolder>> PackageFolder::Begin(const std::string& destination, const std::string& name)
{
    auto folder = std::make_unique<PackageFolder>();
    std::error_code error;
    // It is the folder that a link leads to which is replaced.
    const std::string real = std::filesystem::weakly_canonical(GetAbsolutePath(destination), error);
    if (error || IsFile(real))
        return BadInput("{}: {}", destination, error ? error.message() : "this is a file, and a package is a folder");
    folder->destination_ = real;
    folder->name_ = name;
    folder->earlier_ = LN_TRY(PackageManifest::Read(real, name));
    if (!folder->earlier_ && !ListEverythingBelow(real).empty())
        return BadInput("{}: this folder holds files, and is no package of {}; name a new or empty one", destination,
                        name);

    const std::string workshop = JoinPath(GetParentPath(real), Format(".{}.partial", GetFileName(real)));
    LN_TRY(CreateFolders(workshop));
    folder->lock_ = LN_TRY(os::LockedFile::TryOpen(JoinPath(workshop, "Lock")));
    if (!folder->lock_)
        return Failure("{}: another command is writing this package", destination);
    folder->workshop_ = workshop;
    folder->fresh_ = JoinPath(workshop, "Package");
    LN_TRY(RemovePath(folder->fresh_));
    LN_TRY(CreateFolders(folder->fresh_));
    return folder;
}

PackageFolder::~PackageFolder()
{
    if (!workshop_.empty())
        std::ignore = RemovePath(workshop_);
}

Result<> PackageFolder::Copy(const std::string& from, std::string_view relative) const
{
    const std::string to = JoinPath(fresh_, relative);
    LN_TRY(CreateFolders(GetParentPath(to)));
    std::error_code error;
    std::filesystem::copy_file(from, to, error);
    if (error)
        return Failure("{}: cannot copy it to {}: {}", from, to, error.message());
    return {};
}

Result<> PackageFolder::Finish(bool isServer) const
{
    const PackageManifest manifest{fresh_, name_, isServer, ListFilesBelow(fresh_)};
    LN_TRY(manifest.Write());
    std::vector<std::string> added = ListEverythingBelow(destination_);
    std::erase_if(added, [&](const std::string& file) {
        return (earlier_ && std::ranges::contains(earlier_->files, file)) || IsFile(JoinPath(fresh_, file));
    });
    for (const std::string& file : added)
    {
        // It patches the pak that is being replaced, and the game would refuse to start with it.
        const bool isPatch = detail::PakStack::IsPatch(file, name_);
        LN_TRY(os::ShareFile(JoinPath(destination_, file), JoinPath(fresh_, file) + (isPatch ? ".old" : "")));
    }
    if (!added.empty())
        LogWarning("{} keeps {} files that packaging did not write, such as {}", destination_, added.size(),
                   added.front());
    if (std::error_code ignored; IsFolder(destination_))
        std::filesystem::permissions(fresh_, std::filesystem::status(destination_, ignored).permissions(), ignored);
    return os::ExchangeFolders(fresh_, destination_);
}
}
