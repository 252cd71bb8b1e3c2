#include "src/ImportContext.h"

#include "src/Limits.h"

#include <lantern/core/Text.h>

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

Result<std::string> ImportContext::ReadNamedFile(std::string_view name)
{
    std::string relative(name);
    std::ranges::replace(relative, '\\', '/');
    const std::string folder = GetParentPath(path_);
    const std::string asNamed = JoinPath(folder, relative);
    if (IsFile(asNamed))
        return Read(asNamed);

    // Should a file appear at a place that was tried, the model is cooked again.
    NoteInput(asNamed);
    for (const std::string_view guess : {std::string_view(relative), GetFileName(relative)})
    {
        const std::string path = MatchLetterCase(folder, guess);
        if (IsFile(path))
            return Read(path);
        NoteInput(path);
    }
    return BadInput("{}: there is no such file", asNamed);
}

Result<std::string> ImportContext::Read(const std::string& path)
{
    NoteInput(path);
    std::string bytes = LN_TRY(ReadFile(path, limits::SourceBytes));
    bytesRead_ += bytes.size();
    if (bytesRead_ > limits::SourceBytes)
        return BadInput("{}: with this, the model's files pass the limit of {} bytes", path, limits::SourceBytes);
    return bytes;
}

void ImportContext::NoteInput(const std::string& path)
{
    // Not tidied, since "link/.." is not the folder that holds the link.
    std::string absolute = JoinPath(GetAbsolutePath("."), path);
    if (std::ranges::contains(result.inputs, absolute, &ImportInput::path))
        return;
    result.inputs.push_back({std::move(absolute)});
    if (IsFile(path))
        result.inputs.back().stamp = GetFileStamp(path).value_or({});
}

void ImportContext::AddWarning(std::string warning)
{
    constexpr std::size_t MaxWarnings = 50;
    if (result.warnings.size() < MaxWarnings && !std::ranges::contains(result.warnings, warning))
        result.warnings.push_back(std::move(warning));
}
}
