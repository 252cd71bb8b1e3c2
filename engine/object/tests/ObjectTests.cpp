#include "TestObjects.h"
#include "TestSupport.h"

#include <lantern/core/Random.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/ObjectHeap.h>
#include <lantern/object/detail/Serialization.h>

LN_DECLARE_MODULE_RECORD(ObjectTests);

namespace lantern::test
{
using testing::HasSubstr;

struct Objects : testing::Test
{
    Objects() { Must(classes.AddModule(*LanternModule_ObjectTests())); }

    Result<> Read(Bag& bag, std::string_view text)
    {
        return ReadProperties(bag, Must(Json::Parse(text, "f")),
                              {"f", classes, [&](std::string_view) { return &bag; }});
    }
    static std::string Write(const Bag& bag)
    {
        return WriteProperties(bag, bag.GetClass().GetDefaults(), [](auto&, auto&) { return "Me"; }).ToText();
    }

    ClassRegistry classes;
    Services services;
    ObjectHeap heap{services};
};

TEST_F(Objects, AClassKnowsItsParentPropertiesAndComments)
{
    const Class& sack = *classes.Find("sack");
    EXPECT_EQ(sack.GetParent(), &ClassOf<Bag>());
    EXPECT_EQ(ClassOf<Bag>().GetComment(), "Has one of everything.");
    const Property& speed = *sack.FindProperty("speed");
    EXPECT_EQ(speed.comment, "How fast it goes.");
    EXPECT_TRUE(speed.isEditable);
    EXPECT_EQ(speed.max, 10);
    EXPECT_EQ(sack.GetProperties().back()->name, "Weight");
    EXPECT_EQ(GetDefaults<Bag>().speed, 1);
    EXPECT_EQ(GetDefaults<Sack>().speed, 4);
    EXPECT_THAT(Refusal(classes.Resolve("Sak", ClassOf<Bag>())), HasSubstr("did you mean 'Sack'?"));
    EXPECT_EQ(Refusal(classes.Resolve("Warehouse", ClassOf<Bag>())), "Warehouse is not a kind of Bag");
}

TEST_F(Objects, RenamedClassesAndPropertiesLoadAndAreSavedByTheirNewNames)
{
    EXPECT_EQ(classes.Find("poke"), &ClassOf<Purse>());
    Purse& purse = heap.Create<Purse>();
    const Complaints complaints;
    Must(Read(purse, R"({"Pennies": 7, "Kind": "Pouch"})"));
    EXPECT_EQ(Write(purse), "{\n  \"Kind\": \"Purse\",\n  \"Coins\": 7\n}\n");
    EXPECT_EQ(complaints.text, "");
    Must(Read(purse, R"({"Coins": 1, "Pennies": 2})"));
    EXPECT_EQ(purse.coins, 1);
}

TEST_F(Objects, MapsWithNumberOrEnumKeysAndSoftReferencesSaveAsTheyLoaded)
{
    constexpr std::string_view Text = R"({
  "Labels": {
    "-3": "low",
    "12": "high"
  },
  "Prices": {
    "Merry": 0.5
  },
  "Twin": "/Game/Cave:Chest",
  "Lining": "/Game/NotThere.glb"
}
)";
    Purse& purse = heap.Create<Purse>();
    Must(Read(purse, Text));
    EXPECT_EQ(purse.labels.at(-3), "low");
    EXPECT_EQ(purse.twin.GetLevelPath(), "/Game/Cave");
    EXPECT_EQ(Write(purse), Text);
    EXPECT_THAT(Refusal(Read(purse, R"({"Labels": {"one": ""}})")), HasSubstr("'one' is not a value"));
    EXPECT_THAT(Refusal(Read(purse, R"({"Prices": {"Sad": 1}})")), HasSubstr("'Sad' is not a value"));
    EXPECT_THAT(Refusal(Read(purse, R"({"Twin": "Chest"})")), HasSubstr("a map and an actor in it"));
}

