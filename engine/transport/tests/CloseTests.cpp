#include "tests/RawClient.h"

#include <gmock/gmock.h>

namespace lantern::net
{
namespace
{
using transport::FrameKind;

std::optional<CloseCause> GetOnlyCause(const Node& node)
{
    return node.disconnected.size() == 1 ? std::optional(node.disconnected[0].cause) : std::nullopt;
}

void ExpectStillServed(Rig& rig, Node& client)
{
    client.host->Send(1, Delivery::Reliable, MakeMessage(77, 9));
    EXPECT_TRUE(rig.RunUntil([&] { return std::ranges::contains(rig.server.reliable, MakeMessage(77, 9)); }, 1));
    EXPECT_TRUE(client.disconnected.empty());
}

TEST(Close, BringsItsCodeAndTextAfterTheLastMessagesOverAnAwfulLink)
{
    for (std::uint64_t seed = 1; seed <= 30; ++seed)
    {
        SCOPED_TRACE(seed);
        Rig rig({}, seed);
        rig.network.SetConditions(AwfulLink);
        Node& client = rig.Join();
        rig.Run(3);
        Node& closer = seed % 2 == 0 ? client : rig.server;
        const Node& other = seed % 2 == 0 ? rig.server : client;
        closer.host->Send(1, Delivery::Reliable, MakeMessage(1, 3000));
        closer.host->Close(1, 42, "kicked");
        closer.host->Send(1, Delivery::Reliable, MakeMessage(2, 5));
        EXPECT_FALSE(closer.host->GetPeer(1));
        rig.Run(20);
        ASSERT_EQ(GetOnlyCause(other), CloseCause::Closed);
        EXPECT_EQ(other.disconnected[0].code, 42);
        EXPECT_EQ(other.disconnected[0].text, "kicked");
        EXPECT_THAT(other.reliable, testing::ElementsAre(MakeMessage(1, 3000)));
        EXPECT_TRUE(closer.disconnected.empty());
    }
}

TEST(Close, IsSentByTheDestructorAndCutBetweenCharacters)
{
    Rig rig;
    const Node& client = rig.Join();
    rig.server.host->Simulate({.delaySeconds = 1});
    rig.server.host->Close(1, 3, std::string(511, 'a') + "é and more");
    rig.server.host.reset();
    rig.Step();
    ASSERT_EQ(GetOnlyCause(client), CloseCause::Closed);
    EXPECT_EQ(client.disconnected[0].text, std::string(511, 'a'));
}

TEST(Close, InTheCallbackStopsTheEventsOfThatPeer)
{
    Rig rig;
    Node& client = rig.Join();
    rig.server.onEvent = [&](const Event& event) { rig.server.host->Close(event.peer, 1, "enough"); };
    for (const Delivery delivery : {Delivery::Reliable, Delivery::Reliable, Delivery::Unreliable})
        client.host->Send(1, delivery, MakeMessage(1, 8));
    rig.Run(1);
    EXPECT_EQ(rig.server.reliable.size() + rig.server.unreliable.size() + rig.server.disconnected.size(), 1U);
    EXPECT_EQ(GetOnlyCause(client), CloseCause::Closed);
    EXPECT_EQ(GetOnlyCause(rig.Join()), CloseCause::Closed);
}

TEST(Close, LeavesTheLinkSilentEvenIfItIsNeverConfirmed)
{
    Rig rig;
    rig.Join().host.reset();
    rig.server.host->Close(1, 0, "");
    rig.Run(16);
    int sent = 0;
    rig.network.tap = [&](const Address&, const Address&, Message&) { return ++sent > 0; };
    rig.Run(5);
    EXPECT_EQ(sent, 0);
}

TEST(Close, SilenceTimesOutOnBothSides)
{
    Rig rig({.timeoutSeconds = 3});
    const Node& client = rig.Join({.timeoutSeconds = 3});
    rig.network.SetConditions({.loss = 1});
    rig.Run(2.9);
    EXPECT_TRUE(client.disconnected.empty() && rig.server.disconnected.empty());
    rig.Run(0.3);
    EXPECT_EQ(GetOnlyCause(client), CloseCause::TimedOut);
    EXPECT_EQ(GetOnlyCause(rig.server), CloseCause::TimedOut);
}

TEST(Close, APeerThatTalksButNeverAcknowledgesTimesOut)
{
    Rig rig({.timeoutSeconds = 2});
    RawClient raw(rig);
    rig.server.host->Send(raw.GetId(), Delivery::Reliable, MakeMessage(1, 100));
    rig.RunUntil([&] {
        raw.Send({});
        return !rig.server.disconnected.empty();
    });
    EXPECT_EQ(GetOnlyCause(rig.server), CloseCause::TimedOut);
    EXPECT_NEAR(rig.now, 8, 0.2);
}

TEST(Close, AHostThatStallsDoesNotBlameItsPeers)
{
    Rig rig({.timeoutSeconds = 3});
    Node& client = rig.Join({.timeoutSeconds = 60});
    auto stalled = std::move(rig.server.host);
    rig.Run(20);
    rig.server.host = std::move(stalled);
    ExpectStillServed(rig, client);
}

TEST(Close, NoServerIsUnreachable)
{
    Rig rig;
    rig.server.host.reset();
    const Node& client = rig.Join({.connectSeconds = 2});
    EXPECT_NEAR(rig.now, 2, 0.1);
    rig.Run(5);
    EXPECT_EQ(GetOnlyCause(client), CloseCause::Unreachable);
}

TEST(Close, AServerOfAnotherVersionSaysSo)
{
    Rig rig;
    rig.server.host.reset();
    rig.network.tap = [&](const Address& from, const Address& to, Message& hello) {
        const transport::WrongVersion answer{.helloDigest = transport::HashQuickly(hello), .version = 9};
        rig.network.Inject(to, from, transport::AsBytes(answer));
        return true;
    };
    const Node& client = rig.Join();
    ASSERT_EQ(GetOnlyCause(client), CloseCause::WrongVersion);
    EXPECT_THAT(client.disconnected[0].text, testing::HasSubstr("version 9"));
}

TEST(Close, AClientOfAnotherVersionIsTold)
{
    Rig rig;
    const auto socket = rig.network.Open({}).value();
    const transport::Hello hello{.start = {.version = 9}};
    socket->Send(Rig::ServerAddress, transport::AsBytes(hello));
    rig.Step();
    Message answer(100);
    Address from;
    answer.resize(socket->Receive(from, answer).value());
    EXPECT_EQ(transport::ReadHandshake<transport::WrongVersion>(answer).value().helloDigest,
              transport::HashQuickly(transport::AsBytes(hello)));
}

TEST(Close, APinnedKeyRefusesAnotherServerBeforeTheClientNamesItself)
{
    Rig rig;
    EXPECT_EQ(GetOnlyCause(rig.Join({.serverKey = Identity::Generate().GetPublicKey()})), CloseCause::WrongServerKey);
    rig.Run(1);
    EXPECT_TRUE(rig.server.connected.empty());
    EXPECT_EQ(rig.Join({.serverKey = rig.server.identity.GetPublicKey()}).connected.size(), 1U);
}

TEST(Close, AFullServerRefusesUntilSomeoneLeaves)
{
    Rig rig({.maxPeers = 1});
    rig.network.SetConditions(AwfulLink);
    Node& first = rig.Join();
    const Node& second = rig.Join();
    EXPECT_EQ(GetOnlyCause(second), CloseCause::Full);
    EXPECT_TRUE(second.connected.empty());
    first.host->Close(1, 0, "");
    rig.Run(3);
    EXPECT_EQ(rig.Join().connected.size(), 1U);
    EXPECT_EQ(rig.server.connected.size(), 2U);
}

TEST(Close, EachBrokenLimitDropsThatPeerAlone)
{
    const std::function<void(Rig&, Node&)> offences[] = {
        [](Rig&, Node& client) { client.host->Send(1, Delivery::Reliable, MakeMessage(0, 1001)); },
        [](Rig& rig, Node&) {
            for (int count = 0; count < 11; ++count)
                rig.server.host->Send(2, Delivery::Reliable, MakeMessage(0, 1000));
        },
        [](Rig&, Node& client) {
            for (int count = 0; count < 401; ++count)
                client.host->Send(1, Delivery::Unreliable, MakeMessage(0, 1000));
        },
    };
    for (const auto& offend : offences)
    {
        Rig rig({.maxMessageSize = 1000, .maxQueuedBytes = 10'000, .maxDatagramsPerSecond = 100});
        Node& bystander = rig.Join();
        Node& offender = rig.Join();
        offender.host->Send(1, Delivery::Reliable, MakeMessage(0, 1000));
        rig.Run(0.1);
        offend(rig, offender);
        rig.Run(0.1);
        EXPECT_EQ(GetOnlyCause(offender), CloseCause::BrokeLimit);
        ASSERT_EQ(GetOnlyCause(rig.server), CloseCause::BrokeLimit);
        EXPECT_EQ(rig.server.disconnected[0].peer, 2U);
        EXPECT_EQ(rig.server.reliable.size(), 1U);
        ExpectStillServed(rig, bystander);
    }
}

TEST(Close, WhatIsMalformedInsideTheEncryptionDropsThatPeerAlone)
{
    Message fragment{0x80, 0, 0, 0, 0x88, 0, 0, 1, 0, 1, 0, 1, 0, 0x10, 0, 0, 0, 0, 0, 0, 0, 0x10, 0, 0, 0, 0, 0, 0, 7};
    std::vector<std::vector<Message>> cases{
        {{1}},
        {{9, 0, 1}},
        {{0, 0xF0}},
        {MakeFrame(FrameKind::Unreliable, Message(MaxUnreliableSize + 1))},
        {MakeFrame(FrameKind::Closed, {})},
        {MakeFrame(FrameKind::Close, {0})},
        {MakeFrame(FrameKind::Close, Message(10, 99))},
        {MakeFrame(FrameKind::Enet, {})},
        {MakeFrame(FrameKind::Enet, fragment)},
        {MakeChunk(1, {})},
        {MakeChunk(2000, {1})},
        {MakeChunk(1, Message(5, 0x80))},
        {},
    };
    // It never sends the first chunk, so all of these would have to be held.
    for (std::uint16_t number = 2; number < 300; ++number)
        cases.back().push_back(MakeChunk(number, Message(1150)));

    Rig rig;
    Node& bystander = rig.Join();
    for (const auto& payloads : cases)
    {
        SCOPED_TRACE(&payloads - cases.data());
        RawClient raw(rig);
        for (const Message& payload : payloads)
            raw.Send(payload);
        rig.Step();
        ASSERT_EQ(GetOnlyCause(rig.server), CloseCause::BrokeLimit);
        EXPECT_EQ(std::exchange(rig.server.disconnected, {})[0].peer, raw.GetId());
    }
    RawClient(rig).Send(MakeChunk(1, {2, 5, 6}));
    rig.Step();
    EXPECT_THAT(rig.server.reliable, testing::ElementsAre(Message{5, 6}));
    ExpectStillServed(rig, bystander);
}

TEST(Close, AClientThatRestartsAtTheSameAddressReplacesItselfAtOnce)
{
    Rig rig({.maxPeers = 1});
    rig.Join({}, Address::Loopback(5000)).host.reset();
    const double before = rig.now;
    Node& again = rig.Join({}, Address::Loopback(5000));
    EXPECT_LT(rig.now - before, 0.1);
    EXPECT_THAT(rig.server.connected, testing::ElementsAre(1, 2));
    EXPECT_EQ(GetOnlyCause(rig.server), CloseCause::TimedOut);
    rig.Run(20);
    ExpectStillServed(rig, again);
}
}
}
