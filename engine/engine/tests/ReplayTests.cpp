#include "EngineFixture.h"
#include "ReplayActors.h"

#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/RecordingFile.h>
#include <lantern/engine/detail/Replay.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/transport/MemoryNetwork.h>

namespace lantern::test
{
namespace
{
struct ForbiddenNetwork final : net::Network
{
    Result<std::unique_ptr<net::Socket>> Open(const net::Address& /*bind*/) override
    {
        ADD_FAILURE() << "A replay has opened a socket";
        return Failure("no");
    }
};

struct Replay : testing::Test
{
    Replay()
    {
        folder.Write("Test.lproj", R"({"Name": "Test", "DefaultMap": "/Game/Strays"})");
        folder.Write(
            "Content/Strays.lmap",
            R"({"Actors": {"First": {"Class": "Stray"}, "Second": {"Class": "Stray"}, "Third": {"Class": "Stray"}}})");
        folder.Write("Content/Late.lmap", R"({"Actors": {"Late": {"Class": "Latecomer"}}})");
        folder.Write("Content/Annex.lmap", R"({"Actors": {"Guest": {"Class": "Stray"}}})");
        Stray::nudgedFrame = 0;
    }

    [[nodiscard]] Result<std::unique_ptr<Application>> Start(LaunchOptions options) const
    {
        options.project = folder.GetPath();
        options.isHeadless = true;
        options.linkedModules = {LanternModule_EngineTests()};
        return Application::Start(std::move(options));
    }

    /// Gives what it prints.
    static Result<std::string> Stop(Application& application)
    {
        testing::internal::CaptureStdout();
        const Result<> stopped = application.Stop();
        std::string printed = testing::internal::GetCapturedStdout();
        return stopped.transform([&] { return printed; });
    }

    std::string Record(int frames, LaunchOptions options = {}) const
    {
        options.record = file;
        const std::unique_ptr<Application> run = Must(Start(std::move(options)));
        for (int frame = 0; frame < frames; ++frame)
            run->RunFrame(0.005F * static_cast<float>(1 + frame % 7));
        return Must(Stop(*run));
    }

    Result<std::string> Repeat(LaunchOptions options = {}, const std::function<void(Engine&)>& atEnd = {})
    {
        options.replay = options.replay.empty() ? file : options.replay;
        options.network = &noNetwork;
        const std::unique_ptr<Application> run = LN_TRY(Start(std::move(options)));
        run->Run();
        if (atEnd)
            atEnd(run->GetEngine());
        return Stop(*run);
    }

    std::string RefuseChanged(std::string_view bytes)
    {
        return Refusal(Repeat({.replay = folder.Write("Bad", bytes)}));
    }