TEST_F(Objects, AFunctionIsCalledByName)
{
    const Function& greet = *ClassOf<Sack>().FindFunction("Greet");
    EXPECT_EQ(greet.comment, "Says \"hello\".");
    EXPECT_EQ(greet.parameters[1].name, "times");
    EXPECT_EQ(greet.getResultType().kind, Type::Kind::String);
    std::string whom = "you";
    int times = 3;
    std::string result;
    greet.call(heap.Create<Sack>(), std::array<void*, 2>{&whom, &times}, &result);
    EXPECT_EQ(result, "you x6");
}

TEST_F(Objects, AHandleReadsNullOnceItsObjectOrItsHeapHasGone)
{
    Handle<Bag> survivor;
    {
        ObjectHeap other(services);
        Bag& first = other.Create<Sack>();
        const Handle<Bag> handle = first;
        EXPECT_EQ(Cast<Sack>(handle.Get()), &first);
        other.Destroy(first);
        EXPECT_FALSE(handle);
        other.FreeDestroyed();
        survivor = other.Create<Sack>();
        EXPECT_EQ(survivor.Get(), &first) << "The place is used again";
        EXPECT_EQ(handle.Get(), nullptr);
    }
    EXPECT_EQ(survivor.Get(), nullptr);
}

TEST_F(Objects, PoolsKeepObjectsStillAndApartThroughChurn)
{
    Random random(5);
    std::vector<std::pair<Bag*, std::int64_t>> live;
    for (std::int64_t step = 0; step < 30000; ++step)
    {
        if (live.empty() || random.Below(5) < 3)
            live.emplace_back(&heap.Create<Bag>(), step).first->serial = step;
        else
        {
            std::swap(live[random.Below(live.size())], live.back());
            heap.Destroy(*live.back().first);
            live.pop_back();
        }
        if (random.Below(50) == 0)
            heap.FreeDestroyed();
    }
    for (const auto& [bag, serial] : live)
        ASSERT_EQ(bag->serial, serial);
    std::size_t visited = 0;
    heap.ForEach(ClassOf<Bag>(), [&](Object&) { ++visited; });
    EXPECT_EQ(visited, live.size());

    for (int made = 0; made < 3; ++made)
    {
        const auto& large = heap.Create<Warehouse>();
        EXPECT_TRUE(large.IsA<Warehouse>());
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(large.goods.data()) % 128, 0);
    }
}

TEST_F(Objects, EveryKindOfPropertyLoadsAndSavesTheSameText)
{
    const std::string text = Must(Json::Parse(R"({"Speed": 0.1, "IsOpen": true, "Serial": -9007199254740993,
        "Ratio": 0.123456789012, "Tag": "é\n\"", "Mood": "Grim", "Color": [1, 0.5, 0],
        "Place": {"Location": [1, 2, 3], "Rotation": [10, -20, 30]},
        "Slot": {"Inner": [{"Label": "a", "Count": 255, "Inner": []}]}, "Routes": {"b": [[1, 2]], "c": []},
        "Kind": "Sack", "Other": "Me", "Model": "/Game/A.glb", "Weight": 7})",
                                              "f"))
                                 .ToText();
    auto& bag = heap.Create<Bag>();
    EXPECT_EQ(Write(bag), "{}\n");
    Must(Read(bag, text));
    EXPECT_EQ(bag.mood, Mood::Grim);
    EXPECT_EQ(bag.slot.inner.at(0).count, 255);
    EXPECT_EQ(bag.routes.at("b").at(0), Vec2(1, 2));
    EXPECT_EQ(bag.other.Get(), &bag);
    EXPECT_EQ(bag.timesSet, 1);
    EXPECT_EQ(Write(bag), text);

    bag.place.rotation = glm::angleAxis(1.234F, NormalizeOrZero({1, 2, 3}));
    bag.pockets = static_cast<Pockets>(3);
    auto& copy = heap.Create<Bag>();
    Must(Read(copy, Write(bag)));
    EXPECT_EQ(copy.place, bag.place);
    EXPECT_EQ(copy.pockets, bag.pockets);
}

