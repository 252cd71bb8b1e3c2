#include <lantern/core/detail/Os.h>
#include <lantern/window/detail/Window.h>

#include <csignal>

#include <SDL3/SDL.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace lantern
{
namespace
{
class WindowTest : public testing::Test
{
protected:
    WindowTest() { os::SetEnvironment(SDL_HINT_VIDEO_DRIVER, "dummy"); }

    static std::unique_ptr<Window> Open(const std::string& title) { return Window::Open({title, 320, 200}).value(); }

    static SDL_WindowID FindId(std::string_view title)
    {
        int count = 0;
        const std::unique_ptr<SDL_Window*[], void (*)(void*)> windows(SDL_GetWindows(&count), SDL_free);
        for (int index = 0; index < count; ++index)
            if (SDL_GetWindowTitle(windows[index]) == title)
                return SDL_GetWindowID(windows[index]);
        return 0;
    }

    static void Push(SDL_Event event) { ASSERT_TRUE(SDL_PushEvent(&event)); }
    static void PushWindowEvent(std::string_view title, SDL_EventType type)
    {
        Push({.window = {.type = type, .windowID = FindId(title)}});
    }
    static void PushKey(std::string_view title, SDL_Scancode key, bool isRepeat = false)
    {
        Push({.key = {.type = SDL_EVENT_KEY_DOWN,
                      .windowID = FindId(title),
                      .scancode = key,
                      .down = true,
                      .repeat = isRepeat}});
    }
};

TEST_F(WindowTest, TranslatesKeysAndTheMouse)
{
    const auto window = Open("Game");
    EXPECT_EQ(window->GetPixelSize(), glm::uvec2(320, 200));
    PushKey("Game", SDL_SCANCODE_W);
    PushKey("Game", SDL_SCANCODE_W, true);
    PushKey("Game", SDL_SCANCODE_MEDIA_PLAY);
    Push({.button = {.type = SDL_EVENT_MOUSE_BUTTON_UP, .windowID = FindId("Game"), .button = SDL_BUTTON_RIGHT}});
    Push({.motion = {.type = SDL_EVENT_MOUSE_MOTION, .windowID = FindId("Game"), .xrel = 3, .yrel = -4}});

    const std::span<const InputEvent> events = window->PumpEvents();
    ASSERT_EQ(events.size(), 4U);
    EXPECT_EQ(events[0].type, InputEvent::Type::KeyDown);
    EXPECT_EQ(events[0].key, Key::W);
    EXPECT_EQ(events[1].type, InputEvent::Type::KeyRepeat);
    EXPECT_EQ(events[1].key, Key::W);
    EXPECT_EQ(events[2].type, InputEvent::Type::KeyUp);
    EXPECT_EQ(events[2].key, Key::MouseRight);
    EXPECT_EQ(events[3].delta, Vec2(3, -4));
    EXPECT_TRUE(window->PumpEvents().empty());
}

TEST_F(WindowTest, ReportsClosingMinimisingAndLostFocus)
{
    const auto window = Open("Game");
    std::ignore = window->PumpEvents();
    window->SetMouseCaptured(true);
    PushWindowEvent("Game", SDL_EVENT_WINDOW_CLOSE_REQUESTED);
    PushWindowEvent("Game", SDL_EVENT_WINDOW_MINIMIZED);
    PushWindowEvent("Game", SDL_EVENT_WINDOW_FOCUS_LOST);
    EXPECT_EQ(window->PumpEvents().back().type, InputEvent::Type::FocusLost);
    EXPECT_TRUE(window->TakeCloseRequest());
    EXPECT_FALSE(window->TakeCloseRequest());
    EXPECT_TRUE(window->IsMinimized());
    EXPECT_FALSE(window->IsMouseCaptured());

    PushWindowEvent("Game", SDL_EVENT_WINDOW_RESTORED);
    std::ignore = window->PumpEvents();
    EXPECT_FALSE(window->IsMinimized());
}

TEST_F(WindowTest, EachWindowGetsItsOwnEventsAndOutlivesTheOther)
{
    auto first = Open("First");
    const auto second = Open("Second");
    std::ignore = first->PumpEvents();
    PushKey("Second", SDL_SCANCODE_SPACE);
    EXPECT_TRUE(first->PumpEvents().empty());
    first.reset();
    PushKey("Second", SDL_SCANCODE_A);
    EXPECT_THAT(second->PumpEvents(), testing::IsSupersetOf({testing::Field(&InputEvent::key, Key::Space),
                                                             testing::Field(&InputEvent::key, Key::A)}));
}

TEST_F(WindowTest, GamepadsTakeTheLowestFreeNumberAndAreHeardWithTheFocus)
{
    using enum InputEvent::Type;
    // The dummy driver's windows never have the focus in SDL's own eyes.
    os::SetEnvironment(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const auto window = Open("Game");
    if (SDL_HasGamepad())
        GTEST_SKIP() << "A real gamepad is plugged in";
    const auto plugIn = [&] {
        SDL_VirtualJoystickDesc description;
        SDL_INIT_INTERFACE(&description);
        description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
        description.naxes = SDL_GAMEPAD_AXIS_COUNT;
        description.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
        const SDL_JoystickID id = SDL_AttachVirtualJoystick(&description);
        std::ignore = window->PumpEvents();
        return SDL_GetJoystickFromID(id);
    };
    const auto is = [](InputEvent::Type type, Key key, int gamepad, float value = 0) {
        using testing::Field;
        return testing::Contains(testing::AllOf(Field(&InputEvent::type, type), Field(&InputEvent::key, key),
                                                Field(&InputEvent::gamepad, gamepad),
                                                Field(&InputEvent::value, testing::FloatNear(value, 0.01F))));
    };
    SDL_Joystick* first = plugIn();
    SDL_Joystick* second = plugIn();
    SDL_SetJoystickVirtualButton(first, SDL_GAMEPAD_BUTTON_DPAD_LEFT, true);
    SDL_SetJoystickVirtualAxis(second, SDL_GAMEPAD_AXIS_LEFTY, -16384);
    SDL_SetJoystickVirtualAxis(second, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_THAT(window->PumpEvents(),
                testing::AllOf(is(KeyDown, Key::GamepadLeft, 0), is(KeyMove, Key::GamepadLeftStickUp, 1, 0.5F),
                               is(KeyMove, Key::GamepadLeftStickDown, 1), is(KeyMove, Key::GamepadRightTrigger, 1, 1)));

    SDL_DetachVirtualJoystick(SDL_GetJoystickID(first));
    EXPECT_THAT(window->PumpEvents(), is(GamepadLost, Key::Unknown, 0));
    SDL_SetJoystickVirtualButton(plugIn(), SDL_GAMEPAD_BUTTON_SOUTH, true);
    EXPECT_THAT(window->PumpEvents(), is(KeyDown, Key::GamepadSouth, 0));

    PushWindowEvent("Game", SDL_EVENT_WINDOW_FOCUS_LOST);
    std::ignore = window->PumpEvents();
    SDL_SetJoystickVirtualButton(second, SDL_GAMEPAD_BUTTON_SOUTH, true);
    EXPECT_TRUE(window->PumpEvents().empty());
}

TEST_F(WindowTest, LeavesExitSignalsToTheEngine)
{
    const auto window = Open("Game");
    EXPECT_EQ(std::signal(SIGTERM, SIG_DFL), SIG_DFL);
}

TEST_F(WindowTest, SaysWhenTheDisplayDoesNotAnswer)
{
    os::SetEnvironment(SDL_HINT_VIDEO_DRIVER, "none-such");
    SDL_Quit();
    const auto window = Window::Open({"Game"});
    SDL_Quit();
    ASSERT_FALSE(window);
    EXPECT_THAT(window.error().message, testing::HasSubstr("display"));
}
}
}
