#include "NewProject.h"

namespace lantern::test
{
using testing::AllOf;
using testing::HasSubstr;

namespace
{
// Gives the module Top a start-up that runs these statements.
void WriteStartup(const NewProject& game, std::string_view preamble, std::string_view statements)
{
    game.Write("Source/Top/TopModule.cpp", Format(R"({}
        #include <lantern/core/Log.h>
        #include <lantern/modules/ModuleInterface.h>
        struct TopModule : lantern::ModuleInterface
        {{
            lantern::Result<> StartupModule(lantern::Engine&) override {{ {} return {{}}; }}
        }};
        LN_MODULE(TopModule))",
                                                  preamble, statements));
}

// Compiles a counter outside the build, as a vendor would.
void Prebuild(const NewProject& game, const std::string& module, const std::string& library)
{
    const std::string folder = game / ("Source/" + module);
    game.Write(Format("Source/{0}/include/{0}.h", module), Format("extern \"C\" int Count{}();", module));
    const Scratch work;
    const std::string source =
        work.Write("Code.c", Format("int Count{}(void) {{ static int n; return ++n; }}", module));
    const bool isShared = library.ends_with(".so");
    ASSERT_THAT(RunProgram({FindTool("clang"), "-fPIC", isShared ? "-shared" : "-c", source, "-o",
                            isShared ? library : work / "Code.o"},
                           folder),
                Exited(0, ""));
    if (!isShared)
        ASSERT_THAT(RunProgram({FindTool("llvm-ar"), "rc", library, work / "Code.o"}, folder), Exited(0, ""));
    game.Declare(module, "THIRD_PARTY PREBUILT " + library);
}
}

TEST(ProjectModules, PassOnWhatIsPublicAndShareOneHeap)
{
    const NewProject game("Top");
    game.Declare("Top", "PUBLIC_DEPENDS Engine Middle");
    game.Declare("Middle", "PUBLIC_DEPENDS Bottom PRIVATE_DEPENDS Aside");
    game.Declare("Bottom", "PUBLIC_INCLUDES api PRIVATE_INCLUDES inner PUBLIC_DEFINES OPEN=7 PRIVATE_DEFINES SHUT=1");
    game.Declare("Aside", "PUBLIC_DEFINES ASIDE=1");
    game.Write("Source/Aside/Aside.h", "");
    game.Write("Source/Middle/Middle.cpp", "#include <Aside.h>\nstatic_assert(ASIDE == 1 && OPEN == 7);");
    game.Write("Source/Bottom/inner/Inner.h", "");
    game.Write("Source/Bottom/api/Bottom.h", R"(#include <string>
        BOTTOM_API std::string* MakeText();
        BOTTOM_API void FreeNumbers(int* numbers);)");
    game.Write("Source/Bottom/Bottom.cpp", R"(#include <Bottom.h>
        #include <Inner.h>
        static_assert(SHUT == 1);
        std::string* MakeText() { return new std::string(1000, 'x'); }
        void FreeNumbers(int* numbers) { delete[] numbers; })");
    WriteStartup(game, R"(#include <Bottom.h>
        #include <lantern/core/detail/Memory.h>
        #if __has_include(<Inner.h>) || __has_include(<Aside.h>) || defined(SHUT) || defined(ASIDE) || defined(ASIDE_API)
        #error something private has leaked
        #endif)",
                 R"(const lantern::detail::AllocationCounter counter;
        std::string* text = MakeText();
        const bool isEngineHeap = counter.GetCount() >= 2;
        text->append(100000, 'y');
        lantern::LogInfo("open {}, size {}, engine's heap {}", OPEN, text->size(), isEngineHeap);
        delete text;
        FreeNumbers(new int[1000]);)");
    for (const char* linking : {"--modular", "--monolithic"})
        EXPECT_THAT(game.Play({linking}), Exited(0, "open 7, size 101000, engine's heap true")) << linking;
}

