// lantern-fuzz --target=NAME [--seeds=FOLDER] [libFuzzer's arguments]. Without a target it lists them.
#include "MutateJson.h"
#include "Targets.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>

#include <cstdio>
#include <cstdlib>

namespace lantern::fuzz
{
namespace
{
const Target* const AllTargets[] = {&Datagrams,        &Payloads,         &ToServer,      &ToClient,
                                    &Layouts,          &SessionMessages,  &LanAnswers,    &Paks,
                                    &WholeServer,      &WholeClient,      &CookedModels,  &CookedTextures,
                                    &CookedSounds,     &CookedShaders,    &Materials,     &Documents,
                                    &Bindings,         &JsonTexts,        &IniTexts,      &Urls,
                                    &CommandLines,     &ConsoleLines,     &Maps,          &Blueprints,
                                    &Graphs,           &Descriptors,      &InputContexts, &Saves,
                                    &StateMachines,    &ObjModels,        &GltfModels,    &GlbModels,
                                    &RadiancePictures, &ShaderParameters, &Recordings,    &JsonPatches,
                                    &EffectValues,     &NavmeshTiles,     &SmallFormats};
const Target* chosenTarget = nullptr;

std::string_view FindOption(std::span<char*> arguments, std::string_view prefix)
{
    for (const std::string_view argument : arguments)
        if (argument.starts_with(prefix))
            return argument.substr(prefix.size());
    return {};
}

void SetUp(std::span<char*> arguments)
{
    SetTerminalLogLevel(LogLevel::Error);
    const std::string_view name = FindOption(arguments, "--target=");
    const auto found = std::ranges::find(AllTargets, name, &Target::name);
    if (found == std::end(AllTargets))
    {
        if (!name.empty())
            fmt::print(stderr, "there is no target named {}; there are:\n", name);
        for (const Target* target : AllTargets)
            fmt::print("{}\n", target->name);
        std::exit(name.empty() ? 0 : 2);
    }
    chosenTarget = *found;
    const std::string_view folder = FindOption(arguments, "--seeds=");
    int number = 0;
    for (const std::string& seed : folder.empty() ? Inputs() : chosenTarget->makeSeeds())
        Must(WriteFile(JoinPath(folder, Format("seed-{}", ++number)), seed));
}
}
}

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments)
{
    lantern::fuzz::SetUp({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    using namespace lantern::fuzz;
    if (!chosenTarget->isJson || seed % 8 == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    static const Inputs Samples = chosenTarget->makeSeeds();
    auto* text = reinterpret_cast<char*>(data);
    const std::optional<std::string> mutated = MutateJson({text, size}, Samples, seed);
    return mutated && mutated->size() <= maxSize ? mutated->copy(text, maxSize) : LLVMFuzzerMutate(data, size, maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    lantern::fuzz::chosenTarget->run({reinterpret_cast<const char*>(data), size});
    return 0;
}
