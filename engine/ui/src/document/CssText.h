#pragma once

#include "src/document/StyleSheet.h"

/// Finding one's way in CSS, where a delimiter inside quotes or brackets is none.
namespace lantern::ui
{
/// The first of `delimiters` that stands outside quotes and brackets, or the text's length.
[[nodiscard]] std::size_t FindDelimiter(std::string_view css, std::string_view delimiters);
/// Trimmed, and without the empty ones.
[[nodiscard]] std::vector<std::string_view> SplitCss(std::string_view css, std::string_view delimiters);
/// Comments and no-break spaces become blanks, and lines keep their numbers. Fails unless quotes and brackets pair up.
[[nodiscard]] Result<std::string> RemoveComments(std::string_view css, const StyleSource& source);
/// The path in url(a), url("a") or "a".
[[nodiscard]] std::string_view Unquote(std::string_view value);
/// Multiplies each length in px, and rounds it to whole pixels, of which a line keeps at least one.
[[nodiscard]] std::string ScalePixels(std::string_view css, float scale);

struct Declaration
{
    std::string name;
    std::string_view value;
    int line = 0;
};
/// `css` has no comments.
[[nodiscard]] Result<std::vector<Declaration>> SplitDeclarations(std::string_view css, const StyleSource& source);
}
