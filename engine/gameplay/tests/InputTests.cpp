#include "InputListener.h"
#include "TestSupport.h"

#include <lantern/testing/TestGame.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace
{
struct Input : testing::Test
{
    InputListener& Listen(int player = 0)
    {
        auto& listener = game.Spawn<InputListener>();
        game.GetController(player).Possess(listener);
        return listener;
    }
    [[nodiscard]] PlayerInput& GetInput(int player = 0) const { return game.GetPlayer(player).GetInput(); }
    [[nodiscard]] std::string GetSavedFile() const
    {
        return game.GetEngine().GetSavedFolder() + "/Input/Player1.lkeys";
    }
    Vec3 StepAndGetMove(int player = 0)
    {
        game.Step();
        return {GetInput(player).GetAxis2D("Move"), 0};
    }
    void SendTaps(std::initializer_list<Key> keys)
    {
        for (const Key key : keys)
        {
            game.Press(key);
            game.Release(key);
        }
        game.Step();
    }

    TestGame game{{.content = {{"Input/OnFoot.linput", R"({
            "Actions": {"Jump": ["Space", "GamepadSouth"], "Fire": "GamepadRightTrigger", "Next": "MouseWheelUp",
                        "Open": "Escape"},
            "Axes": {"Move": ["WASD", "Arrows", "GamepadLeftStick"], "Lean": {"Negative": "Q", "Positive": "E"},
                     "Look": [{"Keys": "Mouse", "Scale": [0.5, -1]}, {"Keys": "GamepadRightStick", "Scale": 90}]}})"},
                               {"Input/Car.linput", R"({"StartsActive": false, "Actions": {"Brake": "Space"}})"},
                               {"Input/Menu.linput", R"({"StartsActive": false, "Priority": 5, "Hides": "AllKeys",
                                                         "Actions": {"Close": "Escape", "Accept": "Space"}})"}},
                   .workers = 0}};
};
}

TEST_F(Input, NoTapIsLostOrDoubledAtAnyFrameRate)
{
    for (std::uint64_t seed = 0; seed < 40; ++seed)
    {
        Random random(seed);
        InputListener& listener = Listen();
        const float rate = 2 * std::pow(1000.0F, static_cast<float>(seed) / 39);
        std::vector<std::string> expected;
        bool isDown = false;
        float moved = 0;
        for (float now = 0, nextEdge = 0; now < 2 || isDown;)
        {
            const float dt = random.Between(0.3F, 1.7F) / rate;
            now += dt;
            while (nextEdge < now)
            {
                nextEdge += 0.3F * std::pow(random.Between(0, 1), 4.0F);
                isDown = !isDown;
                isDown ? game.Press(Key::Space) : game.Release(Key::Space);
                expected.emplace_back(isDown ? "+Jump" : "-Jump");
                game.MoveMouse({2, 0});
                moved += 1;
            }
            game.SetFramesPerSecond(1 / dt);
            game.Step();
        }
        game.Play(0.1);
        EXPECT_EQ(listener.heard, expected) << seed;
        for (const InputListener::Tally& tally : {listener.inFrames, listener.inSteps})
        {
            EXPECT_EQ(tally.jumps, expected.size() / 2) << seed;
            EXPECT_EQ(tally.spaces, expected.size() / 2) << seed;
            EXPECT_EQ(tally.look, moved) << seed;
        }
    }
}

TEST_F(Input, APressInAPauseReachesNeitherThePawnNorAStep)
{
    InputListener& listener = Listen();
    int presses = 0;
    GetInput().onAction.Add(listener, [&](const ActionEvent& event) {
        presses += event.isPress ? 1 : 0;
        game.GetWorld().SetPaused(false);
    });
    game.GetWorld().SetPaused(true);
    game.Tap(Key::Space);
    game.Play(1);
    EXPECT_EQ(presses, 1);
    EXPECT_THAT(listener.heard, ElementsAre("-Jump"));
    EXPECT_EQ(listener.inSteps.jumps, 0);
}

TEST_F(Input, AnActionIsHeldByAnyOfItsKeysUntilTheFocusGoes)
{
    InputListener& listener = Listen();
    game.Press(Key::Space);
    game.Press(Key::GamepadSouth);
    game.Release(Key::Space);
    game.Push(Key::GamepadLeftStickUp, 1);
    game.Step(2);
    EXPECT_TRUE(GetInput().IsDown("Jump"));
    game.Send({InputEvent::Type::FocusLost});
    EXPECT_THAT(StepAndGetMove(), IsAt(Vec3(0)));
    EXPECT_FALSE(GetInput().IsDown("Jump"));
    EXPECT_THAT(listener.heard, ElementsAre("+Jump", "-Jump"));
}

