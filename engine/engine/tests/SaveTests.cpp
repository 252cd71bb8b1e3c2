#include "SaveFixture.h"

#include <xxhash.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using namespace std::string_literals;

namespace
{
/// A file with a checksum that holds, whatever is in it.
std::string Seal(std::string_view json)
{
    const std::string rest = Format("\n{}", json);
    return Format("LanternSave {:016x}{}", XXH3_64bits(rest.data(), rest.size()), rest);
}
}

TEST_F(Saves, EveryPropertyAndEachObjectThatItRefersToComeBackOnAnotherDay)
{
    Progress& saved = Make(7);
    saved.hero = "Zoë \"the\" \\ Bold\r\n";
    saved.health = 0.1F;
    saved.place = {{1, 2, 3}, RotationFromDegrees({10.1234F, 20, 30})};
    saved.quests = {{"Cave", 2}};
    saved.mount = ClassOf<Drifter>();
    saved.combo = 5;
    auto& sword = NewObject<SavedItem>(GetWorld());
    sword.kind = "Sword";
    sword.holder = saved;
    saved.items = {sword, nullptr, sword};
    const auto values = [](const Progress& each) {
        return std::tuple(each.score, each.hero, each.health, each.place.location, each.place.rotation, each.quests);
    };
    const auto expected = values(saved);
    Must(GetSlots().Save(saved, "My slot"));

    Restart();
    const Progress& loaded = *Must(GetSlots().Load<Progress>("My slot"));
    EXPECT_TRUE(values(loaded) == expected);
    EXPECT_EQ(&*loaded.mount, &ClassOf<Drifter>());
    EXPECT_EQ(loaded.combo, 0);
    ASSERT_THAT(loaded.items, ElementsAre(loaded.items.at(2), nullptr, testing::_));
    EXPECT_EQ(loaded.items[0]->kind, Name("Sword"));
    EXPECT_EQ(loaded.items[0]->holder.Get(), &loaded);
    EXPECT_EQ(&loaded.GetHeap(), &GetEngine().GetHeap()) << "It outlasts maps";
}

TEST_F(Saves, SlotsAreListedAndDeletedAndTheirNamesChecked)
{
    EXPECT_THAT(Refusal(GetSlots().Load<Progress>("Slot")), HasSubstr("Slot.lsave: the slot 'Slot' holds no save"));
    EXPECT_EQ(LoadScore(), 0);
    Must(Save(1));
    Must(Save(2));
    Must(GetSlots().Save(Make(3), "Auto-1"));
    EXPECT_THAT(GetSlots().List(), ElementsAre("Auto-1", "Slot"));
    EXPECT_THAT(Refusal(GetSlots().Load<SavedItem>("Slot")), testing::ContainsRegex("Slot.lsave:[0-9]+: .*SavedItem"));
    Must(GetSlots().Delete("Slot"));
    Must(GetSlots().Delete("Slot"));
    EXPECT_FALSE(GetSlots().Exists("Slot"));
    for (const std::string& name : {""s, "../Up"s, "a/b"s, "a.b"s, " a"s, "a\0b"s, std::string(65, 'a')})
    {
        EXPECT_THAT(Refusal(GetSlots().Save(Make(1), name)), HasSubstr("cannot name a save slot"));
        EXPECT_THAT(Refusal(GetSlots().Delete(name)), HasSubstr("cannot name a save slot"));
    }
    EXPECT_THAT(ListFolder(folder / "Saved/SaveGames"), ElementsAre("Auto-1.lsave"));
}

TEST_F(Saves, WhatCouldNotBeLoadedAgainIsNotSaved)
{
    Must(Save(1));
    const auto refuse = [&](FunctionRef<void(Progress&)> spoil) {
        Progress& progress = Make(2);
        spoil(progress);
        return Refusal(GetSlots().Save(progress, "Slot"));
    };
    EXPECT_THAT(refuse([](Progress& each) { each.score = -1; }), HasSubstr("'Score' must be at least 0"));
    EXPECT_THAT(refuse([](Progress& each) { each.health = NAN; }), HasSubstr("'Health' must be a number"));
    EXPECT_THAT(refuse([](Progress& each) { each.hero = "\xff"; }), HasSubstr("nothing was saved"));
    EXPECT_THAT(refuse([](Progress& each) { each.hero.resize(65 << 20, 'a'); }), HasSubstr("the limit is"));
    EXPECT_THAT(refuse([&](Progress& each) { each.enemy = GetMode(); }), HasSubstr("refers to a NotingMode"));
    EXPECT_EQ(LoadScore(), 1);
}

