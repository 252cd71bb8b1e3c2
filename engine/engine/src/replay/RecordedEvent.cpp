#include "src/replay/RecordedEvent.h"

#include "src/net/Messages.h"

#include <lantern/engine/detail/Replay.h>

namespace lantern::replay
{
namespace
{
// What these decide is on the tape by itself.
std::string RemoveCredentials(std::string_view message)
{
    net::Reader in(message.substr(1));
    Result<net::Greeting> hello = net::Greeting::Read(in);
    if (!hello)
        return std::string(message.substr(0, 1));
    hello->options = detail::MaskPasswords(hello->options, false);
    std::ranges::fill(hello->passwordProof, detail::PasswordStandIn);
    std::ranges::fill(hello->ticket, detail::PasswordStandIn);
    return hello->Write();
}
}

std::string WriteEvent(const net::Event& event)
{
    net::Writer out;
    out.Fixed(event.kind);
    out.Number(event.peer);
    if (event.kind == net::Event::Kind::Message)
    {
        const std::string_view message(reinterpret_cast<const char*>(event.message.data()), event.message.size());
        out.Fixed(event.delivery);
        if (message.starts_with(static_cast<char>(net::SessionMessage::Hello)))
            out.bytes += RemoveCredentials(message);
        else
            out.bytes += message;
    }
    else if (event.kind == net::Event::Kind::Disconnected)
    {
        out.Fixed(event.cause);
        out.Fixed(event.code);
        out.bytes += event.text;
    }
    return std::move(out.bytes);
}

net::Event ReadEvent(net::Reader& in)
{
    const auto readUpTo = [&]<class Enum>(Enum last) { return static_cast<Enum>(in.Number(std::to_underlying(last))); };
    net::Event event{readUpTo(net::Event::Kind::Disconnected), in.Number32()};
    if (event.kind == net::Event::Kind::Message)
    {
        event.delivery = readUpTo(net::Delivery::Unreliable);
        event.message = net::AsBytes(in.TakeRest());
    }
    else if (event.kind == net::Event::Kind::Disconnected)
    {
        event.cause = readUpTo(net::CloseCause::BrokeLimit);
        event.code = in.Fixed<std::uint8_t>();
        event.text = in.TakeRest();
    }
    return event;
}
}
