#pragma once

#include <lantern/core/Files.h>
#include <lantern/engine/Application.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/testing/detail/TestProgram.h>

#include <map>

namespace lantern
{
namespace detail
{
class ProblemLog;
}

/// What a TestGame runs.
struct TestOptions
{
    /// Empty for the project's default map.
    std::string url;
    /// Config and console variables, as --set gives them.
    std::vector<std::pair<std::string, std::string>> settings;
    /// Files that lie over /Game for this test alone, by paths like "Maps/Pit.lmap", with their text.
    std::map<std::string, std::string> content;
    /// Empty for the project that the test belongs to, or a blank one if there is none.
    std::string project;
    float framesPerSecond = 60;
    std::optional<int> workers;
    bool isServer = false;
    /// Loads the Client modules and draws off screen, small and in software, so that widgets can be tested.
    bool hasScreen = false;
    /// Empty for one in memory that only this game is on. TestNetwork sets it.
    std::shared_ptr<net::Network> network;
};

/// A whole game inside a GoogleTest: headless, on a clock that only the test moves, with a saved folder of its own.
/// Several may run at once. Where a call cannot do as asked it throws, which fails the test with the cause.
class TESTING_API TestGame
{
public:
    /// Returns when the map has begun play, before the first frame.
    explicit TestGame(TestOptions options = {}, const detail::TestProgram& program = detail::ThisTestProgram);
    /// Fails the test if the game ended with an error, or logged one that TakeProblems did not take.
    ~TestGame();
    TestGame(const TestGame&) = delete;
    TestGame& operator=(const TestGame&) = delete;

    [[nodiscard]] Engine& GetEngine() const;
    [[nodiscard]] World& GetWorld() const;

    /// Each throws if there is none, or it is not a T. `player` is an index among the local players.
    template <class T = GameInstance>
    [[nodiscard]] T& GetGameInstance() const
    {
        return Require<T>(GetEngine().GetGameInstance(), "GameInstance");
    }
    template <class T = GameModeBase>
    [[nodiscard]] T& GetMode() const
    {
        return Require<T>(GetGameMode(GetWorld()), "GameMode");
    }
    template <class T = GameStateBase>
    [[nodiscard]] T& GetState() const
    {
        return Require<T>(GetGameState(GetWorld()), "GameState");
    }
    [[nodiscard]] LocalPlayer& GetPlayer(int player = 0) const;
    template <class T = PlayerController>
    [[nodiscard]] T& GetController(int player = 0) const
    {
        return Require<T>(GetPlayer(player).GetController(), Format("controller of player {}", player));
    }
    template <class T = Pawn>
    [[nodiscard]] T& GetPawn(int player = 0) const
    {
        return Require<T>(GetController(player).GetPawn(), Format("pawn of player {}", player));
    }
    /// By its name in the map.
    template <class T = Actor>
    [[nodiscard]] T& GetActor(Name name) const
    {
        return Require<T>(GetWorld().FindActor(name), Format("actor named '{}'", name));
    }
    template <std::derived_from<Actor> T>
    T& Spawn(const Transform& transform = {})
    {
        return Require<T>(GetWorld().SpawnActor<T>(transform), "actor left from the spawn");
    }

    /// These do nothing once the game has exited.
    void Step(int frames = 1);
    /// As many frames as come nearest, and at least one for any time above 0.
    void Play(double seconds);
    /// Asks before each frame and after the last. False if the time ran out first, or the game exited.
    [[nodiscard]] bool PlayUntil(FunctionRef<bool()> isDone, double maxSeconds = 60);
    void SetFramesPerSecond(float framesPerSecond);
    [[nodiscard]] bool HasExited() const { return hasExited_; }

    /// As from a window; the next frame sees it.
    void Send(const InputEvent& event);
    void Press(Key key, int gamepad = 0) { Send({.type = InputEvent::Type::KeyDown, .key = key, .gamepad = gamepad}); }
    void Release(Key key, int gamepad = 0) { Send({.type = InputEvent::Type::KeyUp, .key = key, .gamepad = gamepad}); }
    /// Holds a trigger, or a stick's direction, at a value from 0 to 1.
    void Push(Key key, float value, int gamepad = 0)
    {
        Send({.type = InputEvent::Type::KeyMove, .key = key, .value = value, .gamepad = gamepad});
    }
    /// In pixels; Y grows downwards.
    void MoveMouse(const Vec2& delta) { Send({.type = InputEvent::Type::MouseMove, .delta = delta}); }
    /// Presses, releases, and steps one frame.
    void Tap(Key key, int gamepad = 0);
    /// Presses, plays, and releases.
    void Hold(Key key, double seconds, int gamepad = 0);

    /// Travels, which takes one frame. If that fails, the present map goes on.
    void OpenLevel(const std::string& url);
    /// Runs console commands, and returns what they print.
    std::string Execute(std::string_view commands);
    /// Exits and starts again with the same options and saved folder, as a player does on another day.
    void Restart();

    /// The warnings and errors that this process logged since the last call, a line each.
    [[nodiscard]] std::string TakeProblems();

private:
    friend class TestNetwork;

    template <class T>
    static T& Require(Object* object, std::string_view what)
    {
        return static_cast<T&>(Require(object, ClassOf<T>(), what));
    }
    static Object& Require(Object* object, const Class& type, std::string_view what);
    [[nodiscard]] static long CountFrames(double seconds, float frameSeconds);
    void Start();

    const detail::TestProgram& program_;
    std::shared_ptr<detail::ProblemLog> problems_;
    TemporaryFolder folder_;
    std::shared_ptr<net::Network> network_;
    LaunchOptions launch_;
    std::unique_ptr<Application> application_;
    float frameSeconds_ = 0;
    bool hasExited_ = false;
};
}
