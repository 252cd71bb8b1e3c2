#pragma once

#include "Notebook.h"
#include "TestSupport.h"

#include <lantern/object/ClassRegistry.h>
#include <lantern/testing/TestGame.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Notes = std::vector<std::string>;

/// A game that Blueprints can be added to while it runs.
struct GraphGame : testing::Test
{
    static TestOptions MakeProject(const Scratch& folder)
    {
        folder.Write("Content/Plain.lclass", R"({"Parent": "Notebook"})");
        return {.project = folder.Write("Game.lproj", R"({"Name": "Game"})")};
    }

    /// `nodes` and `rest` are members, without the braces around them.
    static std::string Compose(std::string_view nodes, std::string_view rest = {}, std::string_view parent = "Notebook")
    {
        return Format(R"({{"FormatVersion": 2, "Parent": "{}", {}{} "Graph": {{{}}}}})", parent, rest,
                      rest.empty() ? "" : ",", nodes);
    }

    [[nodiscard]] const ClassRegistry& GetClasses() const
    {
        return game.GetEngine().GetServices().Get<ClassRegistry>();
    }
    void Save(std::string_view name, std::string_view text) const
    {
        folder.Write(Format("Content/{}.lclass", name), text);
    }

    Result<const Class*> Load(std::string_view text)
    {
        const std::string name = Format("Test{}", ++count);
        Save(name, text);
        return GetClasses().Resolve(name, ClassOf<Object>());
    }

    template <class T = Notebook>
    T& Spawn(const Result<const Class*>& type)
    {
        if (!type)
            throw std::runtime_error(type.error().message);
        return *game.GetWorld().SpawnActor<T>(**type);
    }

    /// Its BeginPlay leads to the node "Go".
    Notebook& Begin(std::string_view nodes, std::string_view rest = {})
    {
        return Spawn(Load(Compose(Format(R"("Begin": {{"Event": "BeginPlay", "Then": "Go"}}, {})", nodes), rest)));
    }

    /// The text of the value "It".
    std::string Evaluate(std::string_view it, std::string_view others = {}, std::string_view rest = {})
    {
        const Notes notes =
            Begin(Format(R"("Go": {{"Call": "Note", "Inputs": {{"Line": "@It"}}}}, "It": {}, {})", it, others), rest)
                .notes;
        return notes.empty() ? game.TakeProblems() : notes.front();
    }

    Scratch folder;
    TestGame game{MakeProject(folder)};
    int count = 0;
};

/// A step that notes a literal or link, as a member with its comma.
inline std::string Says(std::string_view id, std::string_view line, std::string_view next = {})
{
    return Format(R"("{}": {{"Call": "Note", "Inputs": {{"Line": "{}"}}{}}},)", id, line,
                  next.empty() ? "" : Format(R"(, "Then": "{}")", next));
}

template <class T>
T ReadVariable(const Object& object, std::string_view name)
{
    T value{};
    object.GetClass().FindProperty(name)->Inspect(&object,
                                                  [&](const void* held) { value = *static_cast<const T*>(held); });
    return value;
}

template <class... Args>
void Trigger(Object& object, std::string_view event, Args... arguments)
{
    void* const addresses[] = {&arguments..., nullptr};
    object.GetClass().FindFunction(event)->call(object, std::span(addresses, sizeof...(Args)), nullptr);
}
}
