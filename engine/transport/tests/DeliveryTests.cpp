#include "tests/Rig.h"

#include <lantern/core/Random.h>

#include <gmock/gmock.h>
#include <set>

namespace lantern::net
{
namespace
{
void ExchangeMessages(const LinkConditions& conditions, std::uint64_t seed, double seconds, double secondsToSettle)
{
    SCOPED_TRACE(seed);
    Rig rig({}, seed);
    rig.network.SetConditions(conditions);
    Node& client = rig.Join();
    ASSERT_EQ(client.connected.size(), 1U);

    Random random(seed);
    std::vector<Message> reliable;
    std::set<Message> unreliable;
    for (const double end = rig.now + seconds; rig.now < end; rig.Step())
    {
        const std::size_t size = random.Below(200) == 0 ? random.Below(20'000) : random.Below(100);
        reliable.push_back(MakeMessage(reliable.size(), size));
        const Message loose = MakeMessage(unreliable.size(), 4 + random.Below(MaxUnreliableSize - 3));
        unreliable.insert(loose);
        for (Node* node : {&rig.server, &client})
        {
            node->host->Send(1, Delivery::Reliable, reliable.back());
            node->host->Send(1, Delivery::Unreliable, loose);
        }
    }
    rig.Run(secondsToSettle);
    for (const Node* node : {&rig.server, &client})
    {
        EXPECT_TRUE(node->disconnected.empty());
        EXPECT_TRUE(node->reliable == reliable) << node->reliable.size() << " of " << reliable.size();
        const std::set<Message> distinct(node->unreliable.begin(), node->unreliable.end());
        EXPECT_EQ(distinct.size(), node->unreliable.size());
        EXPECT_TRUE(std::ranges::includes(unreliable, distinct));
        EXPECT_NEAR(static_cast<double>(distinct.size()) / unreliable.size(), 1 - conditions.loss, 0.07);
    }
}

TEST(Delivery, HoldsOverAPoorLinkWithManySeeds)
{
    for (std::uint64_t seed = 1; seed <= 40; ++seed)
        ExchangeMessages(PoorLink, seed, 5, 1.5);
}

TEST(Delivery, HoldsOverASecondOfDelayWithAQuarterLostAndAQuarterDoubled)
{
    for (std::uint64_t seed = 1; seed <= 8; ++seed)
        ExchangeMessages(AwfulLink, seed, 60, 15);
}

TEST(Delivery, ReorderingLosesNoUnreliableMessage)
{
    Rig rig;
    Node& client = rig.Join();
    rig.network.SetConditions({.jitterSeconds = 0.3, .duplication = 0.5});
    std::vector<Message> sent;
    for (int frame = 0; frame < 30; ++frame, rig.Step())
        for (int count = 0; count < 100; ++count)
            rig.server.host->Send(1, Delivery::Unreliable,
                                  sent.emplace_back(MakeMessage(sent.size(), MaxUnreliableSize)));
    rig.Run(1);
    EXPECT_FALSE(client.unreliable == sent);
    std::ranges::sort(sent);
    std::ranges::sort(client.unreliable);
    EXPECT_TRUE(client.unreliable == sent);
}

TEST(Delivery, MessagesOfEverySizeNearABoundaryArriveWhole)
{
    Rig rig;
    Node& client = rig.Join({.maxMessageSize = 1 << 20});
    rig.network.SetConditions(PoorLink);
    std::vector<Message> sent;
    for (const std::size_t size : {0, 1, 127, 128, 1147, 1148, 1149, 1150, 1151, 16383, 16384, 1 << 20, 0, 1 << 20, 5})
        rig.server.host->Send(1, Delivery::Reliable, sent.emplace_back(MakeMessage(size, size)));
    EXPECT_GT(rig.server.host->GetPeer(1)->queuedBytes, 2U << 20);
    EXPECT_TRUE(rig.RunUntil([&] { return rig.server.host->GetPeer(1).value().queuedBytes == 0; }));
    EXPECT_TRUE(client.reliable == sent);
}

TEST(Delivery, GoesOnWhenSequenceNumbersWrapRound)
{
    Rig rig;
    Node& client = rig.Join();
    rig.network.SetConditions({.jitterSeconds = 0.03, .loss = 0.02});
    std::vector<Message> sent;
    for (; sent.size() < 70'000; rig.Step())
        client.host->Send(1, Delivery::Reliable, sent.emplace_back(MakeMessage(sent.size(), 4)));
    rig.Run(2);
    EXPECT_TRUE(rig.server.reliable == sent);
}

TEST(Delivery, ADatagramCostsFiftyBytesAndSmallMessagesShareOne)
{
    Rig rig;
    Node& client = rig.Join();
    rig.Run(0.1);
    const auto measure = [&](int count, std::size_t size) {
        const PeerInfo before = *client.host->GetPeer(1);
        for (int index = 0; index < count; ++index)
            client.host->Send(1, Delivery::Unreliable, MakeMessage(index, size));
        client.host->Flush(rig.now);
        const PeerInfo after = *client.host->GetPeer(1);
        return std::pair<int, int>(after.datagramsSent - before.datagramsSent, after.bytesSent - before.bytesSent);
    };
    EXPECT_EQ(measure(1, MaxUnreliableSize), std::pair(1, 1200));
    EXPECT_EQ(measure(50, 10), std::pair(1, 48 + 50 * 12));
    rig.Step();
    EXPECT_EQ(rig.server.host->GetPeer(1)->bytesReceived, client.host->GetPeer(1)->bytesSent);
}

TEST(Delivery, AnIdleConnectionStaysUpOnLittleAndKnowsItsRoundTrip)
{
    Rig rig;
    rig.network.SetConditions({.delaySeconds = 0.1});
    Node& client = rig.Join();
    rig.Run(100);
    for (const Node* node : {&rig.server, &client})
    {
        const PeerInfo peer = node->host->GetPeer(1).value();
        EXPECT_LT(peer.bytesSent, 100U * 250);
        EXPECT_NEAR(peer.roundTripSeconds, 0.2, 0.02);
    }
}

TEST(Delivery, AHostCanSimulateItsOwnLink)
{
    Rig rig;
    Node& client = rig.AddClient();
    client.host->Simulate({.delaySeconds = 0.1, .loss = 0.2});
    rig.Run(20);
    EXPECT_NEAR(client.host->GetPeer(1).value().roundTripSeconds, 0.22, 0.03);
    const auto countArrivals = [&] {
        client.unreliable.clear();
        for (int index = 0; index < 1000; ++index)
            rig.server.host->Send(1, Delivery::Unreliable, MakeMessage(index, 1000));
        rig.Run(1);
        return client.unreliable.size();
    };
    EXPECT_NEAR(countArrivals(), 800, 50);
    client.host->Simulate({});
    EXPECT_EQ(countArrivals(), 1000U);
}

TEST(Delivery, WorksOverUdpOnLoopback)
{
    Node server;
    Node client;
    server.host = Host::Listen(GetUdpNetwork().Open(Address::Loopback(0)).value(), server.identity, {});
    client.host = Host::Connect(GetUdpNetwork().Open(Address::Loopback(0)).value(), client.identity,
                                server.host->GetAddress(), {.serverKey = server.identity.GetPublicKey()});
    const Message large = MakeMessage(1, 60'000);
    client.onEvent = [&](const Event& event) {
        if (event.kind == Event::Kind::Connected)
            client.host->Send(1, Delivery::Reliable, large);
    };
    server.onEvent = [&](const Event& event) {
        if (event.kind != Event::Kind::Message)
            return;
        server.host->Send(event.peer, Delivery::Reliable, event.message);
        server.host->Close(event.peer, 7, "done");
    };
    for (int frame = 0; frame < 20'000 && client.disconnected.empty(); ++frame)
    {
        server.Step(frame * 0.0005);
        client.Step(frame * 0.0005);
    }
    ASSERT_EQ(client.disconnected.size(), 1U);
    EXPECT_EQ(client.disconnected[0].text, "done");
    EXPECT_TRUE(client.reliable == std::vector<Message>(1, large));
}
}
}
