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

TEST(Calls, LargeOnesThatAreRelayedDropOnlyTheirSender)
{
    Outing outing("Empty");
    const TestGame& rude = outing.Join();
    const TestGame& slow = outing.Join();
    outing.Add(1, {}, &outing.GetOwn(rude));
    outing.Play(0.2);
    outing.SetFrozen(slow, true);
    const Handle<Crate> copy = FindCrate(rude, 1);
    for (int count = 0; count < 100 && copy; ++count, outing.Step(4))
        copy->Say(std::string(60'000, 'x'));
    outing.SetFrozen(slow, false);
    outing.Play(3);
    ASSERT_TRUE(IsStillIn(slow));
    EXPECT_GE(FindCrate(slow, 1)->bytesHeard, 120'000U) << "A burst is allowed";
    EXPECT_THAT(rude.GetGameInstance<Diary>().ends.at(0).text, HasSubstr("more than 32000 bytes"));
}

TEST(Calls, UnreliableOnesAreThinnedToTheirBytesAndTheLargestReliableOneAlwaysFits)
{
    Outing outing("Empty");
    outing.server.Execute("Net.CallBytesPerSecond 5000");
    const TestGame& client = outing.Join();
    Crate& crate = outing.Add(1, {}, &outing.GetOwn(client));
    outing.Play(0.2);
    for (int frame = 0; frame < 240; ++frame, outing.Step())
        FindCrate(client, 1)->Mutter(std::string(100, 'x'));
    EXPECT_THAT(std::exchange(crate.bytesHeard, 0), testing::AllOf(testing::Gt(10'000U), testing::Lt(23'000U)));
    FindCrate(client, 1)->Say(std::string(61'000, 'x'));
    outing.Play(1);
    EXPECT_GE(crate.bytesHeard, 61'000U);
    EXPECT_TRUE(IsStillIn(client));
}

TEST(Calls, AComponentsRunsBeforeItIsDestroyedOrReplaced)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    Crate& crate = outing.Add(1);
    crate.AddComponent<Gauge>("Gauge");
    outing.Play(0.2);
    TakeDiary(client);
    const auto ringAndDestroy = [](Gauge& gauge, int level) {
        gauge.level = level;
        gauge.Ring();
        gauge.Destroy();
    };
    ringAndDestroy(*crate.FindComponent<Gauge>(), 1);
    ringAndDestroy(crate.AddComponent<Gauge>("Gauge"), 2);
    crate.AddComponent<Gauge>("Gauge").level = 3;
    outing.Play(0.2);
    EXPECT_THAT(TakeDiary(client), ElementsAre("Ring 1", "Gauge.BeginPlay 2", "Ring 2", "Gauge.BeginPlay 3"));

    ringAndDestroy(*crate.FindComponent<Gauge>(), 4);
    outing.Play(0.2);
    EXPECT_THAT(TakeDiary(client), ElementsAre("Ring 4"));
    EXPECT_FALSE(FindCrate(client, 1)->FindComponent<Gauge>());
}

TEST(Calls, OneRunsBeforeItsActorStopsBeingRelevant)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    const auto addOwn = [&](int serial) -> Crate& {
        Crate& crate = outing.Add(serial, {}, &outing.GetOwn(client));
        crate.SetNet({.relevancy = Relevancy::OwnerOnly});
        return crate;
    };
    Crate& given = addOwn(1);
    Crate& thrown = outing.Add(2);
    Crate& hidden = outing.Add(3);
    outing.Play(0.2);
    TakeDiary(client);

    given.Whisper("given", nullptr);
    Must(given.SetOwner(nullptr));
    thrown.Shout(2);
    thrown.SetLocation({900, 0, 0});
    hidden.Shout(3);
    hidden.SetNet({.relevancy = Relevancy::Never});
    hidden.Shout(4);
    Crate& lent = addOwn(4);
    lent.Whisper("lent", nullptr);
    Must(lent.SetOwner(nullptr));
    outing.Play(0.2);
    std::vector<std::string> notes = TakeDiary(client);
    std::erase_if(notes, [](const std::string& note) { return note.contains("Play"); });
    EXPECT_THAT(notes, ElementsAre("Whisper given false", "Shout 2", "Shout 3", "Whisper lent false"));
    EXPECT_FALSE(client.GetWorld().FindActor<Crate>());
}
}