TEST_F(Objects, EveryUnsigned64BitValueComesBack)
{
    auto& purse = heap.Create<Purse>();
    purse.hashes = {{0, UINT64_MAX}, {INT64_MAX, std::uint64_t{1} << 63U}, {UINT64_MAX, INT64_MAX}};
    EXPECT_THAT(Write(purse), HasSubstr(R"("0": "18446744073709551615")"));
    auto& copy = heap.Create<Purse>();
    Must(Read(copy, Write(purse)));
    EXPECT_EQ(copy.hashes, purse.hashes);
    for (const char* wrong : {R"({"Hashes": {"0": "18446744073709551616"}})", R"({"Hashes": {"0": -1}})",
                              R"({"Serial": "18446744073709551615"})"})
        EXPECT_FALSE(Read(copy, wrong)) << wrong;
}

TEST_F(Objects, AWrongValueIsAnErrorAtItsLine)
{
    for (const auto& [member, message] : std::vector<std::pair<std::string, std::string>>{
             {R"("Speed": 11)", "'Speed' must be at most 10, not 11"},
             {R"("Speed": "fast")", "'Speed' must be a number, not the text 'fast'"},
             {R"("Slot": {"Count": 256})", "'Count' must be from 0 to 255"},
             {R"("Serial": 1.5)", "'Serial' must be a whole number"},
             {R"("Mood": {"Number": 3})", "'Mood' must be one of"},
             {R"("Mood": "Sad")", "'Mood' must be one of Grim, Calm, Merry"},
             {R"("Place": {"Location": [1, 2]})", "'Location' must be a list of 3 numbers"},
             {R"("Place": {"Scale": [1, 2, 1e60]})", "'Scale' must be a number that fits a float"},
             {R"("Place": {"Rotation": [0, 0, 0, 0]})", "'Rotation' must be a quaternion of length 1"},
             {R"("Kind": "Warehouse")", "'Kind': Warehouse is not a kind of Bag"}})
        EXPECT_THAT(Refusal(Read(heap.Create<Bag>(), "{\n" + member + "}")), HasSubstr("f:2: " + message));

    const Complaints complaints;
    auto& bag = heap.Create<Bag>();
    Must(Read(bag, R"({"mood": "MERRY", "Sped": 2})"));
    EXPECT_EQ(bag.mood, Mood::Merry);
    EXPECT_EQ(complaints.text, "f:1: unknown key 'Sped'; did you mean 'Speed'?\n");
}

TEST_F(Objects, MistakesSayHowToMendThem)
{
    EXPECT_DEATH(Bag(), "made on the stack.*use SpawnActor");
    EXPECT_DEATH(Handle<Bag>()->SetWeight(1), "Handle<Bag> is empty");
    EXPECT_DEATH(heap.Create<Object>(), "Object is abstract");
}

TEST_F(Objects, AddressSanitizerCatchesAStalePointerIntoAPool)
{
    if (!__has_feature(address_sanitizer))
        GTEST_SKIP() << "Needs --config AddressSanitizer";
    auto& bag = heap.Create<Bag>();
    heap.Destroy(bag);
    heap.FreeDestroyed();
    EXPECT_DEATH(bag.SetWeight(1), "use-after-poison");
}

TEST(ClassRegistry, AConstructorMayReadTheDefaultsOfAnyClassButItsOwn)
{
    const auto readWheelSize = [](bool readsItsOwn) {
        Barrow::readsItsOwn = readsItsOwn;
        ClassRegistry classes;
        Must(classes.AddModule(*LanternModule_ObjectTests()));
        return GetDefaults<Barrow>().wheelSize;
    };
    EXPECT_EQ(readWheelSize(false), 16);
    EXPECT_DEATH(readWheelSize(true), "defaults of Barrow were used while its constructor was making them");
}

TEST(ClassRegistry, DefaultsLastUntilTheLastRegistryGoes)
{
    auto first = std::make_unique<ClassRegistry>();
    auto second = std::make_unique<ClassRegistry>();
    Must(first->AddModule(*LanternModule_ObjectTests()));
    Must(second->AddModule(*LanternModule_ObjectTests()));
    const Handle<Bag> defaults = GetDefaults<Bag>();
    first.reset();
    EXPECT_TRUE(defaults);
    second.reset();
    EXPECT_FALSE(defaults);
    const Services services;
    EXPECT_DEATH(ObjectHeap(services).Create<Bag>(), "Bag was used before its module ObjectTests had loaded");
}
}
