#include <lantern/assets/detail/DocumentLinks.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/DecodePercents.h>

#include <algorithm>

namespace lantern::detail
{
bool IsDocument(std::string_view path)
{
    return EqualsIgnoringCase(GetExtension(path), ".html") || EqualsIgnoringCase(GetExtension(path), ".css");
}

std::string ResolveLink(std::string_view holder, std::string_view link)
{
    std::string decoded = DecodePercents(Trim(link));
    std::ranges::replace(decoded, '\\', '/');
    std::string path = decoded.starts_with('/') ? "" : GetParentPath(holder);
    for (const std::string_view part : Split(decoded, '/'))
        if (part == "..")
            path.resize(path.contains('/') ? path.rfind('/') : 0);
        else if (!part.empty() && part != ".")
            path += Format("/{}", part);
    return path;
}

std::vector<DocumentLink> FindDocumentLinks(std::string_view holder, std::string_view text)
{
    constexpr std::size_t LongestLink = 512;
    std::vector<DocumentLink> links;
    int line = 1;
    for (std::size_t at = 0; at < text.size(); ++at)
    {
        line += text[at] == '\n';
        const std::size_t kind = std::string_view("\"'(=").find(text[at]);
        if (kind == std::string_view::npos)
            continue;
        constexpr std::string_view Ends[] = {"\"\n", "'\n", ")\n", " \t\n>"};
        const std::string_view rest = text.substr(at + 1, LongestLink);
        const std::string_view link = Trim(rest.substr(0, rest.find_first_of(Ends[kind])));
        if (!GetExtension(link).empty() && !link.starts_with('"') && !link.starts_with('\''))
            links.push_back({ResolveLink(holder, link), line});
    }
    return links;
}
}
