#include <lantern/core/detail/UdpSocket.h>
#include <lantern/transport/Network.h>

namespace lantern::net
{
namespace
{
class SystemSocket final : public Socket
{
public:
    explicit SystemSocket(std::unique_ptr<os::UdpSocket> socket) : socket_(std::move(socket)) {}

    void Send(const Address& to, Bytes datagram) override { socket_->Send({to.ip, to.port}, datagram); }

    std::optional<std::size_t> Receive(Address& from, std::span<std::uint8_t> buffer) override
    {
        os::Endpoint sender;
        const auto size = socket_->Receive(sender, buffer);
        from = {sender.ip, sender.port};
        return size;
    }

    Address GetAddress() const override
    {
        const os::Endpoint bound = socket_->GetEndpoint();
        return {bound.ip, bound.port};
    }

private:
    std::unique_ptr<os::UdpSocket> socket_;
};

class UdpNetwork final : public Network
{
public:
    Result<std::unique_ptr<Socket>> Open(const Address& bind) override
    {
        auto socket = os::UdpSocket::Open({bind.ip, bind.port});
        if (!socket)
            return InContext(Format("cannot open {}", bind.ToText()), socket.error());
        return std::make_unique<SystemSocket>(std::move(*socket));
    }
};
}

Network& GetUdpNetwork()
{
    static UdpNetwork network;
    return network;
}
}
