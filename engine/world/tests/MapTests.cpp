#include "WorldFixture.h"

#include <lantern/world/detail/Maps.h>

namespace lantern::test
{
using testing::HasSubstr;

namespace
{
Result<> LoadMap(BareWorld& bare, std::string_view text)
{
    bare.folder.Write("Map.lmap", text);
    LN_TRY(detail::LoadPersistentLevel(*bare.world, "/Game/Map"));
    return detail::LoadSublevelsAndAssets(*bare.world);
}

constexpr std::string_view FullMap = R"({
  "FormatVersion": 1,
  "Settings": {
    "Gravity": [0, -1.6, 0]
  },
  "Sublevels": ["/Game/Annex"],
  "Actors": {
    "Zed": {
      "Class": "Probe",
      "AttachTo": "Abe.Part",
      "Location": [0, 1, 0],
      "FriendOf": "Abe"
    },
    "Abe": {
      "Class": "Probe",
      "Location": [5, 0, 0.1],
      "Rotation": [0, 45, 0],
      "Value": 3,
      "Model": "/Engine/Shapes/Cube",
      "Components": {
        "Part": {
          "AutoActivate": false
        },
        "Arm": {
          "Class": "SceneComponent",
          "Scale": [2, 2, 2]
        },
        "Hand": {
          "Class": "Part",
          "AttachTo": ".Arm"
        }
      }
    }
  }
}
)";
}

TEST(Maps, LoadWithReferencesAndSublevelsAndSaveTheSameBytes)
{
    BareWorld bare;
    bare.folder.Write("Annex.lmap", R"({"Sublevels": ["/Game/Map"], "Actors": {"Guest": {"Class": "Leader"}}})");
    const Complaints complaints;
    Must(LoadMap(bare, FullMap));
    bare.Play();
    const auto& zed = *Cast<Probe>(bare.world->FindActor("Zed"));
    EXPECT_EQ(zed.friendOf->GetName(), Name("Abe"));
    EXPECT_THAT(zed.GetLocation(), IsAt(Vec3(5, 1, 0.1F)));
    EXPECT_EQ(bare.world->GetSettings().gravity.y, -1.6F);
    EXPECT_EQ(bare.world->FindActor("Guest")->GetLevel().GetPath(), "/Game/Annex");
    EXPECT_EQ(complaints.text, "");

    bare.world->SpawnActor<Probe>();
    zed.friendOf->AddComponent<Part>("MadeInPlay");
    EXPECT_EQ(detail::WriteLevel(*bare.world, bare.world->GetPersistentLevel()).ToText(), FullMap);
}

TEST(Maps, EveryActorPassesEachStepBeforeAnyTakesTheNext)
{
    BareWorld bare;
    Must(LoadMap(bare, R"({"actors": {"A": {"class": "probe"}, "B": {"CLASS": "Probe"},},} // done)"));
    std::vector<std::string> hooks = bare.Record([&] { bare.Play(); });
    std::erase_if(hooks, [](const std::string& hook) { return hook.starts_with("Part") && hook != "Part.OnRegister"; });
    std::vector<std::string> expected;
    for (const char* hook : {"Part.OnRegister", "Probe.OnConstruction", "Probe.PreInitializeComponents",
                             "Probe.PostInitializeComponents", "Probe.BeginPlay"})
        expected.insert(expected.end(), 2, hook);
    EXPECT_EQ(hooks, expected);
}

TEST(Maps, EachMistakeNamesItsFileLineAndCause)
{
    const auto actor = [](std::string_view members) { return Format("{{\"Actors\": {{\"A\":\n{{{}}}}}}}", members); };
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"{\n\"FormatVersion\": 2}", "from a newer Lantern"},
             {"\n[]", "a map must be an object"},
             {"{\n\"Actors\": []}", "'Actors' must be an object of named entries"},
             {"{\n\"Sublevels\": [\"/Game/Gone\"]}", "Gone.lmap: there is no such file"},
             {"{\"Settings\":\n{\"GameMode\": \"Probe\"}}", "Probe is not a kind of GameRules"},
             {actor(""), "'Class' is required"},
             {actor(R"("Class": "Prob")"), "did you mean 'Probe'?"},
             {actor(R"("Class": "Part")"), "Part is not a kind of Actor"},
             {actor(R"("Class": "Referee")"), "a GameMode is not placed"},
             {actor(R"("Class": "Statue")"), "Lost.glb"},
             {actor(R"("Class": "Info")"), "Info is abstract"},
             {actor(R"("Class": "WorldSettings")"), "belongs under 'Settings'"},
             {actor(R"("Class": "Probe", "Location": "here")"), "'Location' must be a list of 3 numbers"},
             {actor(R"("Class": "Probe", "FriendOf": "Nobody")"), "this map has no actor 'Nobody'"},
             {actor(R"("Class": "Probe", "Part": "A")"), "'A' is a Probe, not a kind of Part"},
             {actor(R"("Class": "Probe", "AttachTo": "A")"), "loop"},
             {actor(R"("Class": "Probe", "Model": "/Game/Gone.glb")"), "Gone.glb"},
             {actor(R"("Class": "Probe", "Components": {"Prat": {}})"), "did you mean 'Part'?"},
             {actor(R"("Class": "Probe", "Components": {"Part": {"Class": "SceneComponent"}})"), "cannot change"}})
    {
        BareWorld bare;
        const std::string refusal = Refusal(LoadMap(bare, text));
        EXPECT_THAT(refusal, testing::StartsWith(bare.folder / "Map.lmap:2: ")) << text;
        EXPECT_THAT(refusal, HasSubstr(message));
    }
}

TEST(Maps, DamagedTextIsLoadedOrRefusedAndNeverCrashes)
{
    Random random(11);
    SetTerminalLogLevel(LogLevel::Error);
    int refused = 0;
    for (int round = 0; round < 300; ++round)
    {
        std::string text(FullMap);
        constexpr std::string_view Letters = "{}[]\",:.-0129eAZ ";
        text[random.Below(text.size())] = Letters[random.Below(Letters.size())];
        BareWorld bare;
        bare.folder.Write("Annex.lmap", "{}");
        if (const Result<> loaded = LoadMap(bare, text))
            bare.Play();
        else
        {
            ASSERT_THAT(Refusal(loaded), HasSubstr("Map.lmap:")) << text;
            ++refused;
        }
    }
    EXPECT_GT(refused, 100);
}
}
