#include "TestSupport.h"

#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/UdpSocket.h>

namespace lantern::test
{
TEST(DatagramWait, EndsForADatagramAndNotForASocketThatHasClosed)
{
    constexpr os::Endpoint Loopback{0x7F000001, 0};
    auto socket = Must(os::UdpSocket::Open(Loopback));
    socket->Send(socket->GetEndpoint(), std::array<std::uint8_t, 1>{});
    const double start = os::NowSeconds();
    os::WaitForDatagram(120);
    const double woken = os::NowSeconds();
    EXPECT_LT(woken - start, 119);

    socket.reset();
    os::WaitForDatagram(0.05);
    EXPECT_GT(os::NowSeconds() - woken, 0.049);
}
}