TEST_F(Input, ATremblingTriggerPressesOnceAndEachNotchOfTheWheelIsATap)
{
    InputListener& listener = Listen();
    for (const float value : {0.45F, 0.51F, 0.49F, 0.52F, 0.4F, 0.1F, 0.45F, NAN})
        game.Push(Key::GamepadRightTrigger, value);
    for (const float notches : {0.5F, 0.25F, 1.5F})
        game.Send({.type = InputEvent::Type::MouseWheel, .delta{0, notches}});
    game.Step();
    EXPECT_THAT(listener.heard, ElementsAre("+Fire", "-Fire", "+Next", "-Next", "+Next", "-Next"));
}

TEST_F(Input, AxesHaveARoundDeadZoneAndNeverOutrunOneBinding)
{
    game.Push(Key::GamepadLeftStickLeft, 0.15F);
    EXPECT_THAT(StepAndGetMove(), IsAt(Vec3(0)));
    game.Push(Key::GamepadLeftStickLeft, 0.36F);
    game.Push(Key::GamepadLeftStickUp, 0.48F);
    EXPECT_THAT(StepAndGetMove(), IsAt(Vec3(-0.3F, 0.4F, 0)));
    game.Press(Key::W);
    game.Send({InputEvent::Type::GamepadLost});
    game.Press(Key::UpArrow);
    EXPECT_THAT(StepAndGetMove(), IsAt(Vec3(0, 1, 0)));
    game.Release(Key::UpArrow);
    game.Press(Key::D);
    game.Press(Key::Q);
    EXPECT_THAT(StepAndGetMove(), IsAt(Vec3(0.7071F, 0.7071F, 0)));
    EXPECT_EQ(GetInput().GetAxis("Lean"), -1);
}

TEST_F(Input, MouseAndStickTurnTheSameAtAnyFrameRate)
{
    game.Push(Key::GamepadRightStickRight, 1);
    for (const float rate : {10.0F, 240.0F})
    {
        const InputListener& listener = Listen();
        game.SetFramesPerSecond(rate);
        game.MoveMouse({20, 3});
        EXPECT_EQ(GetInput().GetAxisDelta("Look").y, 3);
        game.Play(1);
        EXPECT_NEAR(listener.inFrames.look, 100, 0.01);
        EXPECT_NEAR(listener.inSteps.look, 100, 0.01);
    }
}

TEST_F(Input, AContextTakesItsKeysAndAHeldKeyPressesNothingThere)
{
    InputListener& listener = Listen();
    game.Press(Key::Space);
    game.Press(Key::W);
    game.Step();
    listener.inputContext = "Car";
    EXPECT_THAT(StepAndGetMove(), IsAt(Vec3(0, 1, 0)));
    EXPECT_THAT(listener.TakeHeard(), ElementsAre("+Jump", "-Jump"));
    game.Release(Key::Space);
    SendTaps({Key::Space, Key::GamepadSouth});
    EXPECT_THAT(listener.TakeHeard(), ElementsAre("+Brake", "-Brake", "+Jump", "-Jump"));

    Must(GetInput().SetContextActive("Menu", true));
    EXPECT_THAT(StepAndGetMove(), IsAt(Vec3(0)));
    Must(GetInput().SetContextActive("Menu", false));
    game.GetController().UnPossess();
    EXPECT_THAT(StepAndGetMove(), IsAt(Vec3(0, 1, 0)));
    EXPECT_FALSE(GetInput().IsContextActive("Car"));
}

TEST_F(Input, AContextThatAnActionSwitchesHoldsForTheNextKeyOfTheSameFrame)
{
    InputListener& listener = Listen();
    GetInput().onAction.Add(listener, [&](const ActionEvent& event) {
        if (event.IsPressOf("Open") || event.IsPressOf("Close"))
            Must(GetInput().SetContextActive("Menu", event.action == "Open"));
    });
    SendTaps({Key::Escape, Key::Space, Key::Escape, Key::Space});
    EXPECT_THAT(listener.heard,
                ElementsAre("+Open", "-Open", "+Accept", "-Accept", "+Close", "-Close", "+Jump", "-Jump"));
}

