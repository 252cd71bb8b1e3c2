#include "BlueprintActors.h"
#include "WorldFixture.h"

namespace lantern::test
{
using testing::HasSubstr;

struct Blueprints : testing::Test, BareWorld
{
    const Class& Load(std::string_view name) const { return *Must(classes.Resolve(name, ClassOf<Object>())); }
    [[nodiscard]] Probe& Get(Name name) const { return *Cast<Probe>(world->FindActor(name)); }
};

TEST_F(Blueprints, OneAddsComponentsChangesDefaultsAndTicksAsItsParentDoes)
{
    folder.Write("Parts/Shy.lclass", R"({"Parent": "Part", "Defaults": {"AutoActivate": false}})");
    folder.Write("Big.lclass", R"({"Parent": "Probe",
        "Defaults": {"Value": 7, "Scale": [2, 2, 2], "Tags": ["Big"], "Part": ".Hand", "FriendOf": "Self"},
        "Components": {"Hand": {"Class": "Shy", "AttachTo": ".Arm"}, "Arm": {"Class": "SceneComponent", "Location": [1, 0, 0]}}})");
    Play();
    const SubclassOf<Probe> big = Must(LoadClass<Probe>(*world, "big"));
    EXPECT_EQ(&Load("/Game/Big.lclass"), big.Get());
    EXPECT_EQ(big->GetParent(), &ClassOf<Probe>());

    const Probe& made = *world->SpawnActor<Probe>(*big, {{0, 5, 0}});
    EXPECT_EQ(made.value, 7);
    EXPECT_TRUE(made.HasTag("Big"));
    EXPECT_EQ(made.friendOf.Get(), &made);
    EXPECT_EQ(made.part.Get(), made.FindComponent(Name("Hand")));
    EXPECT_THAT(made.part->GetWorldLocation(), IsAt(Vec3(2, 5, 0)));
    EXPECT_THAT(RecordFrame(), testing::UnorderedElementsAre("Big.Tick", "Part.Tick"));
}

TEST_F(Blueprints, OneMayBeOfAPlainObject)
{
    folder.Write("Stew.lclass", R"({"Parent": "Recipe", "Defaults": {"Steps": ["chop", "simmer"]}})");
    EXPECT_THAT(NewObject<Recipe>(*world, Load("Stew")).steps, testing::ElementsAre("chop", "simmer"));
}

TEST_F(Blueprints, AChangeToAParentReachesWhateverDidNotOverrideIt)
{
    const auto writeClasses = [](const BareWorld& bare, int value) {
        bare.folder.Write("Base.lclass", Format(R"({{"Parent": "Probe", "Defaults": {{"Value": {0}}},
            "Components": {{"Arm": {{"Class": "SceneComponent", "Location": [{0}, 0, 0]}}}}}})",
                                                value));
        bare.folder.Write("Child.lclass", R"({"Parent": "Base", "Components": {"Arm": {"Scale": [3, 3, 3]}}})");
        bare.folder.Write("Stubborn.lclass", R"({"Parent": "Base", "Defaults": {"Value": 1}})");
    };
    writeClasses(*this, 1);
    Must(LoadMap(R"({"Actors": {"A": {"Class": "Child"}, "B": {"Class": "Child"}, "C": {"Class": "Stubborn"}}})"));
    Play();
    Get("B").value = 5;

    BareWorld later;
    writeClasses(later, 2);
    Must(later.LoadMap(SaveMap()));
    const auto& inheritor = *Cast<Probe>(later.world->FindActor("A"));
    EXPECT_EQ(inheritor.value, 2);
    const auto& arm = *Cast<SceneComponent>(inheritor.FindComponent(Name("Arm")));
    EXPECT_THAT(arm.GetRelativeLocation(), IsAt(Vec3(2, 0, 0)));
    EXPECT_THAT(arm.GetRelativeScale(), IsAt(Vec3(3)));
    EXPECT_EQ(Cast<Probe>(later.world->FindActor("B"))->value, 5);
    EXPECT_EQ(Cast<Probe>(later.world->FindActor("C"))->value, 1);
    EXPECT_EQ(Get("A").value, 1) << "Each engine has its own Blueprints";
}

