#include "src/Acceptor.h"
#include "tests/RawClient.h"

#include <lantern/core/Random.h>

#include <gmock/gmock.h>

namespace lantern::net
{
namespace
{
using namespace transport;

/// Records what passes over a rig's network.
struct Recording
{
    explicit Recording(Rig& rig)
    {
        rig.network.tap = [this](const Address& from, const Address& to, Message& bytes) {
            datagrams.emplace_back(from, to, bytes);
            return true;
        };
    }

    std::vector<std::tuple<Address, Address, Message>> datagrams;
};

/// Keeps what an Acceptor sends.
struct Outbox final : Socket
{
    void Send(const Address& /*to*/, Bytes datagram) override { sent.emplace_back(datagram.begin(), datagram.end()); }
    std::optional<std::size_t> Receive(Address& /*from*/, std::span<std::uint8_t> /*buffer*/) override { return {}; }
    Address GetAddress() const override { return {}; }

    std::vector<Message> sent;
};

struct Acceptance : testing::Test
{
    Hello FetchCookie(const Address& from)
    {
        Hello hello{.ephemeral = Identity::Generate().GetPublicKey().bytes};
        acceptor.Receive(0, from, AsBytes(hello), outbox);
        hello.cookie = ReadHandshake<Challenge>(outbox.sent.back()).value().cookie;
        return hello;
    }
    void Update(double now)
    {
        acceptor.Update(now, outbox, [](const Address&, const Key&, const SessionKeys&) { FAIL(); });
    }

