#include <lantern/core/Files.h>

namespace lantern
{
std::string JoinPath(std::string_view folder, std::string_view relative)
{
    if (folder.empty() || relative.starts_with('/'))
        return std::string(relative);
    std::string path(folder);
    if (!path.ends_with('/') && !relative.empty())
        path += '/';
    return path.append(relative);
}

std::string GetParentPath(std::string_view path)
{
    const std::size_t slash = path.rfind('/');
    if (slash == std::string_view::npos)
        return ".";
    return std::string(path.substr(0, slash == 0 ? 1 : slash));
}

std::string_view GetFileName(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

std::string_view GetExtension(std::string_view path)
{
    const std::string_view name = GetFileName(path);
    const std::size_t dot = name.rfind('.');
    return dot == std::string_view::npos || dot == 0 ? std::string_view() : name.substr(dot);
}

std::string_view GetStem(std::string_view path)
{
    const std::string_view name = GetFileName(path);
    return name.substr(0, name.size() - GetExtension(name).size());
}
}
