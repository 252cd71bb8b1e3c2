#pragma once

#include <string>
#include <string_view>
#include <vector>

/// How HTML and CSS files name other content.
namespace lantern::detail
{
inline constexpr std::size_t MaxDocumentSize = std::size_t{256} << 10U;

/// .html or .css, in any letter case.
[[nodiscard]] ASSETS_API bool IsDocument(std::string_view path);

/// The content path that `link` means in the file at `holder`: "../Art/A%20B.png" in /Game/UI/Menu.css is
/// "/Game/Art/A B.png".
[[nodiscard]] ASSETS_API std::string ResolveLink(std::string_view holder, std::string_view link);

struct DocumentLink
{
    std::string path;
    int line = 0;
};

/// Whatever in the text may name a file, resolved: each href, src, url() and quoted text with an extension.
[[nodiscard]] ASSETS_API std::vector<DocumentLink> FindDocumentLinks(std::string_view holder, std::string_view text);
}
