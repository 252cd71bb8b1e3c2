#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/BuildFiles.h>

namespace lantern
{
Result<std::string> FindCacheFolder(std::string_view name)
{
    for (const auto& [variable, below] :
         {std::pair("LANTERN_CACHE", ""), {"XDG_CACHE_HOME", "lantern/"}, {"HOME", ".cache/lantern/"}})
        if (const std::string folder = os::GetEnvironment(variable).value_or(""); !folder.empty())
            return GetAbsolutePath(JoinPath(folder, Format("{}{}", below, name)));
    return Failure("there is no folder for the cache; set LANTERN_CACHE");
}

Result<> WriteIfChanged(const std::string& path, std::string_view bytes)
{
    return ReadFile(path, SIZE_MAX) == bytes ? Result<>() : WriteFile(path, bytes);
}
}
