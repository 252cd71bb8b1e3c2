#include "src/replay/TapedNetwork.h"

#include "src/replay/Recording.h"

#include <algorithm>

namespace lantern::replay
{
namespace
{
class SilentSocket final : public net::Socket
{
public:
    explicit SilentSocket(const net::Address& address) : address_(address) {}

    void Send(const net::Address& /*to*/, net::Bytes /*datagram*/) override {}
    std::optional<std::size_t> Receive(net::Address& /*from*/, std::span<std::uint8_t> /*buffer*/) override
    {
        return std::nullopt;
    }
    [[nodiscard]] net::Address GetAddress() const override { return address_; }

private:
    net::Address address_;
};

class TapedSocket final : public net::Socket
{
public:
    TapedSocket(std::unique_ptr<net::Socket> socket, detail::Tape& tape) : socket_(std::move(socket)), tape_(tape) {}

    void Send(const net::Address& to, net::Bytes datagram) override { socket_->Send(to, datagram); }
    [[nodiscard]] net::Address GetAddress() const override { return socket_->GetAddress(); }

    std::optional<std::size_t> Receive(net::Address& from, std::span<std::uint8_t> buffer) override
    {
        if (tape_.IsReplaying())
            return tape_.Read(Lane::Datagram).transform([&](std::string_view answer) {
                net::Reader in(answer);
                from = {in.Fixed<std::uint32_t>(), in.Fixed<std::uint16_t>()};
                return in.TakeRest().copy(reinterpret_cast<char*>(buffer.data()), buffer.size());
            });
        const std::optional<std::size_t> size = socket_->Receive(from, buffer);
        if (!size)
        {
            tape_.Write(Lane::Datagram, std::nullopt);
            return size;
        }
        net::Writer out;
        out.Fixed(from.ip);
        out.Fixed(from.port);
        tape_.Write(Lane::Datagram, out.bytes.append(reinterpret_cast<const char*>(buffer.data()), *size));
        return size;
    }

private:
    std::unique_ptr<net::Socket> socket_;
    detail::Tape& tape_;
};
}

Result<net::Address> ExchangeAddress(detail::Tape* tape, Result<net::Address> now)
{
    if (!tape)
        return now;
    net::Writer out;
    out.Number(now ? 0 : std::to_underlying(now.error().kind));
    out.Fixed(now ? now->ip : 0);
    out.Fixed<std::uint16_t>(now ? now->port : 0);
    out.bytes += now ? "" : now.error().message;
    const std::string answer = detail::Exchange(tape, Lane::Address, std::move(out.bytes));

    net::Reader in(answer);
    const std::uint64_t kind = in.Number(std::to_underlying(ErrorKind::BadInput));
    const net::Address address{in.Fixed<std::uint32_t>(), in.Fixed<std::uint16_t>()};
    if (kind != 0)
        return std::unexpected(Error{static_cast<ErrorKind>(kind), std::string(in.TakeRest())});
    return address;
}

Result<std::unique_ptr<net::Socket>> OpenForHost(const Services& services, const net::Address& bind)
{
    auto& network = services.Get<net::Network>();
    auto* taped = services.Find<TapedNetwork>();
    return &network == taped ? taped->OpenForHost(bind) : network.Open(bind);
}

Result<std::unique_ptr<net::Socket>> TapedNetwork::OpenForHost(const net::Address& bind)
{
    if (detail::IsReplaying(tape_))
        return std::make_unique<SilentSocket>(LN_TRY(ExchangeAddress(tape_, bind)));
    Result<std::unique_ptr<net::Socket>> socket = real_.Open(bind);
    LN_TRY(ExchangeAddress(tape_, socket.transform(&net::Socket::GetAddress)));
    return socket;
}

Result<std::unique_ptr<net::Socket>> TapedNetwork::Open(const net::Address& bind)
{
    std::unique_ptr<net::Socket> socket = LN_TRY(OpenForHost(bind));
    if (!tape_)
        return socket;
    return std::make_unique<TapedSocket>(std::move(socket), *tape_);
}
}
