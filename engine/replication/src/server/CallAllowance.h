#pragma once

#include <lantern/replication/detail/ReplicationServer.h>

#include <algorithm>

namespace lantern::net
{
/// How much one client may still call. Bytes count too, since a game may pass what it is sent on to everyone.
class CallAllowance
{
public:
    void Refill(const ReplicationServer::Limits& limits, double seconds)
    {
        const auto refill = [&](Left& left, double burstSeconds, double leastBytes) {
            left.calls = std::min(left.calls + limits.callsPerSecond * seconds, limits.callsPerSecond * burstSeconds);
            left.bytes = std::min(left.bytes + limits.callBytesPerSecond * seconds,
                                  std::max(limits.callBytesPerSecond * burstSeconds, leastBytes));
        };
        refill(reliable_, 5, MaxMessageToServer);
        refill(unreliable_, 1, MaxPacketSize);
    }

    /// A fast machine may well make an unreliable call in each of its frames, so for those it is false and no error.
    [[nodiscard]] Result<bool> Spend(const ReplicationServer::Limits& limits, bool isReliable, std::size_t size)
    {
        Left& left = isReliable ? reliable_ : unreliable_;
        const auto bytes = static_cast<double>(size);
        if (left.calls >= 1 && left.bytes >= bytes)
        {
            left = {left.calls - 1, left.bytes - bytes};
            return true;
        }
        if (!isReliable)
            return false;
        if (left.calls < 1)
            return BadInput("more than {} reliable calls a second", limits.callsPerSecond);
        return BadInput("more than {} bytes of reliable calls a second", limits.callBytesPerSecond);
    }

private:
    /// Each starts as full as the first Refill allows.
    struct Left
    {
        double calls = std::numeric_limits<double>::infinity();
        double bytes = std::numeric_limits<double>::infinity();
    };

    Left reliable_;
    Left unreliable_;
};
}
