#include "EditorFixture.h"

namespace lantern::editor
{
TEST_F(EditorTest, EachSelectedActorKeepsItsOtherAxesWhateverItsDefaults)
{
    folder.Write("Content/Rail.lclass", R"({"Parent": "Fence", "Defaults": {"Posts": 5}})");
    folder.Write(MapFile, R"({"Actors": {
        "A": {"Class": "Fence", "Location": [1, 0, 0], "Posts": 0},
        "B": {"Class": "Rail", "Location": [5, 2, 3], "Rotation": [10, 0, 20]}}})");
    Start();
    Click("Actor.B");
    Hold(Key::LeftControl, true);
    Click("Actor.A");
    Hold(Key::LeftControl, false);
    Fill("SceneComponent.Location.X", "0");
    Fill("SceneComponent.Rotation.Y", "45");
    Fill("Fence.Posts", "2");
    EXPECT_EQ(Describe("A"), R"({"Class":"Fence","Rotation":[0,45,0]})");
    EXPECT_EQ(Describe("B"), R"({"Class":"Rail","Location":[0,2,3],"Rotation":[10,45,20],"Posts":2})");
    Click("Reset.SceneComponent.Rotation");
    EXPECT_EQ(Describe("B", {"Rotation"}), "nothing");
}

TEST_F(EditorTest, EachSelectedActorKeepsTheOtherMembersOfAStruct)
{
    folder.Write(MapFile, R"({"Actors": {"A": {"Class": "Beacon", "Flash": {"Count": 4}},
                                         "B": {"Class": "Beacon", "Flash": {"Seconds": 2, "Count": 7}}}})");
    Start();
    Must(GetEngine().GetConsole().Execute("editor.select B A"));
    Click("Label.Beacon.Flash");
    Fill("Flash.Count", "3");
    EXPECT_EQ(Describe("A", {"Flash"}) + Describe("B", {"Flash"}), R"(nothing{"Seconds":2})");
}

TEST_F(EditorTest, AListIsEditedFromWhatTheFileSays)
{
    folder.Write(MapFile, R"({"Actors": {"Pit": {"Class": "KillVolume"},
        "A": {"Class": "Beacon", "Targets": ["Pit", "A"], "Pattern": [{"Seconds": 4}, {"Seconds": 5}, {}]}}})");
    Start();
    Click("Actor.A");
    Click("Label.Beacon.Marks");
    Click("Add.Beacon.Marks");
    EXPECT_EQ(Describe("A", {"Marks"}), "[0]") << "Without what its construction script adds";
    Click("Label.Beacon.Targets");
    Click("Add.Beacon.Targets");
    EXPECT_EQ(Describe("A", {"Targets"}), R"(["Pit","A",null])");

    Click("Label.Beacon.Pattern");
    Click("Reset.Beacon.Pattern.1");
    Click("Label.Beacon.Pattern.1");
    Fill("Flash.Count", "0");
    EXPECT_EQ(Describe("A", {"Pattern"}), R"([{"Seconds":5,"Count":0},{}])");
}

TEST_F(EditorTest, AStructThatIsWrittenInPartShowsItsOtherMembers)
{
    folder.Write("Content/Slow.lclass", R"({"Parent": "Signal", "Defaults": {"Flash": {"Seconds": 2}}})");
    Start();
    Must(GetSession().Open("/Game/Slow.lclass"));
    Click("Label.Signal.Flash");
    Fill("Flash.Count", "0");
    EXPECT_EQ(Describe("Self", {"Flash"}), R"({"Seconds":2,"Count":0})") << "It was 3, so 0 is a change";
}
}
