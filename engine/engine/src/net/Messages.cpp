#include "src/net/Messages.h"

#include <lantern/core/Text.h>
#include <lantern/gameplay/OnlineSession.h>

namespace lantern::net
{
std::string Greeting::Write() const
{
    Writer out;
    out.Fixed(SessionMessage::Hello);
    out.Number(protocol);
    for (const std::string* text : {&game, &version, &layouts, &options, &passwordProof, &ticket})
        out.Block(*text);
    return std::move(out.bytes);
}

Result<Greeting> Greeting::Read(Reader& in)
{
    Greeting hello{in.Number32()};
    if (in.IsValid() && hello.protocol != ProtocolVersion)
        return hello;
    hello.game = in.Block(256);
    hello.version = in.Block(256);
    hello.layouts = in.Block();
    hello.options = in.Block(Url::MaxLength);
    hello.passwordProof = in.Block(32);
    hello.ticket = in.Block(OnlineSession::MaxTicketSize);
    if (!in.IsDone())
        return BadInput("the greeting is malformed");
    return hello;
}

std::string Welcome::Write() const
{
    Writer out;
    out.Fixed(SessionMessage::Welcome);
    out.Number(epoch);
    out.Block(map);
    out.Block(transitionMap);
    out.Number(kept.size());
    for (const NetId id : kept)
        out.Number(id);
    return std::move(out.bytes);
}

Result<Welcome> Welcome::Read(Reader& in)
{
    Welcome welcome{in.Number32(), std::string(in.Block(Url::MaxLength)), std::string(in.Block(Url::MaxLength))};
    for (std::size_t left = in.Count(); left > 0; --left)
        welcome.kept.push_back(in.Number32());
    const auto isPath = [](const std::string& path) {
        return path.starts_with('/') && ToPlainLine(path, path.size()) == path;
    };
    if (!in.IsDone() || !isPath(welcome.map) || (!welcome.transitionMap.empty() && !isPath(welcome.transitionMap)))
        return BadInput("the server's welcome is malformed");
    return welcome;
}

std::string WriteLoaded(std::uint32_t epoch)
{
    Writer out;
    out.Fixed(SessionMessage::Loaded);
    out.Number(epoch);
    return std::move(out.bytes);
}
}