    Scratch folder;
    std::string file = folder / "Run.lreplay";
    ForbiddenNetwork noNetwork;
};
}

TEST_F(Replay, GivesTheRecordedHashWhichTellsRunsApart)
{
    const std::string shorter = Record(49);
    const std::string hash = Record(50);
    EXPECT_THAT(hash, testing::MatchesRegex("state hash: [0-9a-f]{16}\n"));
    EXPECT_NE(hash, shorter);
    EXPECT_EQ(Must(Repeat()), hash);
    EXPECT_EQ(Must(Repeat({.frames = 49})), shorter);
}

TEST_F(Replay, NamesTheFirstFrameAndActorThatDiffer)
{
    Record(50);
    Stray::nudgedFrame = 31;
    const Result<std::string> repeated = Repeat({}, [](Engine& engine) { EXPECT_EQ(engine.GetFrameNumber(), 31); });
    ASSERT_FALSE(repeated);
    EXPECT_EQ(repeated.error().kind, ErrorKind::Failure);
    EXPECT_THAT(
        repeated.error().message,
        testing::StartsWith(file + ": the replay differs from the recording in frame 31: the actor Second, a Stray"));

    folder.Write("Content/Strays.lmap", R"({"Actors": {"First": {"Class": "Stray"}, "Third": {"Class": "Actor"}}})");
    EXPECT_THAT(Repeat().error().message,
                testing::ContainsRegex("before the first frame: there are [0-9]+ actors, and not .* the actor Third"));
}

TEST_F(Replay, AppliesBackgroundWorkInTheRecordedFrames)
{
    const auto describe = [](const Engine& engine) {
        const Latecomer& late = *engine.GetWorld()->FindActor<Latecomer>();
        return std::array{late.levelFrame, late.saveFrame, late.litterFrames};
    };
    Latecomer::holdsWorker = true;
    const std::unique_ptr<Application> run =
        Must(Start({.url = "Late", .workers = 1, .variables = {{"Collect.BudgetMs", "0.01"}}, .record = file}));
    for (int frame = 1; frame < 100'000 && std::ranges::contains(describe(run->GetEngine()), 0); ++frame)
    {
        run->RunFrame(0.01F);
        Latecomer::holdsWorker = frame < 20;
        Latecomer::holdsWorker.notify_all();
        os::SleepSeconds(0.001);
    }
    const std::array recorded = describe(run->GetEngine());
    const std::string hash = Must(Stop(*run));
    EXPECT_GT(recorded[0], 20);
    EXPECT_GT(recorded[1], 20);
    for (const int workers : {0, 2, 8})
        EXPECT_EQ(Must(Repeat({.workers = workers, .variables = {{"Collect.BudgetMs", "1000"}}},
                              [&](Engine& engine) { EXPECT_EQ(describe(engine), recorded); })),
                  hash);

    // Here the work was done at once, and the replay has to wait for it.
    const std::string prompt = Record(5, {.url = "Late", .workers = 0});
    EXPECT_EQ(Must(Repeat({.workers = 2})), prompt);
}

TEST_F(Replay, HasTheSavesAndSettingsOfItsRunAndLeavesTheUsersAlone)
{
    Record(3, {.url = "Late"});
    folder.Write("Saved/Config/Mine.ini", "[Comfort]\nLanguage=fi");
    const std::string hash = Record(3, {.url = "Late"});
    const std::string recording = folder.Write("Second.lreplay", folder.Read("Run.lreplay"));
    Record(3, {.url = "Late"});
    folder.Write("Saved/Config/Mine.ini", "[Comfort]\nLanguage=de");
    const std::string save = folder.Read("Saved/SaveGames/Slot.lsave");

    const auto look = [](Engine& engine) {
        EXPECT_EQ(engine.GetWorld()->FindActor<Latecomer>()->loadedScore, 1);
        EXPECT_EQ(engine.GetSettings<Comfort>().language, "fi");
        engine.GetSettings<Comfort>().brightness = 1;
        Must(engine.GetSettings<Comfort>().Save());
    };
    EXPECT_EQ(Must(Repeat({.replay = recording}, look)), hash);
    EXPECT_EQ(folder.Read("Saved/SaveGames/Slot.lsave"), save);
    EXPECT_FALSE(IsFolder(folder / "Saved/Settings"));
}

TEST_F(Replay, RepeatsAServerAndItsClientsWithNoSocketAndNoPassword)
{
    net::MemoryNetwork link;
    link.SetConditions({.delaySeconds = 0.03, .jitterSeconds = 0.03, .loss = 0.1, .duplication = 0.05});
    const std::array<std::string, 3> urls{"Strays?Password=swordfish", "localhost?Password=swordfish?Name=Ada",
                                          "localhost?Password=swordfist"};
    std::vector<std::unique_ptr<Application>> runs;
    runs.reserve(urls.size());
    for (const std::string& url : urls)
        runs.push_back(Must(Start({.url = url,
                                   .isServer = runs.empty(),
                                   .network = &link,
                                   .workers = 0,
                                   .record = Format("{}{}", file, runs.size())})));
    for (int frame = 0; frame < 400; ++frame)
    {
        link.Advance(0.02);
        for (const auto& run : runs)
            run->RunFrame(0.02F);
    }
    const auto countPlayers = [](const Engine& engine) {
        return GetGameState(*engine.GetGameInstance())->GetPlayers().size();
    };
    ASSERT_EQ(countPlayers(runs[0]->GetEngine()), 1);
    ASSERT_EQ(runs[1]->GetEngine().GetGameInstance()->GetNetMode(), NetMode::Client);
    ASSERT_EQ(runs[2]->GetEngine().GetGameInstance()->GetNetMode(), NetMode::Standalone);

    for (std::size_t index = 0; index < runs.size(); ++index)
    {
        const std::string hash = Must(Stop(*runs[index]));
        EXPECT_EQ(Must(Repeat({.workers = 2, .replay = Format("{}{}", file, index)})), hash) << urls[index];
        const std::string bytes = folder.Read(Format("Run.lreplay{}", index));
        EXPECT_FALSE(bytes.contains("swordfis"));
        EXPECT_EQ(bytes.contains("Ada"), index < 2);
    }
    EXPECT_THAT(Refusal(Repeat({.isServer = true, .replay = file + "1"})), testing::HasSubstr("a player's recording"));
}

TEST_F(Replay, RefusesAFileThatIsNewerDamagedCutOffOrOfAnotherGame)
{
    using testing::HasSubstr;
    folder.Write("Saved/Config/A.ini", "");
    Record(5000);
    const std::string good = folder.Read("Run.lreplay");
    ASSERT_GT(good.size(), 70'000) << "it should have several chunks";
    const auto replace = [](std::string text, std::string_view from, std::string_view to) {
        return text.replace(text.find(from), from.size(), to);
    };

    EXPECT_THAT(RefuseChanged(replace(good, " 1\n", " 2\n")), HasSubstr("Bad: it has format version 2, from a newer"));
    for (const std::string_view other : {"", "{}", "LanternReplay one\n"})
        EXPECT_THAT(RefuseChanged(other), HasSubstr("Bad: it is not a Lantern recording"));
    for (const std::size_t size : {5UZ, 16UZ, 20UZ, 16 + 16 + 65'536UZ, good.size() - 1})
        EXPECT_THAT(RefuseChanged(good.substr(0, size)), HasSubstr("Bad: the recording is cut off")) << size;
    for (const std::size_t at : {16UZ, 24UZ, 500UZ, good.size() - 1})
    {
        std::string flipped = good;
        flipped[at] ^= 1;
        EXPECT_THAT(RefuseChanged(flipped), HasSubstr("Bad: the recording is damaged")) << at;
    }
    EXPECT_THAT(RefuseChanged(good + "more"), HasSubstr("something follows its end"));

    const std::string contents = Must(detail::RecordingFile::Unpack(good, file)).bytes;
    EXPECT_THAT(RefuseChanged(detail::RecordingFile::Pack({replace(contents, "Config/A", "../../aA")})),
                HasSubstr("Bad: the recording is damaged in frame 0"));
    EXPECT_THAT(Repeat({.replay = folder.Write("Crash", detail::RecordingFile::Pack({contents.substr(0, 2001), true}))})
                    .error()
                    .message,
                testing::ContainsRegex("the recorded run crashed in frame [0-9]+ .* and the replay did not"));

    EXPECT_THAT(Refusal(Start({.record = folder.GetPath()})), HasSubstr("cannot write the recording"));
    EXPECT_THAT(Refusal(Start({.record = file, .replay = file})), HasSubstr("not both"));
    folder.Write("Test.lproj", R"({"Name": "Other"})");
    EXPECT_THAT(Refusal(Repeat()), HasSubstr("Run.lreplay: it is a recording of Test, and this game is Other"));
}

TEST_F(Replay, TheRecordingForACrashReportLeavesNoFileAndEndsAtItsLimit)
{
    int notices = 0;
    const LogListener listener([&](LogLevel, std::string_view line) {
        notices += line.contains("it has passed Record.CrashMegabytes") ? 1 : 0;
    });
    const std::unique_ptr<Application> run = Must(Start(
        {.url = "/Engine/Maps/Empty", .variables = {{"Record.CrashMegabytes", "1"}}, .recordsForCrashReport = true}));
    for (int frame = 0; frame < 80'000; ++frame)
    {
        run->RunFrame(0.0001F);
        ASSERT_TRUE(frame > 70'000 || notices == 0) << "a frame should take 14 bytes";
    }
    EXPECT_EQ(notices, 1);
    EXPECT_EQ(Must(Stop(*run)), "");
    EXPECT_THAT(ListFolder(folder / "Saved"), testing::ElementsAre("Logs"));
}

TEST(MaskPasswords, HidesEachAndNothingElse)
{
    using detail::MaskPasswords;
    EXPECT_EQ(MaskPasswords("host?PASSWORD=a b;c?Name=Ada?password=d#Red", false),
              "host?PASSWORD=xxxxx?Name=Ada?password=x#Red");
    EXPECT_EQ(MaskPasswords(R"(open "Map?Password=a;b"; Rcon.Password c?d; quit)", true),
              R"(open "Map?Password=xxx"; Rcon.Password xxx; quit)");
    EXPECT_EQ(MaskPasswords("[Rcon]\nPassword = \"a;b\"\nNeedsPassword=true\nPasswordTries=3", true),
              "[Rcon]\nPassword = \"xxx\"\nNeedsPassword=true\nPasswordTries=3");
    EXPECT_EQ(MaskPasswords("Map?Password", false), "Map?Password");
    const std::string switches = "NeedsPassword=1\nAsksPassword = Yes\nShowsPassword off; HasPassword=0";
    EXPECT_EQ(MaskPasswords(switches, true), switches);
    EXPECT_EQ(MaskPasswords("Rcon.Password 10; open Map?Password=1", true), "Rcon.Password xx; open Map?Password=x");
}
}
