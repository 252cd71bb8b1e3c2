#include "UiFixture.h"

namespace lantern::test
{
using Controls = UiTest;
using enum InputEvent::Type;

namespace
{
constexpr std::string_view Keypad = R"x(
    <div><button id="a" ui-click="Note('a')">A</button> <button id="b" ui-click="Note('b')">B</button></div>
    <div><button id="off" ui-disabled="!IsOn" ui-click="Note('off')">X</button></div>
    <div><button id="c" ui-click="Note('c')">C</button> <button id="d" ui-click="Note('d')">D</button></div>)x";
}

TEST_F(Controls, AButtonActsWhenPressedAndReleasedOverIt)
{
    Open(Keypad);
    Click("b");
    Click("off");
    Mouse(KeyDown, Area("a").GetCenter());
    Mouse(KeyUp, Area("c").GetCenter());
    EXPECT_THAT(form->calls, ElementsAre("b"));
    form->isOn = true;
    Click("off");
    EXPECT_THAT(form->calls, ElementsAre("b", "off"));
}

TEST_F(Controls, AButtonInAListActsOnItsItem)
{
    Open(R"x(<div ui-for="each, index in Entries">
        <button id="add{{each.Name}}" ui-click="each.Points = each.Points + 1">+</button>
        <button id="drop{{each.Name}}" ui-click="Remove(index)">-</button></div>)x")
        .entries = {{"Ada"}, {"Bob"}, {"Cy"}};
    Click("dropAda");
    Click("addCy");
    ASSERT_EQ(form->entries.size(), 2U);
    EXPECT_EQ(form->entries[0].points, 0);
    EXPECT_EQ(form->entries[1].points, 1);
}

TEST_F(Controls, TabAndArrowsMoveTheFocusPastWhatIsDisabled)
{
    Open(Keypad);
    std::string path = form->GetFocusedId();
    for (const Key key : {Key::Tab, Key::Tab, Key::RightArrow, Key::UpArrow, Key::LeftArrow, Key::UpArrow})
    {
        Tap(key);
        path += form->GetFocusedId();
    }
    EXPECT_EQ(path, "abcdbad");
    Tap(Key::Tab, Key::LeftShift);
    Tap(Key::Enter);
    Tap(Key::Space);
    Tap(Key::Escape);
    EXPECT_THAT(form->calls, ElementsAre("c", "c", "back"));
}

TEST_F(Controls, AGamepadsPadAndStickMoveTheFocusAndRepeatWhileHeld)
{
    Open(Keypad);
    Tap(Key::GamepadRight);
    Tap(Key::GamepadSouth);
    ui->HandleInput({.type = KeyMove, .key = Key::GamepadLeftStickDown, .value = 0.9F});
    ui->HandleInput({.type = KeyMove, .key = Key::GamepadLeftStickDown, .value = 1});
    EXPECT_EQ(form->GetFocusedId(), "d");
    ui->Update(0.5F);
    EXPECT_EQ(form->GetFocusedId(), "a");
    ui->HandleInput({.type = KeyMove, .key = Key::GamepadLeftStickDown, .value = 0});
    ui->Update(0.5F);
    EXPECT_EQ(form->GetFocusedId(), "a");
    Tap(Key::GamepadEast);
    EXPECT_THAT(form->calls, ElementsAre("b", "back"));
}

TEST_F(Controls, APlayersWidgetHearsOnlyTheirDevices)
{
    host.place = {.area = {{0, 300}, {800, 600}}, .hasKeyboardAndMouse = false, .hasEveryGamepad = false, .gamepad = 1};
    Open(Keypad);
    EXPECT_FALSE(Tap(Key::Enter));
    EXPECT_FALSE(Tap(Key::GamepadSouth));
    EXPECT_TRUE(Tap(Key::GamepadSouth, Key::Unknown, 1));
    EXPECT_THAT(form->calls, ElementsAre("a"));
    EXPECT_GE(Area("a").min.y, 300);
    EXPECT_FALSE(ui->NeedsMouse());
}

TEST_F(Controls, AMenuTakesAllInputAndAHudOnlyClicksOnItsControls)
{
    Form& below = Open(Keypad);
    Form& above = Open(Keypad);
    EXPECT_TRUE(Tap(Key::W));
    EXPECT_TRUE(ui->NeedsMouse());
    Click("d");
    EXPECT_THAT(above.calls, ElementsAre("d"));
    EXPECT_THAT(below.calls, IsEmpty());
    above.Close();
    below.Close();
    Open("<button id='a' ui-click='Count = 1'>A</button>").isMenu = false;
    ClickAt({700, 500});
    EXPECT_FALSE(Tap(Key::W));
    EXPECT_FALSE(Tap(Key::Space));
    EXPECT_FALSE(Mouse(KeyDown, {700, 500}));
    Click("a");
    EXPECT_EQ(form->count, 1);
}

