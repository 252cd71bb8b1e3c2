#pragma once

#include <lantern/core/Check.h>
#include <lantern/core/Result.h>

#include <string>
#include <string_view>
#include <vector>

namespace lantern::fuzz
{
using Inputs = std::vector<std::string>;

struct Target
{
    std::string_view name;
    void (*run)(std::string_view input);
    /// Valid inputs to start from. They are made anew at each run, so they follow the protocol as it changes.
    Inputs (*makeSeeds)();
    bool isJson = false; ///< Most mutations then keep it so.
};

extern const Target Datagrams;
extern const Target Payloads;
extern const Target ToServer;
extern const Target ToClient;
extern const Target Layouts;
extern const Target SessionMessages;
extern const Target LanAnswers;
extern const Target Paks;
extern const Target Recordings;
extern const Target WholeServer;
extern const Target WholeClient;
extern const Target CookedModels;
extern const Target CookedTextures;
extern const Target CookedSounds;
extern const Target CookedShaders;
extern const Target Materials;
extern const Target Documents;
extern const Target Bindings;
extern const Target JsonTexts;
extern const Target IniTexts;
extern const Target Urls;
extern const Target CommandLines;
extern const Target ConsoleLines;
extern const Target Maps;
extern const Target Blueprints;
extern const Target Graphs;
extern const Target Descriptors;
extern const Target InputContexts;
extern const Target Saves;
extern const Target StateMachines;
extern const Target ObjModels;
extern const Target GltfModels;
extern const Target GlbModels;
extern const Target RadiancePictures;
extern const Target ShaderParameters;
extern const Target JsonPatches;
extern const Target EffectValues;
extern const Target NavmeshTiles;
extern const Target SmallFormats;

template <class T>
T Must(Result<T> result)
{
    LN_VERIFY(result, "{}", result.error().message);
    return *std::move(result);
}

/// An input that is a series has this between its parts. Unlike sizes, it survives a mutation that adds bytes.
inline constexpr std::string_view Separator = "\xF5|\xFA";

[[nodiscard]] inline std::vector<std::string_view> SplitSeries(std::string_view input)
{
    constexpr std::size_t MaxParts = 128;
    std::vector<std::string_view> parts;
    while (!input.empty() && parts.size() < MaxParts)
    {
        parts.push_back(input.substr(0, input.find(Separator)));
        input.remove_prefix(std::min(input.size(), parts.back().size() + Separator.size()));
    }
    return parts;
}

/// A copy of exactly its size, so that reading past the end of one part is caught.
[[nodiscard]] inline std::vector<std::uint8_t> Isolate(std::string_view part)
{
    return {part.begin(), part.end()};
}
}