TEST(ProjectModules, WrapThirdPartySourceAndPrebuiltLibraries)
{
    const NewProject game("with libraries é/Top");
    game.Declare("Plain", "THIRD_PARTY SOURCES src/*.c PUBLIC_DEFINES PLAIN_STEP=10");
    game.Write("Source/Plain/examples/Broken.c", "this is not compiled");
    game.Write("Source/Plain/include/Plain.h", "extern \"C\" int CountPlain();\ninline void Careless(int unused) {}");
    game.Write("Source/Plain/src/Plain.c",
               "int CountPlain(void) { static int new; int unused; return new += PLAIN_STEP; }");
    game.Declare("Aged", "THIRD_PARTY COMPILE_OPTIONS -std=c++11");
    game.Write("Source/Aged/Aged.cc", "int GetAge() { register int age = 98; return age; }");
    ASSERT_NO_FATAL_FAILURE(Prebuild(game, "Archive", "libarchived.a"));
    ASSERT_NO_FATAL_FAILURE(Prebuild(game, "Dynamic", "libdynamic.so"));

    // Each counter has two users, and must exist once.
    const std::string includes = "#include <Plain.h>\n#include <Archive.h>\n#include <Dynamic.h>\n";
    game.Declare("Other", "PRIVATE_DEPENDS Plain Archive Dynamic COMPILE_OPTIONS -Werror");
    game.Write("Source/Other/Other.cpp",
               includes + "OTHER_API void CountAll() { CountPlain(); CountArchive(); CountDynamic(); }");
    game.Declare("Top", "PUBLIC_DEPENDS Engine PRIVATE_DEPENDS Other Plain Aged Archive Dynamic");
    WriteStartup(game, includes + R"(void CountAll(); int GetAge();
        #if defined(PLAIN_API) || defined(ARCHIVE_API)
        #error a third-party module has an API macro
        #endif)",
                 R"(CountAll();
        lantern::LogInfo("counted {} {} {} {}", CountPlain(), CountArchive(), CountDynamic(), GetAge());)");
    for (const char* linking : {"--modular", "--monolithic"})
    {
        const os::ProcessResult played = game.Play({linking});
        EXPECT_THAT(played, Exited(0, "counted 20 2 2 98")) << linking;
        EXPECT_THAT(played.errors, testing::Not(HasSubstr("warning"))) << linking;
    }
}

TEST(ProjectModules, AMistakeInARulesFileIsBadInputThatNamesIt)
{
    const std::pair<const char*, const char*> mistakes[] = {
        {"lantern_module(Extra PUBLIC_DEPEND Engine)", "unknown argument 'PUBLIC_DEPEND'"},
        {"lantern_module(Extra PUBLIC_DEFINES A PRIVATE_DEPEND Engine)", "unknown argument 'PRIVATE_DEPEND'"},
        {"lantern_module(Extra PUBLIC_DEPENDS Engin)", "no module named Engin;"},
        {"lantern_module(Extra PUBLIC_DEPENDS Top)", "in a cycle: Extra -> Top -> Extra"},
        {"lantern_module(Extra PUBLIC_INCLUDES nowhere)", "nowhere, which does not exist"},
        {"lantern_module(Extra THIRD_PARTY PREBUILT libgone.a)", "libgone.a, which does not exist"},
        {"lantern_module(Extra THIRD_PARTY SOURCES *.c)", "*.c, which matches no file"},
        {"lantern_module(Extra SOURCES A.cpp)", "only for a THIRD_PARTY module"},
        {"lantern_module(Engine)", "a module named Engine already exists"},
        {"lantern_module(Another)", "must call lantern_module(Extra)"},
        {"# nothing", "must call lantern_module(Extra)"},
        {"lantern_module(Extra", "Parse error"},
    };
    const NewProject game("a folder whose name is long enough, and has spaces enough, to be broken across lines/Top");
    game.Declare("Top", "PUBLIC_DEPENDS Engine Extra");
    for (const auto& [rules, message] : mistakes)
    {
        game.Write("Source/Extra/Extra.Build.cmake", rules);
        const os::ProcessResult built = game.Lantern({"build"});
        EXPECT_THAT(built, Exited(2, message)) << rules;
        if (!std::string_view(message).contains("cycle"))
            EXPECT_THAT(built.errors, HasSubstr(game / "Source/Extra/Extra.Build.cmake")) << rules;
    }
    Must(RemovePath(game / "Intermediates"));
    EXPECT_THAT(game.Lantern({"build"}), Exited(2, "Extra.Build.cmake:1"));
    game.Declare("Extra", "");
    EXPECT_THAT(game.Play(), Exited(0, "Welcome to Top"));
}

