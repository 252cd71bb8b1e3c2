// The editor rewrites people's files in place. However one is laid out, the result must hold what was wanted.
#include "Targets.h"
#include "src/json/JsonEdit.h"
#include "src/json/JsonPatch.h"

namespace lantern::fuzz
{
namespace
{
void CheckPatch(std::string_view file, const Json& wanted)
{
    const std::string patched = editor::PatchJson(file, wanted);
    const Result<Json> read = Json::Parse(patched, "the patched file");
    LN_VERIFY(read, "{} in: {}", read.error().message, patched);
    LN_VERIFY(editor::AreEqual(*read, wanted), "the patched file holds something else: {}", patched);
}

// Each part is patched to the other, and loses each of its own items in turn.
void RunJsonPatch(std::string_view input)
{
    constexpr std::size_t MostRemovals = 8;
    std::vector<std::string_view> parts = SplitSeries(input);
    parts.resize(2);
    for (const int side : {0, 1})
    {
        const Result<Json> json = Json::Parse(parts[side], "Fuzzed");
        if (!json)
            continue;
        LN_VERIFY(editor::PatchJson(parts[side], *json) == parts[side], "a file has changed without an edit");
        CheckPatch(parts[1 - side], *json);
        for (std::size_t index = 0; index < std::min(json->GetItems().size(), MostRemovals); ++index)
            CheckPatch(parts[side], editor::WithItem(*json, index, std::nullopt));
    }
}

Inputs MakeJsonPatchSeeds()
{
    return {Format("{}{}{}",
                   "\xEF\xBB\xBF{ // A\r\n\t\"Actors\": {\r\n/* B */ \"C\\\"\" : [1 , 2.0,], // D\r\n\"E\": "
                   "{/**/}},\r\n\"F\": null}",
                   Separator, R"({"Actors": {"E": {"G": true}, "H": [1, 2]}, "F": "é\n", "Graph": [{}]})"),
            Format("[ // A\n1 /* B */,\n// C\n[], \"D\" ] // E{}[2, [3]]", Separator)};
}
}

const Target JsonPatches{"json-patch", RunJsonPatch, MakeJsonPatchSeeds};
}
