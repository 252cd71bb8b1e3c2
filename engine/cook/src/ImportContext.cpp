#include "src/ImportContext.h"

#include "src/Limits.h"
#include "src/NamedFiles.h"

#include <algorithm>

namespace lantern
{
Result<std::string> ImportContext::ReadNamedFile(std::string_view name)
{
    return name.empty() ? BadInput("the file's name is empty") : Read(name);
}

Result<std::string> ImportContext::Read(std::string_view name)
{
    const std::string path = LocateNamedFile(path_, name);
    ImportInput input{std::string(name)};
    Result<std::string> bytes = ReadInput(path, limits::SourceBytes, input);
    // A missing one too, so that the model is cooked again should it appear.
    if (!std::ranges::contains(result.inputs, name, &ImportInput::name))
        result.inputs.push_back(std::move(input));
    if (!name.empty() && !IsFile(path))
        return BadInput("{}: there is no such file", path);
    bytesRead_ += bytes ? bytes->size() : 0;
    if (bytesRead_ > limits::SourceBytes)
        return BadInput("{}: with this, the model's files pass the limit of {} bytes", path, limits::SourceBytes);
    return bytes;
}

void ImportContext::AddWarning(std::string warning)
{
    constexpr std::size_t MaxWarnings = 50;
    if (result.warnings.size() < MaxWarnings && !std::ranges::contains(result.warnings, warning))
        result.warnings.push_back(std::move(warning));
}
}
