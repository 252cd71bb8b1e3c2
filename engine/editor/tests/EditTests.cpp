#include "EditorFixture.h"
#include "src/edits/Placeables.h"

#include <lantern/core/Random.h>
#include <lantern/core/Text.h>
#include <lantern/world/detail/Maps.h>

namespace lantern::editor
{
using testing::HasSubstr;

namespace
{
std::vector<std::string> ListNewLines(std::string_view before, std::string_view after)
{
    std::vector<std::string> lines;
    for (const std::string_view line : Split(after, '\n'))
        if (!std::ranges::contains(Split(before, '\n'), line))
            lines.emplace_back(line);
    return lines;
}

/// What the engine makes of each actor, whatever their order.
std::map<std::string, std::string> DescribeWorld(const World& world)
{
    std::map<std::string, std::string> actors;
    const Json level = detail::WriteLevel(world, world.GetPersistentLevel());
    for (const Json& entry : GetAt(level, {"Actors"}).GetItems())
        actors[entry.GetKey()] = Format("{} with {} parts", entry.ToText(),
                                        world.FindActor(entry.GetKey())->FindComponents<ActorComponent>().size());
    return actors;
}

Result<> EditAtRandom(Editing& editing, Random& random)
{
    std::vector<std::string> names{"Nobody"};
    editing.document.ForEachActor([&](const std::string& name, const Json&) { names.push_back(name); });
    const std::string one = names[random.Below(names.size())];
    const std::string other = names[random.Below(names.size())];
    const Vec3 place(random.Between(-9, 9), random.Between(0.5F, 3), random.Between(-9, 9));
    const Json* entry = editing.document.FindActor(one);
    const std::span<const Json> parts = entry ? GetAt(*entry, {"Components"}).GetItems() : std::span<const Json>();
    const std::string part = parts.empty() ? "None" : parts[random.Below(parts.size())].GetKey();
    switch (random.Below(13))
    {
    case 0: return Place(editing, std::array{"Solid cube", "Point light", "Fence"}[random.Below(3)], place);
    case 1: return editing.Remove({one});
    case 2: return editing.Rename(one, Format("Thing{}", random.Below(20)));
    case 3: return editing.Attach(one, random.Below(4) == 0 ? "" : other);
    case 4: return editing.SetWorldTransform(one, {place, RotationFromDegrees(place * 9.0F), Vec3(place.y)});
    case 5: return editing.Copy({one}).and_then([&](const std::string& text) { return editing.Paste(text); });
    case 6: return editing.AddComponent(one, random.Below(2) == 0 ? "MeshComponent" : "PointLightComponent");
    case 7: return editing.RemoveComponent(one, part);
    case 8: return editing.RenameComponent(one, part, Format("Part{}", random.Below(5)));
    case 9: return editing.SetProperty(one, "", "LifeSpan", random.Between(-5, 50));
    case 10:
        return entry && GetAt(*entry, {"Class"}).AsString() == "Fence" ? editing.SetProperty(one, "", "Gate", other)
                                                                       : Result<>();
    case 11:
        return entry && GetAt(*entry, {"Class"}).AsString() == "Fence"
                   ? editing.SetProperty(one, "", "Posts", random.Below(5))
                   : Result<>();
    default:
        editing.document.Assign(With(editing.document.GetHeader(), {"Settings", "Seed"}, random.Below(9)));
        return {};
    }
}
}

TEST_F(EditorTest, OpeningAndSavingChangesNoByteAndAMoveIsOneLine)
{
    Start();
    EXPECT_EQ(GetDocument().ToBytes(), HandWrittenMap);
    Do("File/Save");
    EXPECT_EQ(folder.Read(MapFile), HandWrittenMap);

    Edit([](Editing& editing) { return editing.SetWorldTransform("Crate", {{2, 0.5F, 0.1F}}); });
    Do("File/Save");
    EXPECT_THAT(ListNewLines(HandWrittenMap, folder.Read(MapFile)),
                testing::ElementsAre(R"(      "Location": [2, 0.5, 0.1],)"));
    EXPECT_THAT(GetActor("Lid").GetLocation(), IsAt(Vec3(2, 2.5F, 0.1F)));
}

TEST_F(EditorTest, ARandomRunOfEditsKeepsTheStageTrueAndIsUndoneExactly)
{
    Start();
    for (std::uint64_t seed = 1; seed <= 8; ++seed)
    {
        SCOPED_TRACE(seed);
        Random random(seed);
        int done = 0;
        for (int step = 0; step < 80; ++step)
        {
            done +=
                GetSession().Edit("Random", [&](Editing& editing) { return EditAtRandom(editing, random); }) ? 1 : 0;
            if (random.Below(6) == 0)
                Must(random.Below(3) == 0 ? GetSession().Redo() : GetSession().Undo());
            const auto followed = DescribeWorld(*GetSession().stage.GetWorld());
            if (step % 8 != 0)
                continue;
            GetSession().RebuildStage();
            ASSERT_EQ(GetSession().GetStageProblem(), "");
            ASSERT_EQ(followed, DescribeWorld(*GetSession().stage.GetWorld()));
        }
        EXPECT_GT(done, 30);
        while (!GetDocument().GetRedoTitle().empty())
            Must(GetSession().Redo());
        const std::string edited = GetDocument().ToBytes();
        ASSERT_NE(edited, HandWrittenMap);
        ASSERT_TRUE(AreEqual(ParseLiteral(edited), GetDocument().ToJson()));

        const auto undoAll = [&] {
            while (!GetDocument().GetUndoTitle().empty())
                Must(GetSession().Undo());
        };
        undoAll();
        EXPECT_EQ(GetDocument().ToBytes(), HandWrittenMap);
        EXPECT_FALSE(GetFile().IsDirty());
        while (!GetDocument().GetRedoTitle().empty())
            Must(GetSession().Redo());
        EXPECT_EQ(GetDocument().ToBytes(), edited);
        undoAll();
    }
}

TEST_F(EditorTest, RenamingAndRemovingMendReferencesAndLeaveTextAlone)
{
    Start();
    Edit([](Editing& editing) { return editing.SetProperty("Fence", "", "Sign", "Crate"); });
    Edit([](Editing& editing) { return editing.Rename("Crate", "Box"); });
    EXPECT_EQ(Describe("Fence", {"Gate"}) + Describe("Fence", {"Sign"}) + Describe("Lid", {"AttachTo"}),
              R"("Box""Crate""Box")");
    EXPECT_EQ(static_cast<Fence&>(GetActor("Fence")).gate.Get(), &GetActor("Box"));
    EXPECT_THAT(GetDocument().ToBytes(), HasSubstr("/* It is pushed around. */\n    \"Box\": {\n"));
    EXPECT_THAT(Refusal(GetSession().Edit("", [](Editing& editing) { return editing.Rename("Box", "Sun"); })),
                HasSubstr("taken"));
    EXPECT_THAT(Refusal(GetSession().Edit("", [](Editing& editing) { return editing.Attach("Box", "Lid"); })),
                HasSubstr("loop"));

    Edit([](Editing& editing) { return editing.Remove({"Box"}); });
    EXPECT_EQ(Describe("Fence", {"Gate"}), "null");
    EXPECT_THAT(GetActor("Lid").GetLocation(), IsAt(Vec3(0, 2.5F, 0)));
}

TEST_F(EditorTest, AValueThatTheEngineRefusesChangesNothing)
{
    Start();
    EXPECT_THAT(
        Refusal(GetSession().Edit("", [](Editing& editing) { return editing.SetProperty("Fence", "", "Posts", 99); })),
        HasSubstr("at most 10"));
    EXPECT_FALSE(GetFile().IsDirty());
    EXPECT_EQ(GetActor("Fence").FindComponents<MeshComponent>().size(), 2);
}

TEST_F(EditorTest, CopiesReferToEachOther)
{
    Start();
    Must(GetEngine().GetConsole().Execute("editor.select Crate Fence"));
    Do("Edit/Copy");
    Do("Edit/Paste");
    EXPECT_THAT(GetFile().selection, testing::ElementsAre("Crate2", "Fence2", "Lid2"));
    EXPECT_EQ(Describe("Fence2", {"Gate"}) + Describe("Lid2", {"AttachTo"}), R"("Crate2""Crate2")");

    GetSession().gui.SetClipboard("some words");
    EXPECT_THAT(Refusal(GetEngine().GetConsole().Execute("editor.do Edit/Paste")), HasSubstr("holds no actors"));
}

TEST_F(EditorTest, ActorsOfADisabledPluginAreKept)
{
    const std::string map = R"({"Actors": {
  "Pit": {"Class": "KillVolume", "Location": [0, -5, 0], "Components": {"Body": {"Size": [9, 1, 9]}}},
  "Fence": {"Class": "Fence", "Gate": "Pit", "Components": {"Health": {"Class": "HealthComponent", "MaxHealth": 3}}}
}})";
    folder.Write(MapFile, map);
    const Complaints complaints;
    Start();
    EXPECT_THAT(complaints.text, HasSubstr("it is in the plugin GameplayExtras"));
    Edit([](Editing& editing) { return editing.SetWorldTransform("Pit", {{1, -5, 0}}); });
    Edit([](Editing& editing) { return editing.SetProperty("Fence", "", "Posts", 3); });
    Do("File/Save");
    EXPECT_EQ(folder.Read(MapFile), R"({"Actors": {
  "Pit": {"Class": "KillVolume", "Location": [1, -5, 0], "Components": {"Body": {"Size": [9, 1, 9]}}},
  "Fence": {"Class": "Fence", "Gate": "Pit", "Posts": 3, "Components": {"Health": {"Class": "HealthComponent", "MaxHealth": 3}}}
}})");
}