TEST_F(Saves, DamageToAnyByteGivesTheSaveBefore)
{
    Must(Save(1));
    Must(Save(2));
    const std::string intact = folder.Read(File);
    for (std::size_t place = 0; place < intact.size(); ++place)
    {
        std::string flipped = intact;
        flipped[place] = static_cast<char>(flipped[place] ^ 1 << place % 8);
        folder.Write(File, place % 3 == 0 ? intact.substr(0, place) : flipped);
        const Complaints complaints;
        ASSERT_EQ(LoadScore(), 1) << place;
        ASSERT_THAT(complaints.text, HasSubstr("Slot.lsave: it is damaged"));
    }
}

TEST_F(Saves, ADamagedSaveIsKeptAndNeverReplacesAGoodPreviousOne)
{
    Must(Save(1));
    Must(Save(2));
    Damage(File);
    const std::string damaged = folder.Read(File);
    Must(Save(3));
    EXPECT_EQ(folder.Read(Format("{}.damaged", File)), damaged);
    EXPECT_EQ(LoadScore(), 3);
    Damage(File);
    EXPECT_EQ(LoadScore(), 1);
    Damage(Format("{}.previous", File));
    EXPECT_THAT(Refusal(GetSlots().LoadOrCreate<Progress>("Slot")), HasSubstr("no usable save before it"));
}

TEST_F(Saves, AnOlderOneIsUpgradedOnceAndANewerOneIsLeftUntouched)
{
    Must(GetSlots().Save(Make(13), "Cheat"));
    Must(Save(2));
    releasedVersion = 2;
    EXPECT_THAT(Refusal(GetSlots().Load<Progress>("Cheat")), HasSubstr("Cheat.lsave: that score was a cheat"));
    EXPECT_EQ(LoadScore(), 200);
    Must(Save(200));
    EXPECT_EQ(LoadScore(), 200);

    const auto expectRefused = [&](std::string_view cause) {
        const std::string before = folder.Read(File);
        EXPECT_THAT(Refusal(GetSlots().LoadOrCreate<Progress>("Slot")), HasSubstr(cause));
        EXPECT_THAT(Refusal(Save(1)), HasSubstr(cause));
        EXPECT_EQ(folder.Read(File), before);
    };
    releasedVersion = 1;
    expectRefused("version 2 of 'progress', from a newer game");
    folder.Write(File, Seal(R"({"FormatVersion": 2})"));
    expectRefused("from a newer Lantern");

    Must(GetSlots().Delete("Slot"));
    Progress& armed = Make(1);
    armed.items = {NewObject<SavedItem>(GetGame())};
    SavedItem::version = 3;
    Must(GetSlots().Save(armed, "Slot"));
    SavedItem::version = 1;
    expectRefused("version 3 of 'saveditem'");
}

TEST_F(Saves, WrongContentsAreErrorsThatLeaveNoObject)
{
    const auto count = [&] {
        int objects = 0;
        GetEngine().GetHeap().ForEach(ClassOf<SaveGame>(), [&](Object&) { ++objects; });
        return objects;
    };
    for (const auto& [data, cause] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"[]", "holds no save game"},
             {"[3]", "a saved object"},
             {R"([{"Class": "Progress"}])", "needs 'Values'"},
             {R"([{"Class": "Progress", "Version": 9, "Values": {}}])", "from a newer game"},
             {R"([{"Class": "Progress", "Values": {}}, {"Class": "Engine", "Values": {}}])", "SaveGame"},
             {R"([{"Class": "Progress", "Values": {"Items": ["7"]}}])", "no object '7'"},
             {R"([{"Class": "Progress", "Values": {"Score": "many"}}])", "Slot.lsave:2: 'Score' must be"}})
    {
        folder.Write(File, Seal(Format(R"({{"Data": {}}})", data)));
        EXPECT_THAT(Refusal(GetSlots().Load<Progress>("Slot")), HasSubstr(cause));
    }
    EXPECT_EQ(count(), 0);
}

