#include "src/DelayLine.h"

#include <lantern/transport/MemoryNetwork.h>

#include <deque>

namespace lantern::net
{
using namespace transport;

struct MemoryNetwork::State
{
    using Inbox = std::deque<Datagram>;

    [[nodiscard]] bool IsTaken(const Address& address) const
    {
        if (address.ip != 0)
            return inboxes.contains(address) || inboxes.contains({0, address.port});
        return std::ranges::any_of(inboxes, [&](const auto& each) { return each.first.port == address.port; });
    }

    void Deliver(Datagram datagram)
    {
        // As in UDP, a broadcast reaches only a socket that is bound to every interface.
        auto found = inboxes.find(datagram.to.ip == 0 ? Address::Loopback(datagram.to.port) : datagram.to);
        if (found == inboxes.end())
            found = inboxes.find({0, datagram.to.port});
        if (found != inboxes.end() && found->second.size() < DelayLine::MaxHeld)
            found->second.push_back(std::move(datagram));
    }

    void DeliverDue()
    {
        while (auto due = line.PopDue(now))
            Deliver(std::move(*due));
    }

    MemoryNetwork* network;
    DelayLine line;
    double now = 0;
    std::uint16_t portsChosen = 0;
    std::map<Address, Inbox> inboxes;
};

class MemoryNetwork::MemorySocket final : public Socket
{
public:
    MemorySocket(std::shared_ptr<State> state, const Address& address)
        : state_(std::move(state)), address_(address), inbox_(state_->inboxes[address])
    {
    }
    ~MemorySocket() override { state_->inboxes.erase(address_); }

    void Send(const Address& to, Bytes bytes) override
    {
        const MemoryNetwork* network = state_->network;
        Datagram datagram{
            address_.ip == 0 ? Address::Loopback(address_.port) : address_, to, {bytes.begin(), bytes.end()}};
        if (!network || (network->tap && !network->tap(datagram.from, to, datagram.bytes)))
            return;
        if (state_->line.IsTransparent())
            return state_->Deliver(std::move(datagram));
        state_->line.Push(state_->now, std::move(datagram));
        state_->DeliverDue();
    }

    std::optional<std::size_t> Receive(Address& from, std::span<std::uint8_t> buffer) override
    {
        if (inbox_.empty())
            return std::nullopt;
        from = inbox_.front().from;
        const std::size_t size = inbox_.front().CopyTo(buffer);
        inbox_.pop_front();
        return size;
    }

    Address GetAddress() const override { return address_; }

private:
    std::shared_ptr<State> state_;
    Address address_;
    State::Inbox& inbox_;
};

MemoryNetwork::MemoryNetwork(std::uint64_t seed) : state_(std::make_shared<State>(this, DelayLine(seed))) {}

MemoryNetwork::~MemoryNetwork()
{
    state_->network = nullptr;
}

Result<std::unique_ptr<Socket>> MemoryNetwork::Open(const Address& bind)
{
    constexpr int FirstPort = 49152;
    constexpr int PortCount = 65536 - FirstPort;
    Address address = bind;
    for (int tried = 0; bind.port == 0 && tried < PortCount; ++tried)
    {
        address.port = FirstPort + state_->portsChosen++ % PortCount;
        if (!state_->IsTaken(address))
            break;
    }
    if (state_->IsTaken(address))
        return Failure("cannot open {}: the port is in use", bind.ToText());
    return std::make_unique<MemorySocket>(state_, address);
}

void MemoryNetwork::SetConditions(const LinkConditions& conditions)
{
    state_->line.SetConditions(conditions);
}

void MemoryNetwork::Advance(double seconds)
{
    state_->now += seconds;
    state_->DeliverDue();
}

void MemoryNetwork::Inject(const Address& from, const Address& to, Bytes datagram)
{
    state_->Deliver({from, to, {datagram.begin(), datagram.end()}});
}
}
