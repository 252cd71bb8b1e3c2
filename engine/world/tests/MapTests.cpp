#include "WorldFixture.h"

#include <lantern/core/Config.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <set>

namespace lantern::test
{
using testing::HasSubstr;

namespace
{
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
    Must(bare.LoadMap(FullMap));
    bare.Play();
    const auto& zed = *Cast<Probe>(bare.world->FindActor("Zed"));
    EXPECT_EQ(zed.friendOf->GetName(), Name("Abe"));
    EXPECT_THAT(zed.GetLocation(), IsAt(Vec3(5, 1, 0.1F)));
    EXPECT_EQ(bare.world->GetSettings().gravity.y, -1.6F);
    EXPECT_EQ(bare.world->FindActor("Guest")->GetLevel().GetPath(), "/Game/Annex");
    EXPECT_EQ(complaints.text, "");

    bare.world->SpawnActor<Probe>();
    zed.friendOf->AddComponent<Part>("MadeInPlay");
    EXPECT_EQ(bare.SaveMap(), FullMap);
}

TEST(Maps, EveryActorPassesEachStepBeforeAnyTakesTheNext)
{
    BareWorld bare;
    Must(bare.LoadMap(R"({"actors": {"A": {"class": "probe"}, "B": {"CLASS": "Probe"},},} // done)"));
    std::vector<std::string> hooks = bare.Record([&] { bare.Play(); });
    std::erase_if(hooks, [](const std::string& hook) { return hook.starts_with("Part") && hook != "Part.OnRegister"; });
    std::vector<std::string> expected;
    for (const char* hook : {"Part.OnRegister", "Probe.OnConstruction", "Probe.PreInitializeComponents",
                             "Probe.PostInitializeComponents", "Probe.BeginPlay"})
        expected.insert(expected.end(), 2, hook);
    EXPECT_EQ(hooks, expected);
}

TEST(Maps, WhateverTheOrderAllAreInitialisedBeforeAnyBeginsPlay)
{
    std::array<std::string, 3> entries{R"("A": {"Class": "Probe", "FriendOf": "C"})",
                                       R"("B": {"Class": "Probe", "AttachTo": "A"})",
                                       R"("C": {"Class": "Spark", "AttachTo": "B.Part"})"};
    do
    {
        BareWorld bare;
        bare.folder.Write("Annex.lmap", R"({"Actors": {"D": {"Class": "Probe"}}})");
        Must(bare.LoadMap(Format(R"({{"Sublevels": ["/Game/Annex"], "Actors": {{{}, {}, {}}}}})", entries[0],
                                 entries[1], entries[2])));
        std::string steps;
        for (const std::string& hook : bare.Record([&] { bare.Play(); }))
            steps += hook.contains("Initialize") ? "i" : hook.ends_with("BeginPlay") ? "b" : "";
        EXPECT_EQ(steps, "iiiiiiiiiiiibbbbbbbb");
    } while (std::ranges::next_permutation(entries).found);
}

TEST(Maps, WhatIsUnknownSurvivesALoadAndASave)
{
    constexpr std::string_view Text = R"({
  "FormatVersion": 1,
  "Settings": {
    "GameMode": "LostMode"
  },
  "Notes": "from a tool",
  "Actors": {
    "Ghost": {
      "Class": "LostActor",
      "Location": [1, 2, 3],
      "Scale": "huge",
      "Secret": {
        "Code": [4, 5]
      }
    },
    "Known": {
      "Class": "Probe",
      "AttachTo": "Ghost.Hand",
      "Value": 3,
      "Components": {
        "Aura": {
          "Class": "LostComponent",
          "Glow": 2
        },
        "Part": {
          "Shine": true
        }
      },
      "FriendOf": "Ghost",
      "Retired": 9
    }
  }
}
)";
    Config config;
    Console console(config);
    Must(console.Declare(detail::KeepUnknownClasses));
    Must(console.Set("Map.KeepUnknownClasses", "1"));
    const auto loadAndSave = [&](std::string_view text, FunctionRef<void(Probe&)> edit) {
        BareWorld bare;
        bare.services.Set(&console);
        const Complaints complaints;
        Must(bare.LoadMap(text));
        EXPECT_THAT(complaints.text, HasSubstr("Map.lmap:9: no loaded module has a class named 'LostActor'"));
        bare.Play();
        edit(*Cast<Probe>(bare.world->FindActor("Known")));
        return bare.SaveMap();
    };
    const auto sortLines = [](std::string text) {
        std::erase(text, ',');
        std::multiset<std::string> lines;
        for (const std::string_view line : Split(text, '\n'))
            lines.emplace(line);
        return lines;
    };
    const std::string saved =
        loadAndSave(Text, [](Probe& known) { EXPECT_THAT(known.GetLocation(), IsAt(Vec3(1, 2, 3))); });
    EXPECT_EQ(sortLines(saved), sortLines(std::string(Text)));
    EXPECT_EQ(loadAndSave(saved, [](Probe&) {}), saved);

    const std::string edited = loadAndSave(Text, [](Probe& known) {
        known.friendOf = known;
        known.GetAttachParent()->SetLocation({7, 7, 7});
    });
    EXPECT_THAT(edited, testing::AllOf(HasSubstr(R"("FriendOf": "Known")"), HasSubstr("[7, 7, 7]"), HasSubstr("Secret"),
                                       HasSubstr("Retired")));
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
        const std::string refusal = Refusal(bare.LoadMap(text));
        EXPECT_THAT(refusal, testing::StartsWith(bare.folder / "Map.lmap:2: ")) << text;
        EXPECT_THAT(refusal, HasSubstr(message));
    }
}

TEST(Maps, APlaceForAnActorThatHasNoneIsAWarningThatSaysWhatToAdd)
{
    BareWorld bare;
    const Complaints complaints;
    Must(bare.LoadMap(R"({"Actors": {"A": {"Class": "Actor",
"Location": [1, 2, 3]}}})"));
    EXPECT_THAT(complaints.text, testing::AllOf(HasSubstr("Map.lmap:2: 'Location' is ignored"),
                                                HasSubstr("add a SceneComponent"), testing::Not(HasSubstr("unknown"))));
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
        if (const Result<> loaded = bare.LoadMap(text))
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
