#include <lantern/core/Text.h>
#include <lantern/gameplay/detail/LanMessages.h>
#include <lantern/transport/Address.h>
#include <lantern/transport/detail/Identity.h>

namespace lantern::net
{
namespace
{
constexpr std::size_t MaxListedText = 60;

// The digit is the version of these messages.
std::string GetLanHeading(std::string_view kind, std::string_view game)
{
    return Format("Lantern1{}{}\n", kind, ToPlainLine(game, MaxListedText));
}
}

std::string WriteLanQuery(std::string_view game)
{
    std::string query = GetLanHeading("?", game);
    query.resize(LanQuerySize);
    return query;
}

std::string WriteLanAnswer(std::string_view game, const SessionListing& listing)
{
    Writer out{GetLanHeading("!", game)};
    out.Block(ToPlainLine(listing.name, MaxListedText));
    out.Block(ToPlainLine(listing.map, MaxListedText));
    out.Signed(listing.players);
    out.Signed(listing.maxPlayers);
    out.Number(listing.needsPassword ? 1 : 0);
    out.Number(
        static_cast<std::uint16_t>(ParseInteger(listing.address.substr(listing.address.find(':') + 1)).value_or(0)));
    out.Block(listing.serverKey.substr(0, 64));
    return std::move(out.bytes);
}

std::optional<SessionListing> ReadLanAnswer(std::string_view game, Bytes datagram, std::uint32_t senderIp)
{
    Reader in(datagram);
    const std::string heading = GetLanHeading("!", game);
    if (in.Take(heading.size()) != heading)
        return std::nullopt;
    SessionListing listing{ToPlainLine(in.Block(), MaxListedText),
                           ToPlainLine(in.Block(), MaxListedText),
                           static_cast<int>(in.Signed()),
                           static_cast<int>(in.Signed()),
                           in.Number(1) == 1,
                           Address{senderIp, static_cast<std::uint16_t>(in.Number(UINT16_MAX))}.ToText()};
    const Result<PublicKey> key = PublicKey::Parse(in.Block());
    if (!key || !in.IsDone())
        return std::nullopt;
    listing.serverKey = key->ToText();
    return listing;
}
}
