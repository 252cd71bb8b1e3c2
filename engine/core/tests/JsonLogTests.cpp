#include "TestSupport.h"

#include <lantern/core/Json.h>
#include <lantern/core/detail/LogFormat.h>

namespace lantern::test
{
TEST(JsonLog, ALineIsOneValidObjectWhateverItsBytes)
{
    testing::internal::CaptureStderr();
    detail::SetLogJson(true);
    {
        const detail::LogMatchScope scope(2);
        LogWarning("{}", "\"Zoë\\\n\x1b\xFF\xC3");
    }
    detail::SetLogJson(false);
    const std::string text = testing::internal::GetCapturedStderr();
    EXPECT_EQ(text.find('\n'), text.size() - 1);
    const Json line = Must(Json::Parse(text, "the log"));
    EXPECT_THAT(line.Find("time")->AsString(), testing::MatchesRegex("2[0-9-]{9}T[0-9:]{8}\\.[0-9]{3}Z"));
    EXPECT_EQ(line.Find("level")->AsString(), "warning");
    EXPECT_EQ(line.Find("match")->AsInteger(), 2);
    EXPECT_EQ(line.Find("message")->AsString(), "\"Zoë\\\n\uFFFD\uFFFD\uFFFD");
}
}