TEST_F(Input, LayersComeFirstByPriorityAndNeverMakeAKeyStick)
{
    const InputListener& listener = Listen();
    InputLayers& layers = game.GetGameInstance().GetInputLayers();
    game.Press(Key::W);
    game.Push(Key::GamepadLeftStickRight, 1);
    game.Step();
    std::string order;
    const Lifetime hud;
    const Lifetime menu;
    layers.Add(menu, InputLayers::Ui, [&](const InputEvent&) { return !(order += 'M').empty(); });
    layers.Add(hud, InputLayers::Viewport, [&](const InputEvent&) { return (order += 'H').empty(); });
    game.Press(Key::Space);
    game.Release(Key::W);
    game.Push(Key::GamepadLeftStickRight, 0.9F);
    EXPECT_THAT(StepAndGetMove(), IsAt(Vec3(0)));
    EXPECT_EQ(order, "MMHMH");
    EXPECT_THAT(listener.heard, IsEmpty());

    layers.Add(hud, InputLayers::Ui, [&](const InputEvent&) {
        layers.Remove(menu);
        return false;
    });
    game.Tap(Key::Space);
    EXPECT_THAT(listener.heard, ElementsAre("+Jump", "-Jump"));
}

TEST_F(Input, EachPlayerHasTheirOwnDevicesAndMayLeaveByAnAction)
{
    GameInstance& instance = game.GetGameInstance();
    Must(instance.AddLocalPlayer());
    Must(instance.AddLocalPlayer());
    Listen(1);
    game.Press(Key::W);
    game.Push(Key::GamepadLeftStickLeft, 1, 1);
    EXPECT_THAT(StepAndGetMove(0), IsAt(Vec3(0, 1, 0)));
    EXPECT_THAT(StepAndGetMove(1), IsAt(Vec3(-1, 0, 0)));
    GetInput(1).SetDevices({.hasKeyboardAndMouse = true, .gamepad = 1});
    game.Press(Key::S);
    EXPECT_THAT(StepAndGetMove(1), IsAt(Vec3(0, -1, 0)));

    GetInput(1).onAction.Add(instance, [&](const ActionEvent& event) {
        if (event.isPress)
            instance.RemoveLocalPlayer(game.GetPlayer(1));
    });
    game.Tap(Key::GamepadSouth, 1);
    EXPECT_EQ(GetInput(1).GetDevices().gamepad, 2);
    EXPECT_EQ(Must(instance.AddLocalPlayer())->GetInput().GetDevices().gamepad, 1);
}

TEST_F(Input, ARebindingOutlastsTheRunForThatPlayerUntilItIsReset)
{
    game.Execute("input.bind OnFoot jump J Key135");
    Must(GetInput().RebindAxis("OnFoot", "Move", {{.up = Key::I, .scale{1, -2}}}));
    game.Restart();
    InputListener& listener = Listen();
    SendTaps({Key::Space, Key::J, static_cast<Key>(135), Key::Escape});
    EXPECT_THAT(listener.TakeHeard(), ElementsAre("+Jump", "-Jump", "+Jump", "-Jump", "+Open", "-Open"));
    game.Press(Key::I);
    EXPECT_THAT(StepAndGetMove(), IsAt(Vec3(0, -2, 0)));
    EXPECT_THAT(GetInput().GetContexts().back().FindUses(Key::I), ElementsAre("Move"));
    Must(game.GetGameInstance().AddLocalPlayer());
    EXPECT_THAT(GetInput(1).GetContexts().back().FindUses(Key::Space), ElementsAre("Jump"));

    game.Execute("input.reset");
    game.Restart();
    EXPECT_THAT(game.Execute("input.list"), HasSubstr("Jump: Space GamepadSouth"));
}

TEST_F(Input, MistakesInCodeAreNamedAndChangeNothing)
{
    PlayerInput& input = GetInput();
    EXPECT_THAT(Refusal(input.SetContextActive("Menus", true)), HasSubstr("did you mean 'Menu'"));
    EXPECT_THAT(Refusal(input.RebindAction("Car", "Jump", {Key::J})), HasSubstr("no input action named 'Jump'"));
    EXPECT_THAT(Refusal(input.RebindAction("Car", "Brake", {Key::MouseMoveUp})), HasSubstr("cannot be pressed"));
    EXPECT_THAT(Refusal(input.RebindAxis("OnFoot", "Move", {{}})), HasSubstr("needs a key"));
    EXPECT_FALSE(IsFile(GetSavedFile()));
    EXPECT_FALSE(input.IsDown("Jumps"));
    EXPECT_THAT(game.TakeProblems(), HasSubstr("did you mean 'Jump'"));
    EXPECT_FALSE(input.WasPressed("Jumps"));
    EXPECT_EQ(game.TakeProblems(), "");
}

