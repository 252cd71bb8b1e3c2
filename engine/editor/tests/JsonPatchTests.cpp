#include "EditorFixture.h"
#include "src/json/JsonPatch.h"

#include <lantern/core/Random.h>

namespace lantern::editor
{
namespace
{
std::string PatchAt(std::string_view text, const JsonPath& path, const std::optional<Json>& value)
{
    return PatchJson(text, With(ParseLiteral(text), path, value));
}

Json Mutate(const Json& value, Random& random)
{
    const std::size_t count = value.GetItems().size();
    const bool isObject = value.GetKind() == Json::Kind::Object;
    const std::string key = Format("K\"{}", random.Below(1000));
    const std::uint32_t choice = random.Below(8);
    if (count == 0 || choice == 0)
        return std::array{Json(1.5), Json("a // b\\"), Json(),
                          ParseLiteral(R"({"A": [1, {"B": []}]})")}[random.Below(4)];
    const std::size_t index = random.Below(count);
    if (choice == 1)
        return WithItem(value, index, std::nullopt);
    if (choice == 2 && isObject && !value.Find(key))
        return random.Below(2) == 0 ? With(value, {key}, true)
                                    : WithKeyRenamed(value, value.GetItems()[index].GetKey(), key);
    return WithItem(value, index, Mutate(value.GetItems()[index], random));
}
}

TEST(JsonPatch, ChangesOnlyWhatDiffers)
{
    EXPECT_EQ(PatchAt("{ \"a\" : 1.50, /* x */ \"b\": [1,2] } // end", {"b"}, ParseLiteral("[1, 3]")),
              "{ \"a\" : 1.50, /* x */ \"b\": [1,3] } // end");
    EXPECT_EQ(PatchAt("{\n\t\"a\": 1 // one\n}", {"b"}, 2), "{\n\t\"a\": 1, // one\n\t\"b\": 2\n}");
    EXPECT_EQ(PatchAt("{\n  \"a\": 1,\n  \"b\": 2,\n}", {"b"}, std::nullopt), "{\n  \"a\": 1,\n}");
    EXPECT_EQ(PatchAt(R"({"a": 1, "b": 2})", {"a"}, std::nullopt), R"({"b": 2})");
    EXPECT_EQ(PatchAt(R"({"NAME": 1})", {"Name"}, 2), R"({"NAME": 2})");
}

TEST(JsonPatch, KeepsTheCommentsAboveWhatIsRemoved)
{
    EXPECT_EQ(PatchAt("{\n  // Walls\n  \"a\": 1, // own\n  \"b\": 2\n}", {"a"}, std::nullopt),
              "{\n  // Walls\n  \"b\": 2\n}");
    EXPECT_EQ(PatchAt("{\"a\": 1,\n  // End\n  \"b\": 2}", {"b"}, std::nullopt), "{\"a\": 1\n  // End\n}");
    EXPECT_EQ(PatchAt("{\n  // All\n  \"a\": 1\n}", {"a"}, std::nullopt), "{\n  // All\n}");
    EXPECT_EQ(PatchAt("{\n  // All\n}", {"a"}, 1), "{\n  // All\n  \"a\": 1\n}");
    EXPECT_EQ(PatchAt("{\n  \"a\": 1\n}", {"a"}, std::nullopt), "{}");
}

TEST(JsonPatch, KeepsLineEndingsAndTheByteOrderMark)
{
    EXPECT_EQ(PatchAt("\xEF\xBB\xBF{\r\n  \"a\": 1\r\n}\r\n", {"b"}, 2),
              "\xEF\xBB\xBF{\r\n  \"a\": 1,\r\n  \"b\": 2\r\n}\r\n");
    const std::string wide("\xFF\xFE{\0\"\0a\0\"\0:\0001\0}\0", 16);
    EXPECT_EQ(PatchAt(wide, {"a"}, 1), wide);
    EXPECT_EQ(PatchAt(wide, {"a"}, 2), R"({"a":2})");
}

TEST(JsonPatch, AnyChangeReadsBackAsWanted)
{
    for (std::uint64_t seed = 0; seed < 300; ++seed)
    {
        Random random(seed);
        std::string text(HandWrittenMap);
        for (int round = 0; round < 5; ++round)
        {
            const Json wanted = Mutate(Mutate(ParseLiteral(text), random), random);
            text = PatchJson(text, wanted);
            const Result<Json> read = Json::Parse(text, "patched");
            ASSERT_TRUE(read && AreEqual(*read, wanted)) << "Seed " << seed << ":\n" << text;
        }
    }
}
}