TEST_F(EditorTest, AMapThatDoesNotLoadSaysWhereAndCanBeMended)
{
    folder.Write(
        MapFile,
        "{\"Actors\": {\n\"Good\": {\"Class\": \"Fence\"},\n\"Bad\": {\"Class\": \"Fence\", \"Posts\": \"many\"}}}");
    Start();
    EXPECT_THAT(GetSession().GetStageProblem(), HasSubstr("Yard.lmap:3: 'Posts' must be a whole number"));
    Click("Actor.Bad");
    Press(Key::Delete);
    EXPECT_EQ(GetSession().GetStageProblem(), "");
    EXPECT_TRUE(GetActor("Good").IsA<Fence>());
}

TEST_F(EditorTest, CutTakesAllThatItCopiesAndAChildKeepsItsPlaceWithoutItsParent)
{
    Start();
    Click("Actor.Crate");
    Press(Key::X, {Key::LeftControl});
    EXPECT_EQ(Describe("Lid"), "nothing");
    Press(Key::V, {Key::LeftControl});
    EXPECT_THAT(GetFile().selection, testing::ElementsAre("Crate", "Lid"));

    Click("Actor.Lid");
    Do("Edit/Cut");
    Do("Edit/Paste");
    EXPECT_EQ(Describe("Lid", {"AttachTo"}) + Describe("Lid", {"Location"}), R"("Crate"[0,2,0])");
    Edit([](Editing& editing) { return editing.Remove({"Crate", "Lid"}); });
    Do("Edit/Paste");
    EXPECT_THAT(GetActor("Lid").GetLocation(), IsAt(Vec3(0, 2.5F, 0)));
}

