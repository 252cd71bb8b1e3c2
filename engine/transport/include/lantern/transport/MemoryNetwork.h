#pragma once

#include <lantern/transport/Network.h>

#include <functional>
#include <vector>

namespace lantern::net
{
/// A network inside the process: seeded, and on a clock that only Advance moves. Without delay a datagram arrives at
/// once. A socket bound to every interface sends from 127.0.0.1. Sockets may outlive it. One thread.
class TRANSPORT_API MemoryNetwork : public Network
{
public:
    explicit MemoryNetwork(std::uint64_t seed = 1);
    ~MemoryNetwork() override;
    MemoryNetwork(const MemoryNetwork&) = delete;
    MemoryNetwork& operator=(const MemoryNetwork&) = delete;

    [[nodiscard]] Result<std::unique_ptr<Socket>> Open(const Address& bind) override;
    void SetConditions(const LinkConditions& conditions);
    void Advance(double seconds);
    /// Delivers at once, past the tap and the conditions.
    void Inject(const Address& from, const Address& to, Bytes datagram);

    /// Sees each datagram as it is sent and may change it; false drops it.
    std::function<bool(const Address& from, const Address& to, std::vector<std::uint8_t>& datagram)> tap;

private:
    struct State;
    class MemorySocket;

    std::shared_ptr<State> state_;
};
}