TEST_F(Blueprints, TheyMayReferToEachOtherInACircleAndByFormerNames)
{
    folder.Write("Wall.lclass", R"({"Parent": "Fence", "Defaults": {"Debris": "Rubble", "Posts": 4}})");
    folder.Write("Ruin.lclass", R"({"Parent": "Wall", "Formerly": ["Rubble"], "Defaults": {"Debris": "Wall"}})");
    const auto& wall = static_cast<const Fence&>(Load("Wall").GetDefaults());
    EXPECT_EQ(wall.debris->GetName(), "Ruin");
    const auto& ruin = static_cast<const Fence&>(wall.debris->GetDefaults());
    EXPECT_EQ(ruin.debris->GetName(), "Wall");
    EXPECT_EQ(ruin.posts, 4);
}

TEST_F(Blueprints, AConstructionScriptSeesTheirValuesAndItsComponentsAreRemadeButNotSaved)
{
    folder.Write("Long.lclass", R"({"Parent": "Fence", "Defaults": {"Posts": 3}})");
    Must(LoadMap(R"({"Actors": {"A": {"Class": "Long"}}})"));
    Play();
    auto& fence = static_cast<Fence&>(Get("A"));
    EXPECT_TRUE(fence.FindComponent(Name("Post2")));
    fence.AddComponent<SceneComponent>("Gate");
    fence.posts = 2;
    fence.RerunConstruction();
    EXPECT_FALSE(fence.FindComponent(Name("Post2")));
    EXPECT_TRUE(fence.FindComponent(Name("Gate")) && fence.FindComponent(Name("Post1"))->HasBegunPlay());
    EXPECT_THAT(SaveMap(), testing::Not(HasSubstr("Post1")));
}

TEST_F(Blueprints, EachMistakeNamesItsFileAndLineAndLeavesNothingBehind)
{
    folder.Write("Other.lclass", R"({"Parent": "Bad"})");
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {R"("FormatVersion": 3)", "from a newer Lantern"},
             {R"("Parnet": "Probe")", "is 'Parnet' a misspelling"},
             {R"("Parent": "Prob")", "did you mean 'Probe'?"},
             {R"("Parent": "Other")", "Bad -> Other -> Bad"},
             {R"("Parent": "Info")", "Info is abstract"},
             {R"("Parent": "World")", "cannot stand in"},
             {R"("Parent": "Recipe", "Components": {"A": {}})", "only an actor has components"},
             {R"("Parent": "Probe", "Defaults": 3)", "must be an object"},
             {R"("Parent": "Probe", "Defaults": {"Value": "x"})", "'Value' must be a whole number"},
             {R"("Parent": "Probe", "Defaults": {"FriendOf": "Door"})", "only to \"Self\""},
             {R"("Parent": "Fence", "Defaults": {"Debris": "Other", "Skins": ["/Game/Gone.glb"]})", "Gone.glb"},
             {R"("Parent": "Probe", "Components": {"A": {"Class": "Other"}})", "not a kind of ActorComponent"}})
    {
        folder.Write("Bad.lclass", "\n{" + text + "}");
        const std::string refusal = Refusal(classes.Resolve("Bad", ClassOf<Object>()));
        EXPECT_THAT(refusal, testing::StartsWith(folder / "Bad.lclass:2: ")) << text;
        EXPECT_THAT(refusal, HasSubstr(message));
    }
    folder.Write("Bad.lclass", R"({"Parent": "Probe"})");
    EXPECT_TRUE(Load("Other").IsChildOf(ClassOf<Probe>()));
    EXPECT_THAT(Refusal(classes.Resolve("Othre", ClassOf<Actor>())), HasSubstr("did you mean 'Other'?"));
}

TEST_F(Blueprints, ANameThatIsTakenIsReported)
{
    for (const char* path : {"A/Twin.lclass", "B/Twin.lclass", "Probe.lclass"})
        folder.Write(path, R"({"Parent": "Probe"})");
    const Complaints complaints;
    EXPECT_THAT(Refusal(classes.Resolve("Twin", ClassOf<Actor>())), HasSubstr("B/Twin.lclass has the same name"));
    EXPECT_THAT(complaints.text, HasSubstr("Probe.lclass: this Blueprint cannot be used"));
}
}
