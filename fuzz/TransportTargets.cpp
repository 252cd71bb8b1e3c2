#include "Targets.h"
#include "tests/RawClient.h"

namespace lantern::fuzz
{
namespace
{
using net::Delivery;
using net::MakeMessage;
using net::Node;
using net::Rig;

void ExpectDelivery(Rig& rig, Node& client)
{
    const net::Message message = MakeMessage(1, 2000);
    const std::size_t before = rig.server.reliable.size();
    client.host->Send(1, Delivery::Reliable, message);
    rig.RunUntil([&] { return rig.server.reliable.size() > before; }, 12);
    LN_VERIFY(rig.server.reliable.size() == before + 1 && rig.server.reliable.back() == message &&
                  client.disconnected.empty(),
              "an honest client was harmed");
}

// Keys are new each time, so a part is not a datagram but what to do to one: two bytes of choices, and a mask. Part N
// makes a forgery from the Nth datagram of a real connection, which covers each step of the handshake and after.
void RunDatagrams(std::string_view input)
{
    enum Choice : std::uint8_t
    {
        FromNothing = 1,
        TakesMasksSize = 2,
        Reflected = 4,
        FromElsewhere = 8,
        DropsOriginal = 16,
    };
    const auto parts = SplitSeries(input);
    Rig rig;
    std::size_t next = 0;
    // Enough losses in a row end any connection, and rightly.
    int dropsLeft = 8;
    rig.network.tap = [&](const net::Address& from, const net::Address& to, net::Message& real) {
        const std::string_view part = next < parts.size() ? parts[next++] : "";
        if (part.size() < 2)
            return true;
        const auto has = [&](Choice choice) { return (part[0] & choice) != 0; };
        const std::string_view mask = part.substr(2);
        const std::size_t offset = static_cast<std::uint8_t>(part[1]);
        net::Message forged = has(FromNothing) ? net::Message() : real;
        forged.resize(std::max(offset + mask.size(), has(TakesMasksSize) ? 0 : forged.size()));
        for (std::size_t index = 0; index < mask.size(); ++index)
            forged[offset + index] ^= mask[index];
        const net::Address sender = has(FromElsewhere) ? net::Address::Loopback(9) : has(Reflected) ? to : from;
        rig.network.Inject(sender, has(Reflected) ? from : to, forged);
        return !has(DropsOriginal) || --dropsLeft < 0;
    };
    Node& client = rig.Join();
    LN_VERIFY(client.connected.size() == 1, "forgeries kept a client out");
    ExpectDelivery(rig, client);
    LN_VERIFY(rig.server.connected.size() == 1 && rig.server.disconnected.empty() && rig.server.unreliable.empty() &&
                  client.reliable.empty() && client.unreliable.empty(),
              "a forgery had an effect");
}

Inputs MakeDatagramSeeds()
{
    Inputs seeds;
    for (const char choices : {0, 1, 2, 4, 8, 16})
    {
        std::string& seed = seeds.emplace_back();
        for (char offset = 0; offset < 36; offset += 3)
            seed.append({choices, offset, 1}).append(Separator);
    }
    const net::transport::Hello hello;
    seeds.push_back(std::string{3, 0}.append_range(net::transport::AsBytes(hello)));
    return seeds;
}

constexpr net::HostSettings TightSettings{.maxMessageSize = 3000};

// Each part is the plain text of one datagram from a client that has shaken hands: frames, and in them ENet's bytes.
void RunPayloads(std::string_view input)
{
    Rig rig(TightSettings);
    net::RawClient raw(rig);
    // These give acknowledgements something to name.
    rig.server.host->Send(raw.GetId(), Delivery::Reliable, MakeMessage(0, 5000));
    rig.Step();
    for (const std::string_view part : SplitSeries(input))
    {
        raw.Send(Isolate(part.substr(0, net::transport::MaxPayloadSize)));
        rig.now += part.size() % 4 == 0 ? 0.3 : 0;
        rig.Step();
    }
    for (const double leap : {2, 20, 20})
    {
        rig.now += leap;
        rig.Step();
    }
    for (const net::Message& message : rig.server.reliable)
        LN_VERIFY(message.size() <= TightSettings.maxMessageSize, "a message passed the limit");
    LN_VERIFY(rig.server.disconnected.size() == 1, "a connection must end exactly once");
}

Inputs MakePayloadSeeds()
{
    using enum net::transport::FrameKind;
    const std::vector<net::Message> series[] = {
        {net::MakeFrame(Unreliable, {1, 2, 3}), net::MakeChunk(1, {2, 7, 7, 0, 1, 9})},
        {net::MakeChunk(3, {5}), net::MakeChunk(2, net::Message(128, 4)), net::MakeChunk(1, {0x81, 1})},
        {net::MakeFrame(Enet, {0, 0, 1, 0, 0, 1, 0, 1, 0x27, 0x20, 1, 0, 0, 2, 0, 2, 0x27, 0x20}),
         net::MakeFrame(Enet, {0x80, 0, 0, 0, 0x85, 0xFF, 0, 2}),
         net::MakeFrame(Enet, {0, 0, 1, 0xFF, 0, 2, 0, 2, 0x27, 0x10})},
        {net::MakeFrame(Close, {0, 5, 1, 0, 0, 0, 0, 0, 0, 0, 'b', 'y', 'e'}), net::MakeChunk(1, {0}),
         net::MakeFrame(Closed, {})},
    };
    Inputs seeds;
    for (const auto& payloads : series)
    {
        std::string& seed = seeds.emplace_back();
        for (const net::Message& payload : payloads)
            seed.append_range(payload).append(Separator);
    }
    return seeds;
}
}

const Target Datagrams{"datagrams", RunDatagrams, MakeDatagramSeeds};
const Target Payloads{"payloads", RunPayloads, MakePayloadSeeds};
}
