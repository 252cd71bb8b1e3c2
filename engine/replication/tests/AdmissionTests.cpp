#include "Outing.h"

namespace lantern::test
{
namespace
{
std::optional<Disconnection> Knock(Outing& outing, std::string_view options = {})
{
    const TestGame& client = outing.AddClient(options);
    outing.Play(0.5);
    const std::vector<Disconnection>& ends = client.GetGameInstance<Diary>().ends;
    return ends.empty() ? std::nullopt : std::optional(ends.front());
}

auto IsTurnedAway(DisconnectCode code, const std::string& text = "")
{
    return testing::Optional(testing::AllOf(testing::Field(&Disconnection::code, code),
                                            testing::Field(&Disconnection::text, testing::HasSubstr(text))));
}
}

TEST(Admission, ASeatIsKeptForOneWhoIsLoading)
{
    Outing outing("Camp?listen?MaxPlayers=2");
    const TestGame& slow = outing.Join();
    outing.SetFrozen(slow, true);
    outing.server.GetGameInstance().ServerTravel("Hill");
    outing.Play(0.5);
    EXPECT_THAT(Knock(outing), IsTurnedAway(DisconnectCode::Full));
    EXPECT_FALSE(outing.server.GetGameInstance().AddLocalPlayer());
    outing.SetFrozen(slow, false);
    outing.Play(2);
    EXPECT_TRUE(IsStillIn(slow));
    EXPECT_EQ(outing.server.GetState().GetPlayers().size(), 2U);

    outing.server.GetGameInstance().ServerTravel("Camp?MaxPlayers=1");
    outing.Play(2);
    EXPECT_TRUE(outing.server.GetPlayer().GetController()) << "The host comes first";
    EXPECT_EQ(slow.GetGameInstance<Diary>().ends.at(0).code, DisconnectCode::Full);
}

TEST(Admission, SpectatorsHaveALimitOfTheirOwn)
{
    Outing outing("Camp?MaxPlayers=1?MaxSpectators=1");
    EXPECT_FALSE(Knock(outing, "?SpectatorOnly"));
    EXPECT_THAT(Knock(outing, "?SpectatorOnly"), IsTurnedAway(DisconnectCode::Full, "1 spectators"));
    EXPECT_FALSE(Knock(outing));
}

TEST(Admission, WhereAllStartAsSpectatorsBothLimitsAddUp)
{
    Outing outing("Camp?MaxPlayers=1?MaxSpectators=1");
    outing.server.GetMode().startPlayersAsSpectators = true;
    EXPECT_FALSE(Knock(outing));
    EXPECT_FALSE(Knock(outing));
    EXPECT_THAT(Knock(outing), IsTurnedAway(DisconnectCode::Full));
}

TEST(Admission, ASecondLoginThatIsRefusedLeavesTheFirst)
{
    Outing outing;
    TestGame& client = outing.Join();
    const Handle<PlayerController> first = outing.GetOwn(client);
    // The server never hears that the first connection has closed.
    outing.GetLink().tap = [](const net::Address&, const net::Address&, std::vector<std::uint8_t>&) { return false; };
    client.OpenLevel("Empty");
    outing.GetLink().tap = nullptr;
    client.GetGameInstance().ConnectToServer("localhost?Rude");
    outing.Play(1);
    EXPECT_EQ(client.GetGameInstance<Diary>().ends.at(0).text, "manners, please");
    EXPECT_TRUE(first);
}

TEST(Admission, AServerKeepsItsPasswordUntilAnotherIsGiven)
{
    Outing outing("Camp?Password=sesame");
    outing.server.Execute("open Hill");
    outing.Step();
    EXPECT_THAT(Knock(outing), IsTurnedAway(DisconnectCode::WrongPassword));
    outing.server.Execute("open Camp?Password=");
    outing.Step();
    EXPECT_FALSE(Knock(outing));
}

TEST(Admission, GuessesAtThePasswordAreSlowedDown)
{
    Outing outing("Camp?Password=sesame");
    for (int guess = 0; guess < 5; ++guess)
        EXPECT_THAT(Knock(outing, "?Password=barley"), IsTurnedAway(DisconnectCode::WrongPassword));
    EXPECT_THAT(Knock(outing, "?Password=sesame"), IsTurnedAway(DisconnectCode::Refused, "too many wrong passwords"));
    outing.Play(10);
    EXPECT_FALSE(Knock(outing, "?Password=sesame"));
}

TEST(Admission, ABansReasonMustBeText)
{
    const TestGame game;
    OnlineSession& online = game.GetGameInstance().GetOnlineSession();
    Must(WriteFile(JoinPath(game.GetEngine().GetSavedFolder(), "Bans.json"),
                   R"({"FormatVersion": 1, "Bans": {")" + online.GetServerKey() + R"(": 7}})"));
    EXPECT_THAT(Refusal(online.Unban(online.GetServerKey())),
                testing::HasSubstr("Bans.json:1: a ban's reason must be text"));
}
}