TEST_F(EditorTest, WhatAMissingClassMayReferToIsRenamedOrWarnedOf)
{
    folder.Write(MapFile,
                 R"({"Actors": {"Door": {"Class": "Fence", "Components": {"Hinge": {"Class": "SceneComponent"}}},
        "Lever": {"Class": "Absent", "Targets": ["Door", "Door.Hinge", "Doormat"]}}})");
    Start();
    const Complaints complaints;
    Edit([](Editing& editing) { return editing.Rename("Door", "Gate"); });
    Edit([](Editing& editing) { return editing.RenameComponent("Gate", "Hinge", "Pin"); });
    EXPECT_EQ(Describe("Lever", {"Targets"}), R"(["Gate","Gate.Pin","Doormat"])");
    EXPECT_THAT(complaints.text, HasSubstr("'Door' in Lever is now 'Gate'"));
    Edit([](Editing& editing) { return editing.Remove({"Gate"}); });
    EXPECT_EQ(Describe("Lever", {"Targets"}), R"(["Gate","Gate.Pin","Doormat"])");
    EXPECT_THAT(complaints.text, HasSubstr("Lever still holds 'Gate'"));
}

TEST_F(EditorTest, SoftHandlesIntoTheSameMapFollowRenamingSavingAsAndDeleting)
{
    folder.Write(MapFile, R"({"Actors": {"Door": {"Class": "Fence"},
                                         "A": {"Class": "Beacon", "Next": "/Game/Maps/Yard:Door"}}})");
    Start();
    Edit([](Editing& editing) { return editing.Rename("Door", "Gate"); });
    Do("File/Save as");
    Answer("/Game/Court");
    EXPECT_EQ(Describe("A", {"Next"}), R"("/Game/Court:Gate")");
    Edit([](Editing& editing) { return editing.Remove({"Gate"}); });
    EXPECT_EQ(Describe("A", {"Next"}), "null");
}

