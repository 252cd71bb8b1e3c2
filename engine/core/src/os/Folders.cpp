#include "src/os/Descriptor.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>

#include <array>
#include <cstdio>
#include <filesystem>

#include <fcntl.h>
#include <pwd.h>

namespace lantern::os
{
Result<> ExchangeFolders(const std::string& fresh, const std::string& path)
{
    for (const std::string& file : ListFilesBelow(fresh))
        if (const Descriptor each(open(JoinPath(fresh, file).c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)); each)
            fdatasync(each.Get());
    if (!IsFolder(path))
        return MovePath(fresh, path);
    if (renameat2(AT_FDCWD, fresh.c_str(), AT_FDCWD, path.c_str(), RENAME_EXCHANGE) == 0)
        return {};
    if (errno != EINVAL && errno != ENOSYS)
        return Failure("{}: cannot replace it: {}", path, DescribeError());
    const std::string aside = path + ".previous";
    LN_TRY(MovePath(path, aside));
    LN_TRY(MovePath(fresh, path));
    return MovePath(aside, fresh);
}

Result<> ShareFile(const std::string& from, const std::string& to)
{
    LN_TRY(CreateFolders(GetParentPath(to)));
    std::error_code error;
    if (link(from.c_str(), to.c_str()) != 0 && !std::filesystem::copy_file(from, to, error))
        return Failure("{}: cannot copy it to {}: {}", from, to, error.message());
    return {};
}

std::optional<std::string> GetUserDataFolder()
{
    if (std::optional<std::string> chosen = GetEnvironment("XDG_DATA_HOME"); chosen && chosen->starts_with('/'))
        return chosen;
    std::string home = GetEnvironment("HOME").value_or("");
    std::array<char, 16384> texts{};
    passwd user{};
    passwd* found = nullptr;
    if (!home.starts_with('/') && getpwuid_r(getuid(), &user, texts.data(), texts.size(), &found) == 0 && found)
        home = user.pw_dir;
    return home.starts_with('/') ? std::optional(JoinPath(home, ".local/share")) : std::nullopt;
}
}
