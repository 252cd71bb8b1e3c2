#include "Outing.h"

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Calls, OneInTheFrameOfTheSpawnRunsAfterBeginPlayAndOneBeforeDestroyBeforeEndPlay)
{
    Outing outing("Empty", PoorLink);
    const TestGame& client = outing.Join();
    outing.Play(1);
    Crate& brief = outing.Add(1);
    brief.Shout(1);
    brief.count = 2;
    brief.Destroy();
    outing.Play(2);
    EXPECT_THAT(TakeDiary(client), ElementsAre("BeginPlay 2 false 2", "Shout 1", "EndPlay 2 0"));
}

TEST(Calls, EachKindRunsWhereItShould)
{
    Outing outing("Empty?listen");
    TestGame& owner = outing.Join();
    const TestGame& other = outing.Join();
    Crate& crate = outing.Add(1, {}, &outing.GetOwn(owner));
    Crate& hosts = outing.Add(2, {}, &outing.server.GetController());
    outing.Play(0.2);
    for (const TestGame* game : {&std::as_const(outing.server), &std::as_const(owner), &other})
        TakeDiary(*game);

    crate.Whisper("psst", outing.Add<Crate>(3));
    hosts.Whisper("me", nullptr);
    crate.Shout(1);
    crate.Sparkle();
    FindCrate(owner, 1)->Ask(1);
    FindCrate(other, 1)->Ask(2);
    outing.Play(0.2);
    EXPECT_THAT(TakeDiary(outing.server), ElementsAre("BeginPlay 0 false 0", "Whisper me false", "Shout 1"));
    EXPECT_THAT(TakeDiary(owner), ElementsAre("BeginPlay 0 false 2", "Whisper psst true", "Shout 1"));
    EXPECT_THAT(TakeDiary(other), ElementsAre("BeginPlay 0 false 2", "Shout 1"));
    EXPECT_EQ(FindCrate(other, 1)->sparkles, 1);
    EXPECT_THAT(crate.asked, ElementsAre(1));
    EXPECT_THAT(owner.TakeProblems(), HasSubstr("Crate.Ask was not sent"));
    EXPECT_THAT(outing.server.Execute("net.stats"),
                testing::AllOf(HasSubstr("Crate.Whisper"), HasSubstr("PlayerState.PlayerName")));
}

TEST(Calls, TheServerChecksOwnershipItself)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    Crate& crate = outing.Add(1, {}, &outing.GetOwn(client));
    outing.Play(0.2);
    FindCrate(client, 1)->Ask(1);
    Must(crate.SetOwner(nullptr));
    outing.Play(0.2);
    EXPECT_TRUE(crate.asked.empty());
    EXPECT_EQ(client.GetGameInstance().GetNetMode(), NetMode::Client);
}

TEST(Calls, AClientsArgumentsAreMadeSafe)
{
    Outing outing("Camp");
    const TestGame& client = outing.Join();
    const Crate& crate = outing.Add(1, {}, &outing.GetOwn(client));
    outing.Play(0.2);
    FindCrate(client, 1)->Deliver(
        {"", Tint::Blue, {client.GetActor("Chest"), client.GetActor("Far")}, {{"Count", INFINITY}}});
    outing.Play(0.2);
    EXPECT_THAT(crate.cargo->escorts, ElementsAre(Handle(outing.server.GetActor("Chest")), nullptr))
        << "It has not been shown Far";
    EXPECT_EQ(crate.cargo->weights.at("Count"), 0);

    FindCrate(client, 1)->Deliver({"", static_cast<Tint>(3)});
    outing.Play(0.5);
    EXPECT_EQ(client.GetGameInstance<Diary>().ends.at(0).code, DisconnectCode::BrokeRules);
}

TEST(Calls, AFloodDropsOnlyItsSender)
{
    Outing outing("Empty");
    const TestGame& rude = outing.Join();
    const TestGame& polite = outing.Join();
    const Handle<Crate> flooded = outing.Add(1, {}, &outing.GetOwn(rude));
    const Crate& quiet = outing.Add(2, {}, &outing.GetOwn(polite));
    outing.Play(0.2);
    for (int number = 0; number < 5000; ++number)
        FindCrate(rude, 1)->Ask(number);
    FindCrate(polite, 2)->Ask(1);
    outing.Play(3);
    EXPECT_THAT(rude.GetGameInstance<Diary>().ends.at(0).text, HasSubstr("more than 400 reliable calls a second"));
    EXPECT_LT(flooded->asked.size(), 3000U);
    EXPECT_THAT(quiet.asked, ElementsAre(1));
}
}
