#pragma once

#include <lantern/core/Result.h>

#include <string>
#include <vector>

namespace lantern
{
class FileSystem;
}

namespace lantern::ui
{
/// Where some CSS comes from.
struct StyleSource
{
    std::string path;
    std::string file; ///< For messages. Empty keeps warnings quiet.
    int line = 1;
};

/// A document's CSS, checked and put in the form that the layout takes: links are content paths, and what litehtml
/// lacks has become properties that the adapter reads. Broken syntax is an error, and what is not supported a warning.
class StyleSheet
{
public:
    struct FontFace
    {
        std::string family;
        std::string path;
        int weight = 400;
        bool isItalic = false;
        std::string origin; ///< "file:line"
    };

    [[nodiscard]] Result<> AddFile(const FileSystem& files, std::string_view link, const StyleSource& from);
    [[nodiscard]] Result<> AddText(const FileSystem& files, std::string_view css, const StyleSource& source);

    std::string text;
    std::vector<FontFace> fontFaces;
    std::vector<std::string> paths; ///< Of the files that were read.

private:
    Result<> AddRules(const FileSystem& files, std::string_view css, StyleSource source, bool isInMedia);
    Result<> AddBlock(const FileSystem& files, std::string_view head, std::string_view body, const StyleSource& source,
                      bool isInMedia);
    Result<> AddFontFace(std::string_view body, const StyleSource& source);
};

/// The same for what stands between a rule's braces, or in a style attribute.
[[nodiscard]] Result<std::string> ReadDeclarations(std::string_view css, const StyleSource& source);
}
