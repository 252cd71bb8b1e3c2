#include "src/os/Descriptor.h"

#include <lantern/core/detail/UdpSocket.h>

#include <cmath>
#include <mutex>
#include <vector>

#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

namespace lantern::os
{
namespace
{
struct OpenSockets
{
    std::mutex mutex;
    std::vector<pollfd> list;
};

OpenSockets& GetOpenSockets()
{
    static auto* const Instance = new OpenSockets;
    return *Instance;
}

sockaddr_in ToSocketAddress(Endpoint endpoint)
{
    return {.sin_family = AF_INET, .sin_port = htons(endpoint.port), .sin_addr = {htonl(endpoint.ip)}};
}

Endpoint ToEndpoint(const sockaddr_in& address)
{
    return {ntohl(address.sin_addr.s_addr), ntohs(address.sin_port)};
}

bool SetSocketOption(int descriptor, int option, int value)
{
    return setsockopt(descriptor, SOL_SOCKET, option, &value, sizeof value) == 0;
}
}

Result<std::uint32_t> ResolveHost(const std::string& host)
{
    const addrinfo hints{.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    addrinfo* found = nullptr;
    if (const int error = getaddrinfo(host.c_str(), nullptr, &hints, &found); error != 0)
        return Failure("cannot find the address of '{}': {}", host, gai_strerror(error));
    const Endpoint first = ToEndpoint(*reinterpret_cast<const sockaddr_in*>(found->ai_addr));
    freeaddrinfo(found);
    return first.ip;
}

Result<std::unique_ptr<UdpSocket>> UdpSocket::Open(Endpoint bind)
{
    const int descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0)
        return Failure("{}", DescribeError());
    auto opened = std::make_unique<UdpSocket>(descriptor);

    // A server sends a whole frame in one burst. The system lowers these to its own limits.
    constexpr int BufferSize = 4 << 20;
    SetSocketOption(descriptor, SO_RCVBUF, BufferSize);
    SetSocketOption(descriptor, SO_SNDBUF, BufferSize);
    SetSocketOption(descriptor, SO_BROADCAST, 1);

    const sockaddr_in address = ToSocketAddress(bind);
    if (::bind(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        return Failure("{}", errno == EADDRINUSE ? "the port is in use" : DescribeError());
    return opened;
}

void WaitForDatagram(double seconds)
{
    std::unique_lock lock(GetOpenSockets().mutex);
    std::vector<pollfd> sockets = GetOpenSockets().list;
    lock.unlock();
    if (seconds > 0)
        poll(sockets.data(), sockets.size(), static_cast<int>(std::ceil(seconds * 1000)));
}

UdpSocket::UdpSocket(int descriptor) : descriptor_(descriptor)
{
    const std::scoped_lock lock(GetOpenSockets().mutex);
    GetOpenSockets().list.push_back({.fd = descriptor, .events = POLLIN});
}

UdpSocket::~UdpSocket()
{
    const std::scoped_lock lock(GetOpenSockets().mutex);
    std::erase_if(GetOpenSockets().list, [this](const pollfd& each) { return each.fd == descriptor_; });
    close(descriptor_);
}

void UdpSocket::Send(Endpoint to, std::span<const std::uint8_t> datagram) const
{
    const sockaddr_in address = ToSocketAddress(to);
    sendto(descriptor_, datagram.data(), datagram.size(), 0, reinterpret_cast<const sockaddr*>(&address),
           sizeof address);
}

std::optional<std::size_t> UdpSocket::Receive(Endpoint& from, std::span<std::uint8_t> buffer) const
{
    sockaddr_in address{};
    socklen_t length = sizeof address;
    const ssize_t size =
        recvfrom(descriptor_, buffer.data(), buffer.size(), 0, reinterpret_cast<sockaddr*>(&address), &length);
    if (size < 0)
        return std::nullopt;
    from = ToEndpoint(address);
    return size;
}

Endpoint UdpSocket::GetEndpoint() const
{
    sockaddr_in address{};
    socklen_t length = sizeof address;
    getsockname(descriptor_, reinterpret_cast<sockaddr*>(&address), &length);
    return ToEndpoint(address);
}
}
