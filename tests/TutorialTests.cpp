#include "Launcher.h"

#include <lantern/core/Text.h>

namespace lantern::test
{
namespace
{
std::string RemoveIndentation(std::string_view text)
{
    std::string plain;
    for (const std::string_view line : Split(text, '\n'))
        plain.append(Trim(line)).append("\n");
    return plain;
}
}

TEST(Tutorial, ItsGameBuildsAndPassesItsOwnTests)
{
    const os::ProcessResult run = RunLantern({"test", ConfigSwitch, SourceFolder + "/samples/tutorial"});
    EXPECT_THAT(run, Exited(0, ""));
    EXPECT_THAT(run.output, testing::HasSubstr("100% tests passed"));
}

TEST(Tutorial, EachExcerptIsInTheFileThatIsLinkedBeforeIt)
{
    const std::string page = Must(ReadFile(SourceFolder + "/docs/tutorial.md", SIZE_MAX));
    int excerpts = 0;
    for (std::size_t at = page.find("\n```"); at != std::string::npos; at = page.find("\n```", at))
    {
        const std::size_t start = page.find('\n', at + 1) + 1;
        const std::size_t end = page.find("\n```\n", start);
        ASSERT_NE(end, std::string::npos);
        if (!page.substr(at).starts_with("\n```sh\n"))
        {
            const std::size_t link = page.rfind("(../samples/tutorial/", at) + 1;
            const std::string file = Format("{}/docs/{}", SourceFolder, page.substr(link, page.find(')', link) - link));
            EXPECT_THAT(RemoveIndentation(Must(ReadFile(file, SIZE_MAX))),
                        testing::HasSubstr(RemoveIndentation(page.substr(start, end - start))))
                << file;
            ++excerpts;
        }
        at = end + 1;
    }
    EXPECT_GE(excerpts, 10);
}
}
