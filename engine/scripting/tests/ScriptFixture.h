#pragma once

#include "Journal.h"
#include "Launcher.h"

#include <lantern/core/Text.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/RuntimeTypes.h>
#include <lantern/object/detail/Serialization.h>
#include <lantern/scripting/detail/ScriptControl.h>
#include <lantern/testing/TestNetwork.h>

namespace lantern::test
{
inline const std::string FixtureGame = LN_TEST_DIR "/fixtures/game";

inline const std::string& GetDotnetFolder()
{
    static const std::string Folder(Trim(RunProgram({SourceFolder + "/scripts/install-dotnet"}).output));
    return Folder;
}

inline TestOptions WithScripts(std::string project = FixtureGame, std::string url = {})
{
    return {.url = std::move(url),
            .settings = {{"Scripts.Dotnet", GetDotnetFolder()}, {"Scripts.Reload", "0"}},
            .project = std::move(project)};
}

/// A project of its own, for a test that changes its scripts.
struct ScriptProject : Scratch
{
    explicit ScriptProject(std::string_view script, std::string_view descriptor = R"({"Name": "Game"})")
    {
        Write("My Game/Game.lproj", descriptor);
        Save(script);
    }
    std::string Save(std::string_view script) const { return Write("My Game/Scripts/Main.cs", script); }
    [[nodiscard]] std::string GetProject() const { return *this / "My Game"; }
};

inline const Class& FindClass(const TestGame& game, std::string_view name)
{
    return *Must(game.GetEngine().GetServices().Get<ClassRegistry>().Resolve(name, ClassOf<Object>()));
}

inline Actor& Spawn(const TestGame& game, std::string_view className)
{
    return *game.GetWorld().SpawnActor<Actor>(FindClass(game, className));
}

inline detail::ScriptControl& GetScripts(const TestGame& game)
{
    return game.GetEngine().GetServices().Get<detail::ScriptControl>();
}

inline std::vector<std::string> TakeNotes(const TestGame& game)
{
    return Journal::Take(game.GetEngine());
}

template <class T>
T ReadValue(const Object& object, std::string_view property)
{
    T value{};
    object.GetClass().FindProperty(property)->Inspect(&object,
                                                      [&](const void* held) { value = *static_cast<const T*>(held); });
    return value;
}

template <class T>
void WriteValue(Object& object, std::string_view property, const T& value)
{
    object.GetClass().FindProperty(property)->Change(&object, [&](void* held) { *static_cast<T*>(held) = value; });
}

template <class... Args>
void Call(Object& object, std::string_view function, Args... arguments)
{
    void* const addresses[] = {&arguments..., nullptr};
    object.GetClass().FindFunction(function)->call(object, std::span(addresses, sizeof...(Args)), nullptr);
}
}