TEST_F(Input, SavedBindingsThatAreDamagedNewerOrStaleDoNoHarm)
{
    const auto rebindOver = [&](std::string_view text) {
        Must(WriteFile(GetSavedFile(), text));
        game.Restart();
        EXPECT_THAT(game.Execute("input.list"), HasSubstr("Jump: Space"));
        const Result<> saved = GetInput().RebindAction("Car", "Brake", {Key::B});
        EXPECT_THAT(game.Execute("input.list"), HasSubstr("Brake: B"));
        return std::pair(saved.has_value(), Must(ReadFile(GetSavedFile(), SIZE_MAX)));
    };
    using testing::Pair;
    EXPECT_THAT(rebindOver(R"({"Contexts": {"OnFoot": {"Actions": {"Jump": "J", "Fire": "Nope"}}}})"),
                Pair(true, HasSubstr("Brake")));
    EXPECT_THAT(game.TakeProblems(), HasSubstr("Player1.lkeys:1: there is no key named 'Nope'"));
    EXPECT_THAT(rebindOver(R"({"FormatVersion": 2})"), Pair(false, R"({"FormatVersion": 2})"));
    EXPECT_THAT(game.TakeProblems(), HasSubstr("newer Lantern"));
    EXPECT_THAT(rebindOver(R"({"Contexts": {"Boat": {"Actions": {"Row": "R"}}}})"), Pair(true, HasSubstr("Row")));
    EXPECT_EQ(game.TakeProblems(), "");
}

TEST(InputFiles, MistakesStopTheBootWithTheLineAndCause)
{
    for (const auto& [text, cause] : {std::pair(R"("Actions": {"Jump": "Spcae"})", "did you mean 'Space'"),
                                      {R"("Actions": {"Jump": [7]})", "a name in quotes"},
                                      {R"("Actions": ["Jump"])", "must be an object"},
                                      {R"("Actions": {"Jump": "MouseMoveUp"})", "cannot be pressed"},
                                      {R"("Axes": {"Move": "W"})", "one of WASD"},
                                      {R"("Axes": {"Move": {"Scale": 2}})", "needs a key"},
                                      {R"("Axes": {"Move": {"Up": "W", "Scale": [1, 2, 3]}})", "a list of 2"},
                                      {R"("Axes": {"Move": {"Up": "W", "Scale": 1e99}})", "a scale must be"},
                                      {R"("Axes": {"Move": {"Up": "W", "DeadZone": 1}})", "below 1"},
                                      {R"("Axes": {"Move": {"Left": "A", "Negative": "B"}})", "one of each"},
                                      {R"("Hides": true)", "one of BoundKeys"},
                                      {R"("FormatVersion": 2)", "newer Lantern"}})
        EXPECT_THAT(
            [&] { TestGame({.content = {{"Input/Bad.linput", Format("{{\n{}}}", text)}}}); },
            testing::ThrowsMessage<std::runtime_error>(testing::AllOf(HasSubstr("Bad.linput:2: "), HasSubstr(cause))));
}

TEST(InputFiles, AProjectsReplacesTheEnginesAndIsReadInAnyLetterCase)
{
    TestGame game({.content = {{"Input/Flying.linput", "\xEF\xBB\xBF{ // Mine\r\n"
                                                       R"("actions": {"flyfast": null}, "Priorty": 1,
        "AXES": {"fly": "arrows", "FlyUp": {"positive": "1"}, "FlyLook": [],}})"}}});
    EXPECT_THAT(game.TakeProblems(), HasSubstr("did you mean 'Priority'"));
    const Vec3 start = game.GetPawn().GetLocation();
    for (const Key key : {Key::W, Key::UpArrow, Key::Digit1})
        game.Hold(key, 1);
    EXPECT_THAT(game.GetPawn().GetLocation() - start, IsAt(Vec3(0, 6, -6)));
}

TEST(KeyNames, EveryKeyHasOneOfItsOwn)
{
    for (std::uint16_t number = 1; number < std::to_underlying(Key::Count); ++number)
        EXPECT_EQ(ParseKey(GetKeyName(static_cast<Key>(number))), static_cast<Key>(number));
    EXPECT_EQ(GetKeyName(Key::GamepadRightShoulder), "GamepadRightShoulder");
    EXPECT_EQ(GetKeyName(Key::Numpad0), "Numpad0");
    EXPECT_FALSE(ParseKey("Unknown"));
}
}
