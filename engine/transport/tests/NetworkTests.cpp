#include "tests/Rig.h"

#include <gmock/gmock.h>

namespace lantern::net
{
namespace
{
std::vector<Message> Drain(Socket& socket)
{
    std::vector<Message> all;
    Message buffer(8);
    Address from;
    while (const auto size = socket.Receive(from, buffer))
        all.emplace_back(buffer.begin(), buffer.begin() + *size);
    return all;
}

TEST(Networks, AddressesAreReadAndWritten)
{
    EXPECT_EQ(Address::Resolve("127.0.0.1", 7777).value(), Address::Loopback(7777));
    EXPECT_EQ(Address::Resolve("127.200.3.4", 5).value().ToText(), "127.200.3.4:5");
    for (const std::string_view bad : {"", "a b", "::1", "line\nbreak"})
        EXPECT_EQ(Address::Resolve(bad, 1).error().kind, ErrorKind::BadInput);
}

TEST(Networks, BothRefuseAPortInUseAndCutWhatDoesNotFit)
{
    MemoryNetwork memory;
    for (Network* network : {static_cast<Network*>(&memory), &GetUdpNetwork()})
    {
        auto socket = network->Open(Address::Loopback(0)).value();
        const Address address = socket->GetAddress();
        EXPECT_EQ(network->Open(address).error().message,
                  Format("cannot open {}: the port is in use", address.ToText()));
        socket->Send(address, MakeMessage(1, 100));
        std::vector<Message> got;
        for (int tries = 0; tries < 100'000 && got.empty(); ++tries)
            got = Drain(*socket);
        EXPECT_THAT(got, testing::ElementsAre(MakeMessage(1, 8)));
        socket.reset();
        EXPECT_TRUE(network->Open(address));
    }
}

TEST(Networks, TheOneInMemoryFollowsItsSeedAndItsClock)
{
    const auto play = [](std::uint64_t seed) {
        MemoryNetwork network(seed);
        network.SetConditions({.delaySeconds = 1, .jitterSeconds = 1, .loss = 0.2, .duplication = 0.5});
        const auto socket = network.Open({}).value();
        for (int number = 0; number < 2000; ++number)
            socket->Send(Address::Loopback(socket->GetAddress().port), MakeMessage(number, 4));
        network.Advance(0.99);
        EXPECT_TRUE(Drain(*socket).empty());
        network.Advance(1.01);
        return Drain(*socket);
    };
    EXPECT_NEAR(play(1).size(), 2000 * 0.8 * 1.5, 100);
    EXPECT_TRUE(play(1) == play(1));
    EXPECT_FALSE(play(1) == play(2));
}

TEST(Networks, ASocketMayOutliveTheOneInMemory)
{
    const auto socket = MemoryNetwork().Open(Address::Loopback(1)).value();
    socket->Send(Address::Loopback(1), MakeMessage(1, 4));
    EXPECT_TRUE(Drain(*socket).empty());
}
}
}