TEST(ProjectModules, AStaticInitialiserMayNameAClassAndItsHangOrCrashIsReportedByLine)
{
    const NewProject game("Top");
    game.Write("Source/Top/Early.cpp", R"(#include "Spinner.h"
        #include <lantern/core/Log.h>
        #include <cstdlib>
        static float ReadTooEarly()
        {
            lantern::LogInfo("Early {}", lantern::Name(lantern::ClassOf<Spinner>().GetName()));
            std::system("timeout 60 sh -c 'until grep -qs Early.cpp Saved/Crashes/hang-* && grep -qs not.moved Saved/Logs/*; do sleep 0.1; done'");
            return lantern::GetDefaults<Spinner>().degreesPerSecond;
        }
        static const float Early = ReadTooEarly();)");
    const os::ProcessResult run = game.Play({"--set=Core.HangSeconds=1"});
    EXPECT_THAT(run, Exited(128 + 6, "The defaults of Spinner were used before its module Top had loaded"));
    EXPECT_THAT(run.errors, AllOf(HasSubstr("Early Spinner"), HasSubstr("Early.cpp:8")));
    EXPECT_THAT(RunProgram({"sh", "-c", "cat Saved/Crashes/hang-*"}, game.GetPath()).output, HasSubstr("Early.cpp:7"));
}

TEST(ProjectModules, OneBuiltWithAnotherSignatureIsRefusedBeforeItsCodeRuns)
{
    const NewProject game("Top");
    game.Write("Source/Top/Early.cpp", R"(#include <cstdio>
        static const int Early = std::fputs("a static constructor ran\n", stderr);)");
    ASSERT_THAT(game.Play(), Exited(0, "a static constructor ran"));

    ASSERT_THAT(RunProgram({FindTool("clang++"), "-std=c++23", "-shared", "-fPIC", "-DLN_CONFIGURATION=Shipping",
                            "-DLN_CHECKS=0", "-I" + SourceFolder + "/engine/core/include", "Source/Top/Early.cpp",
                            "Intermediates/Build/Development/generated/Top.record.cpp", "-o",
                            "Binaries/Development/libLantern-Top.so"},
                           game.GetPath()),
                Exited(0, ""));
    const std::vector<std::string> play{SourceFolder + "/build/Development/bin/lantern-player", game.GetPath(),
                                        "--headless", "--frames=1"};
    const os::ProcessResult refused = RunProgram(play);
    EXPECT_THAT(refused, Exited(2, "libLantern-Top.so"));
    EXPECT_THAT(refused.errors,
                AllOf(HasSubstr("configuration=Shipping editor=off"), HasSubstr("configuration=Development editor=on"),
                      HasSubstr(Format("lantern build \"{}\" --config Development", game / "Top.lproj")),
                      testing::Not(HasSubstr("a static constructor ran"))));

    ASSERT_THAT(RunLantern({"build", game / "Top.lproj", "--config", "Development"}), Exited(0, ""));
    EXPECT_THAT(RunProgram(play), Exited(0, "Welcome to Top"));
}
}
