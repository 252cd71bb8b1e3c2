#include "src/NamedFiles.h"

#include <lantern/core/Text.h>

#include <xxhash.h>

#include <algorithm>

namespace lantern
{
namespace
{
std::string MatchLetterCase(const std::string& folder, std::string_view relative)
{
    std::string path = folder;
    for (std::string_view part : Split(relative, '/'))
    {
        const std::vector<std::string> names = ListFolder(path);
        const auto match =
            std::ranges::find_if(names, [&](const auto& name) { return EqualsIgnoringCase(name, part); });
        path = JoinPath(path, match == names.end() || std::ranges::contains(names, part) ? part : *match);
    }
    return path;
}
}

std::string LocateNamedFile(const std::string& source, std::string_view name)
{
    if (name.empty())
        return source;
    std::string relative(name);
    std::ranges::replace(relative, '\\', '/');
    const std::string folder = GetParentPath(source);
    std::string asNamed = JoinPath(folder, relative);
    if (!IsFile(asNamed))
        for (const std::string_view guess : {std::string_view(relative), GetFileName(relative)})
            if (std::string path = MatchLetterCase(folder, guess); IsFile(path))
                return path;
    return asNamed;
}

std::string HashContent(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return Format("{:016x}{:016x}", hash.high64, hash.low64);
}

Result<std::string> ReadInput(const std::string& path, std::size_t maxSize, ImportInput& input)
{
    // Taken first, so that a change during the read shows as a change.
    input.stamp = DescribeStamp(path);
    std::string bytes = LN_TRY(ReadFile(path, maxSize));
    input.hash = HashContent(bytes);
    return bytes;
}

std::string DescribeStamp(const std::string& path)
{
    if (!IsFile(path))
        return {};
    const FileStamp stamp = GetFileStamp(path).value_or({});
    return Format("{}: {} bytes at {}", GetFileName(path), stamp.size, stamp.modifiedNanoseconds);
}
}