TEST_F(Saves, BackgroundSavesKeepTheirOrderReportInFrameStartAndFinishBeforeTheExit)
{
    options.workers = 3;
    Restart();
    std::vector<std::string> reports;
    const auto save = [&](int score, const auto& owner) {
        Progress& progress = Make(score);
        GetSlots().SaveInBackground(progress, "Slot", owner, [&reports, score](const Result<>& result) {
            reports.push_back(Format("{} {}", score, result.has_value()));
        });
        progress.score = 99;
    };
    save(1, GetGame());
    save(-2, GetGame());
    save(3, Lifetime());
    save(4, GetGame());
    EXPECT_EQ(LoadScore(), 4);
    EXPECT_THAT(reports, IsEmpty());
    Frame();
    EXPECT_THAT(reports, ElementsAre("1 true", "-2 false", "4 true"));
    for (int score = 5; score <= 9; ++score)
        save(score, GetGame());
    Restart();
    EXPECT_EQ(LoadScore(), 9);
}

TEST_F(Saves, UserSettingsKeepOnlyThePlayersChoicesBetweenConfigAndTheCommandLine)
{
    const auto comfort = [&]() -> Comfort& { return GetEngine().GetSettings<Comfort>(); };
    comfort().brightness = 0.75F;
    Must(comfort().Save());
    folder.Write("Config/Comfort.ini", "[Comfort]\nBrightness=0.25\nLanguage=fr");
    Restart();
    EXPECT_EQ(comfort().brightness, 0.75F);
    EXPECT_EQ(comfort().language, "fr");

    options.variables = {{"Comfort.Brightness", "1"}};
    Restart();
    EXPECT_EQ(comfort().brightness, 1);
    comfort().language = "de";
    Must(comfort().Save());
    comfort().brightness = 2;
    EXPECT_THAT(Refusal(comfort().Save()), HasSubstr("'Brightness' must be at most 1"));
    options.variables.clear();
    Restart();
    EXPECT_EQ(comfort().brightness, 0.75F);
    EXPECT_EQ(comfort().language, "de");

    comfort().ResetToDefaults();
    Must(comfort().Save());
    Restart();
    EXPECT_EQ(comfort().brightness, 0.25F);
}

TEST_F(Saves, NoUserSettingsFileStopsTheGameFromStarting)
{
    constexpr std::string_view Choices = "Saved/Settings/Comfort.lsave";
    const auto comfort = [&]() -> Comfort& { return GetEngine().GetSettings<Comfort>(); };
    const auto restart = [&] {
        const Complaints complaints;
        Restart();
        return complaints.text;
    };
    for (const char* language : {"fr", "de"})
    {
        comfort().language = language;
        Must(comfort().Save());
    }
    Damage(Choices);
    EXPECT_THAT(restart(), HasSubstr("the save before it is used"));
    EXPECT_EQ(comfort().language, "fr");

    folder.Write(Choices, Seal(R"({"Data": {"Values": {"Brightness": 7, "Language": "it"}}})"));
    releasedVersion = 2;
    EXPECT_THAT(restart(), HasSubstr("Comfort.lsave:2: 'Brightness' must be at most 1"));
    Must(comfort().Save());
    EXPECT_EQ(restart(), "");
    EXPECT_EQ(comfort().brightness, 0.5F);
    EXPECT_EQ(comfort().language, "it-upgraded");

    releasedVersion = 1;
    EXPECT_THAT(restart(), HasSubstr("from a newer game"));
    EXPECT_EQ(comfort().language, "en");
    EXPECT_THAT(Refusal(comfort().Save()), HasSubstr("from a newer game"));
}
}