    Acceptor acceptor{Identity::Generate(), 10};
    Outbox outbox;
};

TEST_F(Acceptance, AnUnprovedAddressGetsNoStateAndNoMoreThanItSent)
{
    Random random(1);
    int answered = 0;
    for (int round = 0; round < 20'000; ++round)
    {
        Message datagram = MakeMessage(round, random.Below(2) == 0 ? sizeof(Hello) : random.Below(120));
        const HelloStart start{random.Below(4) == 0 ? FinishLabel : HelloLabel,
                               static_cast<std::uint16_t>(random.Below(3))};
        std::copy_n(AsBytes(start).begin(), std::min(datagram.size(), sizeof start), datagram.begin());
        acceptor.Receive(0, Address::Loopback(round), datagram, outbox);
        Update(0);
        ASSERT_LE(outbox.sent.size(), 1U);
        for (const Message& answer : std::exchange(outbox.sent, {}))
        {
            ASSERT_LE(answer.size(), datagram.size());
            ++answered;
        }
    }
    EXPECT_GT(answered, 5000);
    EXPECT_EQ(acceptor.CountPending(), 0U);
}

TEST_F(Acceptance, ACookieHoldsForOneAddressAndKeyAndNotForLong)
{
    const Address address = Address::Loopback(1);
    const Hello hello = FetchCookie(address);
    acceptor.Receive(0, Address::Loopback(2), AsBytes(hello), outbox);
    acceptor.Receive(0, {address.ip + 1, 1}, AsBytes(hello), outbox);
    acceptor.Receive(0, address, AsBytes(Hello{.ephemeral = {9}, .cookie = hello.cookie}), outbox);
    acceptor.Receive(20, address, AsBytes(hello), outbox);
    EXPECT_EQ(acceptor.CountPending(), 0U);
    acceptor.Receive(19, address, AsBytes(hello), outbox);
    EXPECT_EQ(acceptor.CountPending(), 1U);
}

TEST_F(Acceptance, HandshakesThatAreNeverFinishedAreCappedRationedAndForgotten)
{
    for (std::uint16_t port = 1; port <= 300; ++port)
        acceptor.Receive(0, Address::Loopback(port), AsBytes(FetchCookie(Address::Loopback(port))), outbox);
    EXPECT_EQ(acceptor.CountPending(), Acceptor::MaxPendingPerIp);
    const Address other{0x7F000002, 1};
    acceptor.Receive(0, other, AsBytes(FetchCookie(other)), outbox);
    EXPECT_EQ(acceptor.CountPending(), Acceptor::MaxPendingPerIp + 1);
    outbox.sent.clear();
    Update(0);
    EXPECT_EQ(std::ssize(outbox.sent), Acceptor::MaxStepsPerUpdate);
    Update(10);
    EXPECT_EQ(acceptor.CountPending(), 0U);
}

TEST(Security, ThreeHundredClientsFromOneMachineAllGetIn)
{
    Rig rig;
    for (int count = 0; count < 300; ++count)
        rig.AddClient();
    EXPECT_TRUE(rig.RunUntil([&] { return rig.server.connected.size() == 300; }, 1));
}

TEST(Security, AlteredTruncatedAndOversizedCopiesOfEveryDatagramChangeNothing)
{
    Rig rig;
    int challenges = 0;
    // The copies come first, so that any which is taken for the real one does its harm.
    rig.network.tap = [&](const Address& from, const Address& to, Message& real) {
        // Each altered Hello draws a Challenge, and copies of all those would overflow one Receive.
        if (ReadHandshake<Challenge>(real) && ++challenges > 3)
            return true;
        for (std::size_t index = 0; index < real.size(); ++index)
        {
            Message altered = real;
            altered[index] ^= 1U << (index % 8);
            rig.network.Inject(from, to, altered);
            rig.network.Inject(from, to, Bytes(real).first(index));
        }
        for (const std::size_t size : {real.size() + 1, MaxDatagramSize + 1, std::size_t{5000}})
        {
            Message longer = real;
            longer.resize(size);
            rig.network.Inject(from, to, longer);
        }
        return true;
    };
    Node& client = rig.Join();
    ASSERT_EQ(client.connected.size(), 1U);
    const Message full = MakeMessage(1, MaxUnreliableSize);
    for (Node* node : {&rig.server, &client})
        for (const Delivery delivery : {Delivery::Reliable, Delivery::Unreliable})
            node->host->Send(1, delivery, full);
    rig.Run(2);
    for (const Node* node : {&rig.server, &client})
    {
        EXPECT_THAT(node->reliable, testing::ElementsAre(full));
        EXPECT_THAT(node->unreliable, testing::ElementsAre(full));
        EXPECT_EQ(node->connected.size(), 1U);
        EXPECT_TRUE(node->disconnected.empty());
    }
}

TEST(Security, AReplayedOrReflectedConnectionDoesNothingToItselfOrTheNext)
{
    Rig rig;
    const Recording recording(rig);
    Node& first = rig.Join({}, Address::Loopback(5000));
    first.host->Send(1, Delivery::Unreliable, MakeMessage(1, 20));
    rig.Run(1);
    const auto replay = [&] {
        for (const auto& [from, to, bytes] : auto(recording.datagrams))
        {
            rig.network.Inject(from, to, bytes);
            rig.network.Inject(to, from, bytes);
            rig.Step();
        }
    };
    replay();
    first.host->Close(1, 0, "");
    rig.Run(0.1);
    first.host.reset();
    rig.network.tap = nullptr;
    replay();
    const Node& second = rig.Join({}, Address::Loopback(5000));
    replay();
    EXPECT_THAT(rig.server.connected, testing::ElementsAre(1, 2));
    EXPECT_EQ(rig.server.disconnected.size(), 1U);
    EXPECT_EQ(rig.server.unreliable.size(), 1U);
    EXPECT_TRUE(first.unreliable.empty() && second.unreliable.empty() && second.disconnected.empty());
}

TEST(Security, AHandshakeCutAtAnyStepLeavesNothingBehind)
{
    for (int allowed = 0; allowed <= 7; ++allowed)
    {
        SCOPED_TRACE(allowed);
        Rig rig({.maxPeers = 1});
        int sent = 0;
        rig.network.tap = [&](const Address&, const Address&, Message&) { return ++sent <= allowed; };
        const Node& client = rig.AddClient();
        rig.Run(35);
        EXPECT_EQ(client.disconnected.size(), 1U);
        EXPECT_EQ(rig.server.connected.size(), allowed >= 5 ? 1U : 0U);
        EXPECT_EQ(rig.server.disconnected.size(), rig.server.connected.size());
        const int sentBefore = sent;
        rig.Run(2);
        EXPECT_EQ(sent, sentBefore);
        rig.network.tap = nullptr;
        EXPECT_EQ(rig.Join().connected.size(), 1U);
    }
}

TEST(Security, NeitherMessagesNorKeysCanBeReadOnTheWire)
{
    Rig rig;
    const Recording recording(rig);
    Node& client = rig.Join();
    EXPECT_EQ(client.host->GetPeer(1)->key, rig.server.identity.GetPublicKey());
    EXPECT_EQ(rig.server.host->GetPeer(1)->key, client.identity.GetPublicKey());
    const Message secret = MakeMessage(1, 16);
    client.host->Send(1, Delivery::Reliable, secret);
    client.host->Send(1, Delivery::Unreliable, secret);
    rig.Run(0.1);
    ASSERT_EQ(rig.server.reliable.size(), 1U);
    for (const auto& [from, to, bytes] : recording.datagrams)
        for (const Bytes hidden :
             {Bytes(secret), AsBytes(client.identity.GetPublicKey()), AsBytes(rig.server.identity.GetPublicKey())})
            EXPECT_FALSE(std::ranges::contains_subrange(bytes, hidden));
}

TEST(Security, APasswordsProofHoldsOnItsOwnConnectionOnly)
{
    Rig rig;
    const auto proof = rig.Join().host->ProvePassword(1, "sesame");
    rig.Join();
    const Host& server = *rig.server.host;
    EXPECT_TRUE(server.CheckPassword(1, "sesame", proof));
    EXPECT_FALSE(server.CheckPassword(1, "Sesame", proof));
    EXPECT_FALSE(server.CheckPassword(1, "sesame", Bytes(proof).first(31)));
    EXPECT_FALSE(server.CheckPassword(2, "sesame", proof));
    EXPECT_FALSE(server.CheckPassword(3, "sesame", server.ProvePassword(3, "sesame")));
}

TEST(Security, OneReceiveReadsABoundedNumberOfDatagrams)
{
    Rig rig;
    const Recording recording(rig);
    for (int count = 0; count < MaxDatagramsPerReceive + 10; ++count)
        rig.network.Inject(Address::Loopback(1), Rig::ServerAddress, AsBytes(Hello{}));
    rig.Step();
    EXPECT_EQ(std::ssize(recording.datagrams), MaxDatagramsPerReceive);
}

TEST(Security, TheReplayWindowAgreesWithASetOfWhatWasSeen)
{
    const Secret key = Secret::Generate();
    Opener opener(key);
    Random random(1);
    std::unordered_set<std::uint64_t> seen;
    std::uint64_t highest = 0;
    for (int round = 0; round < 30'000; ++round)
    {
        // The rare leaps take it several times past the 31 bits that are sent.
        const std::uint64_t back = std::min<std::uint64_t>(highest, random.Below(random.Below(2) == 0 ? 50 : 9000));
        const std::uint64_t number = round % 1000 == 999 ? highest + random.Below(1U << 30U)
                                     : round % 3 == 0    ? highest + random.Below(100)
                                                         : highest - back;
        DatagramBuffer sealed;
        DatagramBuffer opened;
        const bool isFresh = number + Opener::WindowSize > highest && seen.insert(number).second;
        ASSERT_EQ(opener.Open(Sealer(key, number).Seal({}, sealed), opened).has_value(), isFresh) << round;
        highest = std::max(highest, number);
    }
    EXPECT_GT(highest, std::uint64_t{1} << 33U);
}

TEST(Security, AKeyOfSmallOrderOrInAnotherSpellingIsRefused)
{
    const Identity identity = Identity::Generate();
    Key key = Identity::Generate().GetPublicKey().bytes;
    EXPECT_TRUE(Noise::StartServer(identity, key).WriteReply());
    key[31] |= 0x80U;
    for (const Key& bad : {key, Key{}, Key{1}})
        EXPECT_FALSE(Noise::StartServer(identity, bad).WriteReply());
}
}
}
