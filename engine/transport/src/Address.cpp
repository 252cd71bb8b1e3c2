#include <lantern/core/detail/UdpSocket.h>
#include <lantern/transport/Address.h>

#include <algorithm>

namespace lantern::net
{
Result<Address> Address::Resolve(std::string_view host, std::uint16_t port)
{
    const auto isAllowed = [](char each) {
        return (each >= '0' && each <= '9') || (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') ||
               each == '.' || each == '-' || each == '_';
    };
    if (host.empty() || host.size() > 253 || !std::ranges::all_of(host, isAllowed))
        return BadInput("a host is an IPv4 address, or a name of up to 253 letters, digits, dots and hyphens");
    return Address{LN_TRY(os::ResolveHost(std::string(host))), port};
}

std::string Address::ToText() const
{
    return Format("{}.{}.{}.{}:{}", ip >> 24U, (ip >> 16U) & 255U, (ip >> 8U) & 255U, ip & 255U, port);
}
}
