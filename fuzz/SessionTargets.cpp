#include "Targets.h"
#include "src/net/Messages.h"

#include <lantern/gameplay/detail/LanMessages.h>

namespace lantern::fuzz
{
namespace
{
/// What was accepted must be written and read back unchanged.
template <class T>
void CheckRoundTrip(std::string_view input)
{
    const auto read = [](std::string_view message) {
        net::Reader in(message);
        static_cast<void>(in.Take(1));
        return T::Read(in);
    };
    if (const Result<T> first = read(input))
        LN_VERIFY(Must(read(first->Write())).Write() == first->Write(), "a message changed on its way");
}

void RunSessionMessages(std::string_view input)
{
    CheckRoundTrip<net::Greeting>(input);
    CheckRoundTrip<net::Welcome>(input);
}

Inputs MakeSessionSeeds()
{
    return {net::Greeting{net::ProtocolVersion, "Game", "1.0", "layouts", "?Name=A", std::string(32, 'p'), "ticket"}
                .Write(),
            net::Welcome{1, "/Game/Map", "", {}}.Write(),
            net::Welcome{2, "/Game/Map", "/Game/Between", {1, 300}}.Write()};
}

void RunLanAnswers(std::string_view input)
{
    if (const auto listing = net::ReadLanAnswer("Game", net::AsBytes(input), 0x7F000001))
        LN_VERIFY(listing->address.starts_with("127.0.0.1:") && !listing->name.contains('\n') &&
                      !listing->map.contains('\n'),
                  "an answer names another machine, or is not plain text");
}

Inputs MakeLanSeeds()
{
    return {net::WriteLanAnswer("Game", {"Name", "/Game/Map", 1, 8, true, "127.0.0.1:7777", std::string(64, 'a')})};
}
}

const Target SessionMessages{"session", RunSessionMessages, MakeSessionSeeds};
const Target LanAnswers{"lan", RunLanAnswers, MakeLanSeeds};
}
