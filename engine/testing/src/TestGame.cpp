#include "src/ProblemLog.h"
#include "src/TestingModule.h"

#include <lantern/testing/TestGame.h>
#include <lantern/transport/MemoryNetwork.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

LN_DECLARE_MODULE_RECORD(Testing);

namespace lantern
{
namespace
{
// GoogleTest turns an exception into the failure of one test, where an assertion would end the whole program.
template <class... Args>
[[noreturn]] void StopTest(fmt::format_string<Args...> format, const Args&... arguments)
{
    throw std::runtime_error(Format<Args...>(format, arguments...));
}

template <class T>
T OrStopTest(Result<T> result, std::string_view what)
{
    if (!result)
        StopTest("{}: {}", what, result.error().message);
    return *std::move(result);
}
}

TestGame::TestGame(TestOptions options, const detail::TestProgram& program)
    : program_(program),
      problems_(detail::ProblemLog::Share()),
      network_(options.network ? options.network : std::make_shared<net::MemoryNetwork>()),
      launch_{.project = options.project.empty() ? program.projectFolder : options.project,
              .url = std::move(options.url),
              .isHeadless = !options.hasScreen,
              .isServer = options.isServer,
              .bind = "127.0.0.1",
              .network = network_.get(),
              .workers = options.workers,
              .variables = std::move(options.settings),
              .saved = folder_ / "Saved",
              .linkedModules = {LanternModule_Testing()}}
{
    SetFramesPerSecond(options.framesPerSecond);
    // The test's clock does not wait for the workers.
    launch_.variables.insert(launch_.variables.begin(), {"Streaming.Wait", "1"});
    if (launch_.HasClient())
    {
        launch_.size = {320, 240};
        for (const char* name : {"Window.OffScreen", "Render.Software", "Render.SkipFrames"})
            launch_.variables.insert(launch_.variables.begin(), {name, "1"});
    }
    if (launch_.project.empty())
    {
        launch_.project = folder_ / "Test.lproj";
        OrStopTest(WriteFile(launch_.project, R"({"Name": "Test"})"), "The blank project was not written");
    }
    for (const auto& [path, text] : options.content)
    {
        if (path.empty() || path.starts_with('/') || path.contains(".."))
            StopTest("A test's content has a path within /Game, like 'Maps/Pit.lmap', not '{}'", path);
        OrStopTest(WriteFile(Format("{}/{}/{}", launch_.saved, TestingModule::ContentFolder, path), text),
                   "The test's content was not written");
    }
    // As a module it would need all that it links to be loaded with the project, so it is one only if it has classes.
    if (const detail::ModuleRecord* module = program.getModule(); module->getTypes)
        launch_.linkedModules.push_back(module);
    Start();
}

TestGame::~TestGame()
{
    if (const Result<> stopped = application_ ? application_->Stop() : Result<>(); !stopped)
        program_.addFailure(Format("The game ended with an error: {}", stopped.error().message));
    if (const std::string errors = problems_.use_count() == 1 ? problems_->Take(LogLevel::Error) : ""; !errors.empty())
        program_.addFailure(Format("The game logged errors; TakeProblems takes those that are expected:\n{}", errors));
}

void TestGame::Start()
{
    application_ = OrStopTest(Application::Start(launch_), "The game did not start");
    hasExited_ = false;
}

void TestGame::Restart()
{
    if (const std::unique_ptr<Application> ended = std::move(application_))
        OrStopTest(ended->Stop(), "The game ended with an error");
    Start();
}

Engine& TestGame::GetEngine() const
{
    if (!application_)
        StopTest("The game is not running, since Restart failed");
    return application_->GetEngine();
}

World& TestGame::GetWorld() const
{
    return Require<World>(GetEngine().GetWorld(), "world");
}

LocalPlayer& TestGame::GetPlayer(int player) const
{
    const std::span<LocalPlayer* const> players = GetGameInstance().GetLocalPlayers();
    if (player < 0 || std::cmp_greater_equal(player, players.size()))
        StopTest("There is no local player {}: the game has {}", player, players.size());
    return *players[player];
}

Object& TestGame::Require(Object* object, const Class& type, std::string_view what)
{
    if (!object)
        StopTest("There is no {}", what);
    if (!object->GetClass().IsChildOf(type))
        StopTest("The {} is a {}, not a {}", what, object->GetClass().GetName(), type.GetName());
    return *object;
}

void TestGame::SetFramesPerSecond(float framesPerSecond)
{
    if (!(framesPerSecond >= 0.1F && framesPerSecond <= 100'000))
        StopTest("The frames per second must be from 0.1 to 100000, not {}", framesPerSecond);
    frameSeconds_ = 1 / framesPerSecond;
}

long TestGame::CountFrames(double seconds, float frameSeconds)
{
    if (!(seconds >= 0 && seconds <= 1e9))
        StopTest("The seconds to play must be from 0 to 1e9, not {}", seconds);
    return std::max(std::lround(seconds / frameSeconds), seconds > 0 ? 1L : 0L);
}

void TestGame::Step(int frames)
{
    for (; frames > 0 && !hasExited_; --frames)
        hasExited_ = !application_ || !application_->RunFrame(frameSeconds_);
}

void TestGame::Play(double seconds)
{
    static_cast<void>(PlayUntil([] { return false; }, seconds));
}

bool TestGame::PlayUntil(FunctionRef<bool()> isDone, double maxSeconds)
{
    for (long left = CountFrames(maxSeconds, frameSeconds_); !isDone(); --left)
    {
        if (left == 0 || hasExited_)
            return false;
        Step();
    }
    return true;
}

void TestGame::Send(const InputEvent& event)
{
    GetGameInstance().RouteInput(event);
}

void TestGame::Tap(Key key, int gamepad)
{
    Press(key, gamepad);
    Release(key, gamepad);
    Step();
}

void TestGame::Hold(Key key, double seconds, int gamepad)
{
    Press(key, gamepad);
    Play(seconds);
    Release(key, gamepad);
}

void TestGame::OpenLevel(const std::string& url)
{
    const Lifetime listening;
    std::optional<Error> failure;
    GetEngine().onTravelFailed.Add(listening, [&](GameInstance&, const Error& error) { failure = error; });
    GetGameInstance().OpenLevel(url);
    Step();
    if (failure)
        StopTest("The travel to '{}' failed: {}", url, failure->message);
}

std::string TestGame::Execute(std::string_view commands)
{
    return OrStopTest(GetEngine().GetConsole().Execute(commands), "The console refused");
}

std::string TestGame::TakeProblems()
{
    return problems_->Take(LogLevel::Warning);
}
}
