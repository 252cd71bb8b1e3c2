#pragma once

#include "TestActors.h"
#include "TestSupport.h"
#include "src/EditorModule.h"

#include <lantern/engine/Application.h>
#include <lantern/engine/LaunchOptions.h>

#include <gmock/gmock.h>

LN_DECLARE_MODULE_RECORD(EditorTests);

namespace lantern::editor
{
using namespace test;

/// As a person writes one: with comments, and not as the engine would lay it out.
inline constexpr std::string_view HandWrittenMap = R"({
  // The yard
  "FormatVersion": 1,
  "Actors": {
    "Sun": {"Class": "Sun", "Location": [0, 9, 0]}, // low
    "Floor": {
      "Class": "Actor",
      "Location": [0, -0.5, 0],
      "Scale": [20.0, 1, 20],
      "Components": {"Body": {"Class": "BodyComponent"}, "Mesh": {"Class": "MeshComponent", "Model": "/Engine/Shapes/Cube"}}
    },
    /* It is pushed around. */
    "Crate": {
      "Class": "Actor",
      "Location": [0, 0.5, 0],
      "Components": {"Mesh": {"Class": "MeshComponent", "Model": "/Engine/Shapes/Cube"}}
    },
    "Lid": {"Class": "Actor", "AttachTo": "Crate", "Location": [0, 2, 0], "Components": {"Root": {"Class": "SceneComponent"}}},
    "Fence": {"Class": "Fence", "Location": [-5, 0.5, 0], "Gate": "Crate"},
    "Clock": {"Class": "Metronome"},
    "Start": {"Class": "PlayerStart", "Location": [0, 1, 5]},
  }
}
)";

/// An editor off screen, driven by input events as a window would send them.
class EditorTest : public testing::Test
{
protected:
    static inline const std::string MapPath = "/Game/Maps/Yard.lmap";
    static inline const std::string MapFile = "Content/Maps/Yard.lmap";

    EditorTest()
    {
        folder.Write("Test.lproj", R"({"Name": "Test", "DefaultMap": "/Game/Maps/Yard"})");
        folder.Write(MapFile, HandWrittenMap);
    }

    void Start(std::vector<std::string> arguments = {})
    {
        application.reset();
        arguments.insert(arguments.begin(),
                         {"--editor", "--project", folder.GetPath(), "--size=1280x900", "--bind=127.0.0.1",
                          "--set=Window.OffScreen=1", "--set=Render.Software=1", "--set=Render.Quality=Low",
                          "--set=Render.SkipFrames=1", "--set=Streaming.Wait=1"});
        LaunchOptions options = Must(LaunchOptions::Parse(arguments));
        options.linkedModules = {LanternModule_EditorTests()};
        application = Must(Application::Start(std::move(options)));
        Frames(3);
    }

    [[nodiscard]] Engine& GetEngine() const { return application->GetEngine(); }
    [[nodiscard]] EditorModule& GetEditor() const { return GetEngine().GetServices().Get<EditorModule>(); }
    [[nodiscard]] Session& GetSession() const { return GetEditor().GetSession(); }
    [[nodiscard]] OpenFile& GetFile() const { return *GetSession().GetActive(); }
    [[nodiscard]] Document& GetDocument() const { return GetFile().GetDocument(); }
    [[nodiscard]] Actor& GetActor(const std::string& name) const
    {
        Actor* actor = GetSession().stage.FindActor(name);
        if (!actor)
            throw std::runtime_error("The stage has no actor " + name + ". " + GetSession().GetStageProblem());
        return *actor;
    }
    /// On one line.
    [[nodiscard]] std::string Describe(const std::string& actor, const JsonPath& path = {}) const
    {
        const Json* entry = GetDocument().FindActor(actor);
        const Json* value = entry ? FindAt(*entry, path) : nullptr;
        std::string text = value ? value->ToText() : "nothing";
        std::erase_if(text, [](char letter) { return letter == '\n' || letter == ' '; });
        return text;
    }

    void Frames(int count = 1, float dt = 1.0F / 60)
    {
        for (; count > 0 && !hasExited; --count)
            hasExited = !application->RunFrame(dt);
    }
    void Edit(const Session::Change& change) { Must(GetSession().Edit("Test", change)); }
    void Do(std::string_view action)
    {
        Must(GetEngine().GetConsole().Execute(Format("editor.do \"{}\"", action)));
        Frames(3);
    }

    void Send(const InputEvent& event)
    {
        GetEditor().Send(event);
        Frames();
    }
    [[nodiscard]] bool Shows(const std::string& control) const
    {
        return GetEditor().GetGui().GetControls().contains(control);
    }
    [[nodiscard]] Vec2 Find(const std::string& control)
    {
        GetSession().Wake();
        Frames(2);
        if (!Shows(control))
            throw std::runtime_error("The editor shows no control " + control);
        return GetEditor().GetGui().GetControls().at(control).GetCenter();
    }
    void Point(Vec2 at)
    {
        Send({.type = InputEvent::Type::MouseMove, .delta = at - pointer, .position = at});
        pointer = at;
    }
    void Hold(Key key, bool isDown)
    {
        Send({.type = isDown ? InputEvent::Type::KeyDown : InputEvent::Type::KeyUp, .key = key, .position = pointer});
    }
    void Press(Key key, std::initializer_list<Key> with = {})
    {
        for (const Key modifier : with)
            Hold(modifier, true);
        Hold(key, true);
        Hold(key, false);
        for (const Key modifier : with)
            Hold(modifier, false);
        Frames(2);
    }
    void ClickAt(Vec2 at, Key button = Key::MouseLeft)
    {
        Point(at);
        // So long after the last that it is no double click.
        Frames(1, 0.25F);
        Frames(1, 0.25F);
        Press(button);
    }
    void Click(const std::string& control, Key button = Key::MouseLeft) { ClickAt(Find(control), button); }
    void Drag(Vec2 from, Vec2 to, Key button = Key::MouseLeft)
    {
        Point(from);
        Frames(2, 0.25F);
        Hold(button, true);
        for (const float share : {0.3F, 0.6F, 1.0F})
            Point(glm::mix(from, to, share));
        Frames();
        Hold(button, false);
        Frames(2);
    }
    void Type(std::string_view text)
    {
        for (const char letter : text)
            Send({.type = InputEvent::Type::Text, .character = static_cast<char32_t>(letter)});
    }
    /// Into the field that has the keys, in the place of its text.
    void Answer(std::string_view text)
    {
        Frames(3);
        Press(Key::A, {Key::LeftControl});
        Type(text);
        Press(Key::Enter);
    }
    void Fill(const std::string& control, std::string_view text)
    {
        Click(control);
        Answer(text);
    }
    [[nodiscard]] Vec2 Project(const Vec3& point)
    {
        static_cast<void>(Find("Viewport"));
        return Lens(*GetFile().camera, GetEditor().GetGui().GetControls().at("Viewport")).Project(point).value();
    }

    Scratch folder;
    std::unique_ptr<Application> application;
    Vec2 pointer{0};
    bool hasExited = false;
};
}