TEST_F(EditorTest, ABlueprintWithAMistakeGetsAStandInOnlyOnTheStage)
{
    folder.Write("Content/Rail.lclass", R"({"Parent": "Fence", "Defaults": {"Posts": "many"}})");
    folder.Write(MapFile, R"({"Actors": {"Rail": {"Class": "Rail", "Location": [1, 0, 0]},
                                         "Top": {"Class": "Fence", "AttachTo": "Rail", "Location": [0, 2, 0]}}})");
    const Complaints complaints;
    Start();
    EXPECT_TRUE(IsStandIn(GetActor("Rail")));
    EXPECT_THAT(complaints.text, HasSubstr("Rail.lclass:1"));
    EXPECT_FALSE(GetSession().GetClasses().IsMissing("Rail")) << "A game must still refuse it";
    Edit([](Editing& editing) { return editing.Rename("Rail", "Bar"); });
    Edit([](Editing& editing) { return editing.Remove({"Bar"}); });
    EXPECT_THAT(GetActor("Top").GetLocation(), IsAt(Vec3(1, 2, 0)));
}

TEST_F(EditorTest, WhatHungFromARemovedComponentStaysWhereItIs)
{
    folder.Write(MapFile, R"({"Actors": {
        "Lamp": {"Class": "Actor", "Location": [10, 0, 10], "Components": {
            "Root": {"Class": "SceneComponent"},
            "Light": {"Class": "PointLightComponent", "Location": [0, 2, 0]},
            "Arm": {"Class": "SceneComponent", "Location": [1, 0, 0]},
            "Hand": {"Class": "SceneComponent", "AttachTo": ".Arm", "Location": [1, 0, 0]}}},
        "Moth": {"Class": "Fence", "AttachTo": "Lamp", "Location": [0, 0, 1]},
        "Fly": {"Class": "Fence", "AttachTo": "Lamp.Arm"}}})");
    Start();
    for (const char* component : {"Root", "Arm"})
    {
        Edit([&](Editing& editing) { return editing.RemoveComponent("Lamp", component); });
        EXPECT_EQ(Describe("Lamp", {"Location"}), "[10,2,10]");
        EXPECT_THAT(GetActor("Lamp").GetLocation(), IsAt(Vec3(10, 2, 10)));
        EXPECT_THAT(Cast<SceneComponent>(GetActor("Lamp").FindComponent("Hand"))->GetWorldTransform().location,
                    IsAt(Vec3(12, 0, 10)));
        EXPECT_THAT(GetActor("Moth").GetLocation(), IsAt(Vec3(10, 0, 11)));
        EXPECT_THAT(GetActor("Fly").GetLocation(), IsAt(Vec3(11, 0, 10)));
    }
}
}