TEST_F(Controls, AFieldIsEditedByCharactersAndWords)
{
    Open(R"x(<input id="field" ui-value="Text" maxlength="12" ui-submit="Note(Text)">)x");
    EXPECT_EQ(ui->FindTextInput(), Area("field"));
    Type(U"añe\u0301 b😀");
    Tap(Key::Backspace);
    Tap(Key::LeftArrow, Key::LeftControl);
    Tap(Key::LeftArrow);
    Tap(Key::Backspace);
    EXPECT_EQ(form->text, "añ b");
    Tap(Key::Home);
    Tap(Key::RightArrow, Key::LeftShift);
    Type(U"0123456789abc");
    Tap(Key::Enter);
    EXPECT_THAT(form->calls, ElementsAre("012345678ñ b"));
    form->text = "set";
    EXPECT_EQ(Read(), "set");
    ClickAt(Area("field").min + Vec2(3, 10));
    Type(U"re");
    EXPECT_EQ(form->text, "reset");
}

TEST_F(Controls, FieldsShareTheClipboardButAPasswordNeverShows)
{
    Open(R"(<input ui-value="Text" ui-if="!IsOn"><input type="password" ui-value="Text" ui-if="IsOn">)");
    host.clipboard = "one\ttwo\r\n";
    Tap(Key::V, Key::LeftControl);
    EXPECT_EQ(form->text, "one two");
    Tap(Key::A, Key::LeftControl);
    Tap(Key::X, Key::LeftControl);
    EXPECT_EQ(std::pair(form->text, host.clipboard), std::pair(std::string(), std::string("one two")));
    form->isOn = true;
    form->text = "key";
    EXPECT_EQ(Read(), "•••");
    Tap(Key::A, Key::LeftControl);
    Tap(Key::C, Key::LeftControl);
    EXPECT_EQ(host.clipboard, "one two");
}

TEST_F(Controls, ASliderFollowsDragsAndKeysWithinItsPropertysLimits)
{
    Open(R"x(<input id="slider" type="range" step="0.5" ui-value="Level" ui-change="Count = Count + 1">)x");
    Mouse(KeyDown, Area("slider").GetCenter());
    EXPECT_EQ(form->level, 5);
    Mouse(MouseMove, {5000, -40});
    Mouse(KeyUp, {5000, -40});
    Mouse(MouseMove, Area("slider").min);
    EXPECT_EQ(form->level, 10);
    Tap(Key::RightArrow);
    Tap(Key::GamepadLeft);
    EXPECT_EQ(form->level, 9.5F);
    EXPECT_EQ(form->count, 3);
}

TEST_F(Controls, CheckBoxesAndChoicesChangeTheirProperties)
{
    std::vector<WidgetFeedback> heard;
    ui->onFeedback.Add(*owner.Get(), [&](WidgetFeedback each) { heard.push_back(each); });
    Open(R"(<label><span id="words">On</span><input type="checkbox" ui-value="IsOn"></label>
            <select id="mood" ui-value="Mood"><option value="Calm">Quiet<option value="Wild">Loud</select>)");
    Click("words");
    Click("mood");
    EXPECT_TRUE(form->isOn);
    EXPECT_EQ(form->mood, Mood::Wild);
    EXPECT_THAT(Read(), HasSubstr("Loud"));
    EXPECT_THAT(heard, ElementsAre(WidgetFeedback::Changed, WidgetFeedback::Focused, WidgetFeedback::Changed));
    Tap(Key::RightArrow);
    EXPECT_EQ(form->mood, Mood::Calm);
}

TEST_F(Controls, AWidgetMayCloseWhenAClickGivesItTheFocus)
{
    Open(R"(<button>First</button><button id="second">Second</button>)");
    const Handle<Widget> widget = *form;
    ui->onFeedback.Add(*owner.Get(), [&](WidgetFeedback) { form->Close(); });
    Click("second");
    EXPECT_FALSE(widget);
}

TEST_F(Controls, AListScrollsWithTheWheelAndAfterTheFocus)
{
    Open(R"(<style>button { display: block; box-sizing: border-box; height: 50px }</style>
            <div style="height: 100px; overflow: auto">
            <button ui-for="each, index in Entries" id="row{{index}}">{{index}}</button></div>)")
        .entries.resize(10);
    EXPECT_EQ(Read(), "0|1");
    for (int step = 0; step < 4; ++step)
        Tap(Key::DownArrow);
    EXPECT_EQ(Read(), "3|4");
    ui->HandleInput({.type = MouseWheel, .delta = {0, -100}, .position = {20, 20}});
    EXPECT_EQ(Read(), "8|9");
}
}
