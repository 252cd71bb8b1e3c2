#pragma once

#include <lantern/core/Services.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/transport/Network.h>

namespace lantern::replay
{
/// An engine's way to its network. In a replay its sockets are no real ones. Game thread only.
class TapedNetwork final : public net::Network
{
public:
    /// `tape` may be null.
    TapedNetwork(net::Network& real, detail::Tape* tape) : real_(real), tape_(tape) {}

    /// What the socket receives is on the tape.
    [[nodiscard]] Result<std::unique_ptr<net::Socket>> Open(const net::Address& bind) override;
    /// For a TapedHost, which records what is inside the encryption.
    [[nodiscard]] Result<std::unique_ptr<net::Socket>> OpenForHost(const net::Address& bind);

private:
    net::Network& real_;
    detail::Tape* tape_;
};

/// A TapedHost's socket, on whichever network the engine has now: the editor puts its own there during play.
[[nodiscard]] Result<std::unique_ptr<net::Socket>> OpenForHost(const Services& services, const net::Address& bind);
/// An address that was looked up or bound, or the reason that there is none.
[[nodiscard]] Result<net::Address> ExchangeAddress(detail::Tape* tape, Result<net::Address> now);
}
