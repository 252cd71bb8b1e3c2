#include "EditorFixture.h"

#include <lantern/editor/EditorEngine.h>
#include <lantern/render/detail/Renderer.h>

#include <imgui.h>

namespace lantern::editor
{
using testing::ElementsAre;

TEST_F(EditorTest, ClicksAndBoxesSelect)
{
    Start();
    ClickAt(Project({0, 0.5F, 0}));
    EXPECT_THAT(GetFile().selection, ElementsAre("Crate"));
    Hold(Key::LeftControl, true);
    ClickAt(Project({-5, 0.5F, 0}));
    Hold(Key::LeftControl, false);
    EXPECT_THAT(GetFile().selection, ElementsAre("Crate", "Fence"));
    ClickAt(Project({0, 1, 5}));
    EXPECT_THAT(GetFile().selection, ElementsAre("Start")) << "By its marker";
    Press(Key::Escape);
    EXPECT_TRUE(GetFile().selection.empty());
    Drag(Project({0, 2.5F, 0}) - 25.0F, Project({0, 0.5F, 0}) + Vec2(25, 10));
    EXPECT_THAT(GetFile().selection, ElementsAre("Crate", "Lid"));
}

TEST_F(EditorTest, EachDragOfTheGizmoIsOneSnappedStep)
{
    Start();
    Click("Actor.Crate");
    Drag(Project({0.7F, 0.5F, 0}), Project({2.75F, 0.5F, 0}));
    EXPECT_EQ(Describe("Crate", {"Location"}), "[2,0.5,0]");

    Press(Key::E);
    Drag(Find("Gizmo.Y"), Find("Gizmo.Y") + Vec2(60, 0));
    const Vec3 degrees = ToVector(GetAt(*GetDocument().FindActor("Crate"), {"Rotation"}));
    EXPECT_TRUE(degrees.y > 0 && std::fmod(degrees.y, 15) == 0 && degrees.x == 0 && degrees.z == 0)
        << Describe("Crate");

    Press(Key::R);
    Drag(Project({2, 1.1F, 0}), Project({2, 1.73F, 0}));
    EXPECT_EQ(Describe("Crate", {"Scale"}), "[1,2,1]");

    for (const char* title : {"Scale", "Rotate", "Move"})
    {
        EXPECT_EQ(GetDocument().GetUndoTitle(), title);
        Press(Key::Z, {Key::LeftControl});
    }
    EXPECT_FALSE(GetFile().IsDirty());
    Press(Key::Z, {Key::LeftControl, Key::LeftShift});
    EXPECT_THAT(GetActor("Crate").GetLocation(), IsAt(Vec3(2, 0.5F, 0)));
}

TEST_F(EditorTest, TheCameraFliesOrbitsAndFocuses)
{
    Start();
    Click("Actor.Fence");
    Press(Key::F);
    EXPECT_THAT(GetFile().camera->GetPivot(), IsAt(Vec3(-4.5F, 0.5F, 0)));

    const Camera before = *GetFile().camera;
    Hold(Key::LeftAlt, true);
    Drag(Find("Viewport") + 200.0F, Find("Viewport") + Vec2(300, 200));
    Hold(Key::LeftAlt, false);
    EXPECT_NEAR(GetFile().camera->yaw, before.yaw - 20, 0.01);
    EXPECT_THAT(GetFile().camera->GetPivot(), IsAt(before.GetPivot()));

    const Camera turned = *GetFile().camera;
    Hold(Key::MouseRight, true);
    Hold(Key::E, true);
    Frames(59);
    Hold(Key::E, false);
    Hold(Key::MouseRight, false);
    EXPECT_THAT(GetFile().camera->location, IsAt(turned.location + Up * 8.0F));
    EXPECT_TRUE(Shows("Gizmo.XZ")) << "E flew, and did not choose the other gizmo";
}

TEST_F(EditorTest, WhatIsDraggedIntoTheViewportRestsWhereItIsDropped)
{
    Start();
    Click("Tab.Place");
    Drag(Find("Place.Solid sphere"), Project({3, 0, 1}));
    EXPECT_EQ(Describe("Sphere", {"Location"}), "[3,0.5,1]");
    Drag(Find("Place.Fence"), Project({0, 1, 0}));
    EXPECT_EQ(Describe("Fence2"), R"({"Class":"Fence","Location":[0,1.5,0]})");
}

TEST_F(EditorTest, DetailsEditEachKindAndRerunConstruction)
{
    Start();
    Click("Actor.Fence");
    Fill("Fence.Posts", "77");
    EXPECT_EQ(GetActor("Fence").FindComponents<MeshComponent>().size(), 10) << "Kept within its range";
    Click("Reset.Fence.Posts");
    EXPECT_EQ(Describe("Fence", {"Posts"}), "nothing");
    EXPECT_EQ(GetActor("Fence").FindComponents<MeshComponent>().size(), 2);

    Click("Fence.Timber");
    Click("Choice.Pine");
    Click("Fence.Gate");
    Click("Choice.Lid");
    Click("Label.Fence.Heights");
    Click("Add.Fence.Heights");
    Click("Add.Fence.Heights");
    Fill("Fence.Heights.2", "1.25");
    Click("Reset.Fence.Heights.1");
    Fill("Fence.Sign", "100%s##we");
    Fill("SceneComponent.Location.Y", "3");
    EXPECT_EQ(
        Describe("Fence"),
        R"({"Class":"Fence","Location":[-5,3,0],"Gate":"Lid","Timber":"Pine","Heights":[1.25],"Sign":"100%s##we"})");
    Press(Key::Z, {Key::LeftControl});
    Press(Key::Z, {Key::LeftControl});
    EXPECT_EQ(Describe("Fence", {"Sign"}), "nothing") << "Typing is one step";
}

TEST_F(EditorTest, ComponentsComeAndGoAndAnAxisIsSetInTheWholeSelection)
{
    Start();
    Click("Actor.Lid");
    Click("Add component");
    Answer("mesh");
    Click("MeshComponent.Model");
    Click("Choice./Engine/Shapes/Cone");
    EXPECT_EQ(GetActor("Lid").FindComponent<MeshComponent>()->GetModel(), AssetPath("/Engine/Shapes/Cone"));
    Click("Section.Mesh", Key::MouseRight);
    Click("Component.Remove");
    EXPECT_EQ(GetDocument().ToBytes(), HandWrittenMap);

    Must(GetEngine().GetConsole().Execute("editor.select Fence Start"));
    Fill("SceneComponent.Location.Y", "4");
    EXPECT_EQ(Describe("Fence", {"Location"}) + Describe("Start", {"Location"}), "[-5,4,0][0,4,5]");
}

TEST_F(EditorTest, TheOutlinerSearchesRenamesAndReparents)
{
    Start();
    Drag(Find("Actor.Fence"), Find("Actor.Crate"));
    EXPECT_EQ(GetActor("Fence").GetAttachParent(), &GetActor("Crate"));
    EXPECT_THAT(GetActor("Fence").GetLocation(), IsAt(Vec3(-5, 0.5F, 0)));
    Drag(Find("Actor.Lid"), Find("Outliner.Rest"));
    EXPECT_EQ(GetActor("Lid").GetAttachParent(), nullptr);

    Click("Actor.Lid");
    Press(Key::F2);
    Answer("Sun");
    EXPECT_THAT(GetSession().dialogs.front().error, testing::HasSubstr("taken"));
    Answer("Top");
    EXPECT_TRUE(GetSession().dialogs.empty());
    EXPECT_THAT(GetFile().selection, ElementsAre("Top"));

    Click("Search.Outliner");
    Type("metro");
    Frames(2);
    EXPECT_TRUE(Shows("Actor.Clock") && !Shows("Actor.Crate"));
}

TEST_F(EditorTest, KeysGoOnlyToTheToolUnderThePointerOrInFocus)
{
    Start();
    Click("Actor.Crate");
    Click("Search.Content");
    Point(Find("Viewport"));
    Press(Key::Delete);
    Press(Key::E);
    EXPECT_FALSE(GetFile().IsDirty());
    EXPECT_TRUE(Shows("Gizmo.XZ"));

    Click("Tab.World");
    Press(Key::Delete);
    EXPECT_FALSE(GetFile().IsDirty());
    Point(Find("Viewport"));
    Press(Key::Delete);
    EXPECT_EQ(Describe("Crate"), "nothing");
}

TEST_F(EditorTest, AShortcutWithinOneSlowFrameIsNotLost)
{
    Start();
    Edit([](Editing& editing) { return editing.Remove({"Sun"}); });
    using enum InputEvent::Type;
    for (const auto& [type, key] :
         {std::pair(KeyDown, Key::LeftControl), {KeyDown, Key::S}, {KeyUp, Key::LeftControl}, {KeyUp, Key::S}})
        GetEditor().Send({type, key});
    Frames(6);
    EXPECT_FALSE(GetFile().IsDirty());
}

TEST_F(EditorTest, TheLayoutTheFilesAndTheCameraAreRemembered)
{
    folder.Write("Content/Other.lmap", "{}");
    Start();
    Drag(Find("Splitter.0"), {332, Find("Splitter.0").y});
    Click("Tab.Log");
    GetFile().camera->location = {1, 2, 3};
    Must(GetSession().Open("/Game/Other.lmap"));
    Must(GetSession().Open(MapPath));

    Start();
    EXPECT_EQ(Find("Splitter.0").x, 332);
    EXPECT_TRUE(Shows("Console") && Shows("Tab.Other.lmap"));
    EXPECT_THAT(GetFile().camera->location, IsAt(Vec3(1, 2, 3)));

    application.reset();
    const std::string newer = R"({"FormatVersion": 99})";
    folder.Write("Saved/Editor/Preferences.json", newer);
    Start();
    application.reset();
    EXPECT_EQ(folder.Read("Saved/Editor/Preferences.json"), newer);
}

TEST_F(EditorTest, AnIdleEditorDrawsNothingUntilItIsTouched)
{
    Start({"--set=Render.SkipFrames=0", "--size=320x240"});
    int drawn = 0;
    const detail::TraceListener listener([&](std::string_view, std::string_view name, double) {
        drawn += name == "Panels" || name == "RenderFrame" ? 1 : 0;
    });
    Frames(8, 0.25F);
    Must(GetEngine().GetServices().Get<Renderer>().Flush());
    drawn = 0;
    Frames(100, 0.25F);
    EXPECT_EQ(drawn, 0);
    Point({5, 5});
    Must(GetEngine().GetServices().Get<Renderer>().Flush());
    EXPECT_EQ(drawn, 2);
}

TEST_F(EditorTest, APluginsPartsLastAsLongAsTheirOwner)
{
    Start();
    EditorEngine& editor = *EditorEngine::Of(GetEngine());
    int panelDraws = 0;
    std::optional<Lifetime> owner(std::in_place);
    editor.AddPanel(*owner, "Notes", [&] { ++panelDraws; });
    editor.AddMenuItem(*owner, "Mine/Add a fence", [&] {
        return editor.SetEntries("Add", std::array{std::pair(Name("New"), ParseLiteral(R"({"Class": "Fence"})"))});
    });
    editor.AddPropertyEditor(*owner, "Fence.Posts",
                             [](Json& value) { return ImGui::Button("Seven") && (value = 7).AsInteger() > 0; });

    Click("Tab.Notes");
    Click("Menu.Mine");
    Click("Mine/Add a fence");
    Click("Actor.New");
    Click("Fence.Posts");
    EXPECT_GT(panelDraws, 0);
    EXPECT_EQ(Describe("New"), R"({"Class":"Fence","Posts":7})");
    owner.reset();
    Frames(2);
    EXPECT_FALSE(Shows("Tab.Notes") || Shows("Menu.Mine"));
}

TEST_F(EditorTest, LevelToolsDropsActorsAndFindsMistakes)
{
    Start();
    EXPECT_EQ(Must(GetEngine().GetConsole().Execute("map.check")), "");
    Edit([](Editing& editing) {
        return editing
            .Add(
                "Box",
                ParseLiteral(
                    R"({"Class": "Actor", "Location": [3, 7, 0], "Scale": [1, 4, 1], "Components": {"Body": {"Class": "BodyComponent"}}})"))
            .transform([](const auto&) {});
    });
    Do("Tools/Drop to floor");
    EXPECT_THAT(GetActor("Box").GetLocation(), IsAt(Vec3(3, 2, 0)));

    Do("Edit/Duplicate");
    Edit([](Editing& editing) { return editing.SetWorldTransform("Start", {{50, 1, 0}}); });
    const std::string findings = Must(GetEngine().GetConsole().Execute("map.check"));
    EXPECT_THAT(findings, testing::AllOf(testing::HasSubstr("Box2 lies exactly on Box"),
                                         testing::HasSubstr("Start has nothing solid below it")));
}

TEST_F(EditorTest, TheViewMenuSwitchesAxesAndOverlays)
{
    Start();
    Edit([](Editing& editing) { return editing.SetProperty("Crate", "", "Rotation", ParseLiteral("[0, 90, 0]")); });
    Click("Actor.Crate");
    Click("Toolbar.Local");
    Drag(Project({0, 0.5F, -0.7F}), Project({0, 0.5F, -2.7F}));
    EXPECT_EQ(Describe("Crate", {"Location"}), "[0,0.5,-2]") << "Its own X is the world's -Z";

    for (const auto& [button, variable] :
         {std::pair("Toolbar.Collision", "Render.ShowCollision"), {"Toolbar.Navmesh", "Render.ShowNavigation"}})
        for (const bool isOn : {true, false})
        {
            Click(button);
            EXPECT_EQ(GetEngine().GetConsole().Get(ConsoleVariable<bool>{variable}), isOn);
        }
}

TEST_F(EditorTest, AtTwiceTheScaleControlsAreTwiceAsLargeAndEveryPanelDraws)
{
    Start({"--size=1920x1400"});
    const auto measure = [&] {
        static_cast<void>(Find("Toolbar.Save"));
        return GetEditor().GetGui().GetControls().at("Toolbar.Save").GetSize().y;
    };
    const float usual = measure();
    for (int step = 0; step < 8; ++step)
        Do("View/Larger text");
    EXPECT_NEAR(measure(), 2 * usual, 2);
    Click("Actor.Fence");
    Fill("Fence.Posts", "4");
    EXPECT_EQ(Describe("Fence", {"Posts"}), "4");

    const Complaints complaints;
    for (const Panel& panel : GetSession().panels)
        Do("Window/" + panel.title);
    Do("Window/Order");
    Do("Play/Play");
    EXPECT_EQ(complaints.text, "");
}
}
