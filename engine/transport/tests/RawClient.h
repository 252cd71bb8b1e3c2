#pragma once

#include "src/Cipher.h"
#include "src/Dialer.h"
#include "tests/Rig.h"

#include <lantern/core/Check.h>

namespace lantern::net
{
/// Shakes hands over a perfect link, and then encrypts whatever it is given.
class RawClient
{
public:
    explicit RawClient(Rig& rig) : socket_(rig.network.Open({}).value())
    {
        transport::Dialer dialer(Identity::Generate(), Rig::ServerAddress, {});
        const std::size_t before = rig.server.connected.size();
        for (int frame = 0; rig.server.connected.size() == before; ++frame)
        {
            LN_VERIFY(frame < 10, "the handshake is stuck");
            transport::DatagramBuffer buffer;
            Address from;
            while (const auto size = socket_->Receive(from, buffer))
                if (const auto keys = dialer.Receive(Bytes(buffer).first(*size)))
                    sealer_.emplace(keys->sending);
            dialer.Flush(rig.now, *socket_);
            rig.Step();
        }
        id_ = rig.server.connected.back();
    }

    void Send(Bytes payload)
    {
        transport::DatagramBuffer buffer;
        socket_->Send(Rig::ServerAddress, sealer_->Seal(payload, buffer));
    }
    [[nodiscard]] PeerId GetId() const { return id_; }

private:
    std::unique_ptr<Socket> socket_;
    std::optional<transport::Sealer> sealer_;
    PeerId id_ = 0;
};

inline Message MakeFrame(transport::FrameKind kind, const Message& content)
{
    Message frame;
    transport::AppendFrame(frame, kind, content);
    return frame;
}

/// A frame in which ENet sends one piece of the reliable stream. They count from 1.
inline Message MakeChunk(std::uint16_t number, const Message& bytes)
{
    Message datagram{0x80, 0, 0, 0, 0x86, 0};
    transport::Append(datagram, transport::AsBytes(std::byteswap(number)));
    transport::Append(datagram, transport::AsBytes(std::byteswap(static_cast<std::uint16_t>(bytes.size()))));
    transport::Append(datagram, bytes);
    return MakeFrame(transport::FrameKind::Enet, datagram);
}
}
