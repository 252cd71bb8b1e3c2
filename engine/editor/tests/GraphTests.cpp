#include "EditorFixture.h"

namespace lantern::editor
{
TEST_F(EditorTest, AGraphIsDrawnCheckedUndoneAndWatchedInPlay)
{
    folder.Write("Content/Counter.lclass", R"({"Parent": "Fence"})");
    Start();
    Edit([](Editing& editing) { return editing.AddClassAt("Counter", {}); });
    Must(GetSession().Open("/Game/Counter.lclass"));
    Click("Tab.Graph");
    Fill("New.Variables", "Laps");
    Click("Variable.Laps");
    Fill("Variable.Laps.Default", "5");

    const Vec2 middle = Find("Graph");
    ClickAt(middle - Vec2(170, 150), Key::MouseRight);
    Answer("event tick");
    const auto getNewest = [&] { return GetAt(GetDocument().GetHeader(), {"Graph"}).GetItems().back().GetKey(); };
    const std::string tick = getNewest();
    Drag(Find(Format("Out.{}.Then", tick)), middle + Vec2(30, -150));
    Answer("set laps");
    const std::string set = getNewest();
    const auto describeNode = [&](const std::string& node, JsonPath path) {
        path.insert(path.begin(), {"Graph", node});
        return GetAt(GetDocument().GetHeader(), path).AsString();
    };
    ASSERT_EQ(describeNode(tick, {"Then"}), set) << GetDocument().ToBytes();

    const std::string unlinked = GetDocument().ToBytes();
    const std::string seconds =
        std::ranges::find_if(GetEditor().GetGui().GetControls(), [&](const auto& each) {
            return each.first.starts_with(Format("Out.{}.", tick)) && !each.first.ends_with("Then");
        })->first;
    Drag(Find(seconds), Find(Format("In.{}.", set)));
    EXPECT_EQ(GetDocument().ToBytes(), unlinked) << "A value is no flow";
    Drag(Find(seconds), Find(Format("In.{}.Value", set)));
    EXPECT_THAT(describeNode(set, {"Inputs", "Value"}), testing::StartsWith("@" + tick));

    Drag(Find("Node." + set), Find("Node." + set) + Vec2(0, 100));
    EXPECT_EQ(GetDocument().GetUndoTitle(), "Move nodes");
    Press(Key::Delete);
    EXPECT_EQ(describeNode(tick, {"Then"}), "");
    Press(Key::Z, {Key::LeftControl});

    GetSession().AssignLater("Break", With(GetDocument().ToJson(), {"Graph", set, "Set"}, "Lapse"));
    Frames(3);
    EXPECT_TRUE(Shows("Wrong." + set) && !Shows("Wrong." + tick));
    Do("Edit/Undo");
    EXPECT_FALSE(Shows("Wrong." + set) || Shows("Running." + set));

    Do("Play/Play");
    Frames(3);
    EXPECT_TRUE(Shows("Running." + set));
    const auto readLaps = [](const Object& counter) {
        float laps = 0;
        counter.GetClass().FindProperty("Laps")->Inspect(
            &counter, [&](const void* value) { laps = *static_cast<const float*>(value); });
        return laps;
    };
    const Actor& counter = *GetEngine().GetWorld()->FindActor("Counter");
    EXPECT_EQ(readLaps(counter), 1.0F / 60);
    EXPECT_EQ(readLaps(counter.GetClass().GetDefaults()), 5);
}

TEST_F(EditorTest, AGraphFollowsItsComponentsNameAndKeepsItFromBeingRemoved)
{
    const auto write = [](std::string_view mat) {
        return Format(R"({{"FormatVersion": 2, "Parent": "Fence",
            "Variables": {{"Part": "BodyComponent"}}, "Defaults": {{"Part": ".{0}"}},
            "Components": {{"{0}": {{"Class": "BodyComponent"}}}},
            "Graph": {{"Mat": {{"Event": "OnBeginOverlap", "Of": "{0}", "Then": "Keep"}},
                      "Keep": {{"Set": "Part", "Inputs": {{"Value": ".{0}"}}, "Then": "Say"}},
                      "Say": {{"Do": "Log", "Inputs": {{"Text": "Mat"}}}},
                      "Own": {{"Component": "{0}"}}}}}})",
                      mat);
    };
    folder.Write("Content/Door.lclass", write("Mat"));
    Start();
    Must(GetSession().Open("/Game/Door.lclass"));
    Edit([](Editing& editing) { return editing.RenameComponent("Self", "Mat", "Rug"); });
    EXPECT_EQ(GetDocument().ToBytes(), write("Rug"));
    EXPECT_THAT(Refusal(GetSession().Edit("", [](Editing& editing) { return editing.RemoveComponent("Self", "Rug"); })),
                testing::HasSubstr("the graph uses it, in Mat, Keep, Own, Part"));
}
}
