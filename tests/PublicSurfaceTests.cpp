#include "Launcher.h"

#include <lantern/core/Text.h>

namespace lantern::test
{
// Games start as copies of these, so they must hold only what later releases keep.
TEST(PublicSurface, SamplesAndTemplatesUseNothingInDetail)
{
    for (const char* name : {"samples", "templates"})
    {
        const std::string folder = JoinPath(SourceFolder, name);
        int sources = 0;
        for (const std::string& file : ListFilesBelow(folder))
        {
            if (file.contains("Intermediates/") || !(file.ends_with(".h") || file.ends_with(".cpp")))
                continue;
            ++sources;
            const std::string text = Must(ReadFile(JoinPath(folder, file), SIZE_MAX));
            for (const std::string_view line : Split(text, '\n'))
                EXPECT_FALSE(line.contains("/detail/") || line.contains("detail::")) << file << ": " << line;
        }
        EXPECT_GT(sources, 0) << name;
    }
}
}
