#include "Outing.h"

// What a server's own code does must never cost it its clients.
namespace lantern::test
{
using testing::HasSubstr;

TEST(ServerMistakes, AnEnumValueWithNoNameArrives)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    outing.Add(1).cargo.Edit().tint = static_cast<Tint>(3);
    outing.Play(0.2);
    ASSERT_TRUE(IsStillIn(client));
    EXPECT_EQ(FindCrate(client, 1)->cargo->tint, static_cast<Tint>(3));
}

TEST(ServerMistakes, TheRulesStayOnTheServerWithAWarning)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    outing.server.GetGameInstance().ServerTravel("Hill?game=GossipingMode");
    outing.Play(0.5);
    outing.server.GetMode().SetNet({.relevancy = Relevancy::Everyone});
    outing.Play(0.5);
    EXPECT_TRUE(IsStillIn(client));
    EXPECT_FALSE(client.GetWorld().FindActor<GameSession>());
    EXPECT_THAT(outing.server.TakeProblems(), testing::AllOf(HasSubstr("GossipingMode exists only on the server"),
                                                             HasSubstr("GossipingSession exists only on the server")));
    EXPECT_THAT(outing.server.Execute("net.why GossipingMode"), HasSubstr("only on the server"));
}

TEST(ServerMistakes, AComponentWithAnEmptyOrLongNameArrives)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    Crate& crate = outing.Add(1);
    for (const Name name : {Name(), Name(std::string(300, 'x'))})
    {
        crate.AddComponent<Gauge>(name).level = 4;
        outing.Play(0.2);
        ASSERT_TRUE(IsStillIn(client));
        EXPECT_EQ(Cast<Gauge>(FindCrate(client, 1)->FindComponent(name))->level, 4);
    }
}

TEST(ServerMistakes, AValueThatIsNestedTooDeeplyIsNotSent)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    Parcel* innermost = &outing.Add<Depot>(1).parcel.Edit();
    for (int depth = 0; depth < 20; ++depth)
        innermost = &innermost->inner.emplace_back();
    outing.Play(0.2);
    EXPECT_TRUE(IsStillIn(client) && FindCrate(client, 1));
    EXPECT_THAT(outing.server.TakeProblems(), HasSubstr("Depot.Parcel was not sent: it is nested more than 32 deep"));
}

TEST(ServerMistakes, WhatWouldMakeAnActorTooLargeIsNotSent)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    Crate& crate = outing.Add(1);
    for (int page = 0; page < 20; ++page)
        crate.AddComponent<Page>(Name(Format("Page{}", page))).text = std::string(60'000, 'x');
    outing.Play(2);
    EXPECT_TRUE(IsStillIn(client) && FindCrate(client, 1));
    EXPECT_THAT(outing.server.TakeProblems(), HasSubstr("Page.Text was not sent: its actor's values would take"));
}
}
