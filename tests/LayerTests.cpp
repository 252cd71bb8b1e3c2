#include "Launcher.h"

#include <lantern/core/Text.h>

#include <map>
#include <set>

namespace lantern::test
{
namespace
{
using Names = std::set<std::string>;

// A module may use what its row lists, and whatever those may use.
const std::map<std::string, Names> Layers{
    {"core", {}},
    {"modules", {"core"}},
    {"object", {"core"}},
    {"window", {"core"}},
    {"rhi", {"core"}},
    {"physics", {"core"}},
    {"navigation", {"core"}},
    {"transport", {"core"}},
    {"http", {"core"}},
    {"audio", {"core"}},
    {"assets", {"object"}},
    {"render", {"assets", "rhi"}},
    {"ui", {"render"}},
    {"world", {"assets"}},
    {"scene", {"world", "physics", "navigation"}},
    {"replication", {"world"}},
    {"graphs", {"world"}},
    {"gameplay", {"scene", "replication", "transport"}},
    {"character", {"gameplay"}},
    {"engine", {"character", "graphs", "modules", "http"}},
    {"client", {"engine", "window", "render", "audio", "ui"}},
    {"scripting", {"engine"}},
    {"editor", {"client"}},
    {"testing", {"engine"}},
    {"cook", {"assets", "modules"}},
};

// Each of these libraries stays inside the sources of its module. Sounds are decoded to cook them, and to stream them.
const std::map<std::string, std::string> LibraryHomes{
    {"Jolt/", "physics"},  {"SDL3/", "window"},     {"vulkan/", "rhi"},
    {"vma/", "rhi"},       {"assimp/", "cook"},     {"sndfile", "audio and cook"},
    {"spdlog/", "core"},   {"taskflow/", "core"},   {"nlohmann/", "core"},
    {"cpptrace/", "core"}, {"mimalloc", "core"},    {"enet/", "transport"},
    {"httplib", "http"},   {"sodium", "transport"}, {"recastnavigation/", "navigation"},
    {"AL/", "audio"},      {"litehtml", "ui"},      {"freetype/", "ui"},
    {"harfbuzz/", "ui"},   {"shaderc/", "cook"},
};
constexpr std::string_view SystemHeaders[] = {"unistd.h",   "fcntl.h",  "dlfcn.h", "pthread.h", "signal.h",
                                              "csignal",    "sys/",     "linux/",  "spawn.h",   "poll.h",
                                              "filesystem", "netinet/", "arpa/",   "netdb.h"};

bool MayUse(const std::string& user, const std::string& used)
{
    return user == used || std::ranges::any_of(Layers.at(user), [&](const auto& below) { return MayUse(below, used); });
}

void CheckInclude(const std::string& module, const std::string& file, std::string_view header, Names& breaches)
{
    const auto report = [&](std::string_view why) {
        breaches.insert(Format("{}/{} includes {}: {}", module, file, header, why));
    };
    if (header.starts_with("lantern/") && !MayUse(module, std::string(Split(header, '/')[1])))
        report("a module above or beside it");
    if (header.contains(".."))
        report("a path that leaves its folder");
    for (const auto& [prefix, home] : LibraryHomes)
        if (header.starts_with(prefix) &&
            (!std::ranges::contains(Split(home, ' '), module) || file.starts_with("include/")))
            report("a library that is private to " + home);
    for (const std::string_view prefix : SystemHeaders)
        if (header.starts_with(prefix) && !(module == "core" && file.starts_with("src/os/")))
            report("the operating system, outside core/src/os");
}

Names FindBreaches(const std::string& engineFolder)
{
    Names breaches;
    for (const std::string& module : ListFolder(engineFolder))
    {
        if (!Layers.contains(module))
        {
            breaches.insert(module + " has no row in the table of layers");
            continue;
        }
        for (const std::string& file : ListFilesBelow(JoinPath(engineFolder, module)))
        {
            std::string text = Must(ReadFile(Format("{}/{}/{}", engineFolder, module, file), SIZE_MAX));
            if (file.ends_with(".Build.cmake"))
            {
                std::ranges::replace_if(text, [](char each) { return each == '\n' || each == ')'; }, ' ');
                bool isDependency = false;
                for (const std::string_view word : Split(text, ' '))
                {
                    if (word.contains('_') || word == "#")
                        isDependency = word == "PUBLIC_DEPENDS" || word == "PRIVATE_DEPENDS";
                    else if (isDependency && Layers.contains(ToLower(word)) && !MayUse(module, ToLower(word)))
                        breaches.insert(Format("{} depends on {}", module, word));
                }
            }
            else if (!file.starts_with("tests/"))
                for (const std::string_view line : Split(text, '\n'))
                    if (line.starts_with("#include "))
                        CheckInclude(module, file, line.substr(10, line.find_first_of(">\"", 10) - 10), breaches);
        }
    }
    return breaches;
}
}

TEST(Layers, TheEngineKeepsToThem)
{
    ASSERT_EQ(ListFolder(SourceFolder + "/engine").size(), Layers.size());
    EXPECT_THAT(FindBreaches(SourceFolder + "/engine"), testing::IsEmpty());
}

TEST(Layers, EachKindOfBreachIsFound)
{
    const Scratch folder;
    folder.Write("world/World.Build.cmake", "lantern_module(World\n    PUBLIC_DEPENDS Object Scene)");
    folder.Write("world/src/A.cpp",
                 "#include <lantern/core/Log.h>\n#include <lantern/physics/Shape.h>\n#include <unistd.h>");
    folder.Write("physics/include/B.h", "#include <Jolt/Jolt.h>");
    folder.Write("extra/C.h", "");
    using testing::StartsWith;
    EXPECT_THAT(FindBreaches(folder.GetPath()),
                testing::ElementsAre(StartsWith("extra has no row"), StartsWith("physics/include/B.h includes Jolt"),
                                     "world depends on Scene", StartsWith("world/src/A.cpp includes lantern/physics"),
                                     StartsWith("world/src/A.cpp includes unistd.h")));
}
}
