// ENet's platform layer. The loader finds these before the library's own, so ENet never touches the system.
#include "src/EnetPlatform.h"

#include "src/Cipher.h"

#include <lantern/core/Check.h>

#include <enet/enet.h>

namespace lantern::net::transport
{
namespace
{
thread_local EnetScope* currentEnetScope = nullptr;

EnetScope& GetEnetScope()
{
    LN_VERIFY(currentEnetScope, "the engine has replaced ENet's sockets; link another user of ENet to a static copy");
    return *currentEnetScope;
}
}

EnetScope::EnetScope(std::uint32_t time, Bytes datagram, Buffer& frames)
    : milliseconds(time), input(datagram), output(frames)
{
    currentEnetScope = this;
}

EnetScope::~EnetScope()
{
    currentEnetScope = nullptr;
}
}

// NOLINTBEGIN(readability-identifier-naming): the names are ENet's
extern "C"
{
    TRANSPORT_API enet_uint32 enet_time_get()
    {
        return lantern::net::transport::GetEnetScope().milliseconds;
    }

    TRANSPORT_API enet_uint32 enet_host_random_seed()
    {
        // It only tells connections apart, which their keys already do.
        return 0;
    }

    TRANSPORT_API ENetSocket enet_socket_create(ENetSocketType)
    {
        return lantern::net::transport::EnetStandInSocket;
    }

    TRANSPORT_API void enet_socket_destroy(ENetSocket) {}

    TRANSPORT_API int enet_socket_set_option(ENetSocket, ENetSocketOption, int)
    {
        return 0;
    }

    TRANSPORT_API int enet_socket_send(ENetSocket, const ENetAddress*, const ENetBuffer* buffers, size_t count)
    {
        using namespace lantern::net::transport;
        using lantern::net::Bytes;
        DatagramBuffer joined;
        std::size_t size = 0;
        for (const ENetBuffer& buffer : std::span(buffers, count))
        {
            LN_VERIFY(FrameHeaderSize + size + buffer.dataLength <= MaxPayloadSize, "ENet has exceeded its MTU");
            std::memcpy(&joined[size], buffer.data, buffer.dataLength);
            size += buffer.dataLength;
        }
        AppendFrame(GetEnetScope().output, FrameKind::Enet, Bytes(joined).first(size));
        return static_cast<int>(size);
    }

    TRANSPORT_API int enet_socket_receive(ENetSocket, ENetAddress* address, ENetBuffer* buffers, size_t)
    {
        const auto input = std::exchange(lantern::net::transport::GetEnetScope().input, {});
        static_assert(lantern::net::transport::MaxPayloadSize <= ENET_PROTOCOL_MAXIMUM_MTU);
        std::ranges::copy(input, static_cast<std::uint8_t*>(buffers->data));
        *address = {};
        return static_cast<int>(input.size());
    }
}
// NOLINTEND(readability-identifier-naming)
