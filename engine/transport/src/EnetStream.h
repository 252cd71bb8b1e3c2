#pragma once

#include "src/Wire.h"

#include <deque>

struct _ENetHost; // NOLINT(bugprone-reserved-identifier,readability-identifier-naming): ENet's own name

namespace lantern::net::transport
{
/// A reliable stream of bytes each way, carried by an ENetHost of its own. Whatever ENet sends becomes frames.
class EnetStream
{
public:
    EnetStream(double now, double pingSeconds);
    ~EnetStream();
    EnetStream(const EnetStream&) = delete;
    EnetStream& operator=(const EnetStream&) = delete;

    void Write(Bytes bytes) { Append(unsent_, bytes); }
    /// Appends what has become readable to `received`. False if the datagram is malformed.
    [[nodiscard]] bool Receive(double now, Bytes datagram, Buffer& received, Buffer& frames);
    void Flush(double now, Buffer& frames);

    /// Until then, Flush has nothing to do unless something is written or received.
    [[nodiscard]] double GetWakeTime() const { return wakeAt_; }
    [[nodiscard]] std::size_t CountQueuedBytes() const { return unsent_.size() - unsentStart_ + bytesAhead_; }
    /// How long the oldest chunk has gone unacknowledged.
    [[nodiscard]] double GetStuckSeconds(double now) const
    {
        return chunksAhead_.empty() ? 0 : now - chunksAhead_.front().handedAt;
    }
    [[nodiscard]] double GetRoundTripSeconds() const;

private:
    struct Chunk
    {
        std::size_t size;
        double handedAt;
        bool isAcknowledged = false;
    };

    [[nodiscard]] std::uint32_t ToEnetTime(double now) const;
    void SkipEnetHandshake(double now);
    void HandChunksToEnet(double now);
    void SetResendTimes(std::uint32_t time, bool mayResend);

    _ENetHost* host_ = nullptr;
    double startedAt_;
    double wakeAt_;
    Buffer unsent_;
    std::size_t unsentStart_ = 0;
    std::deque<Chunk> chunksAhead_; ///< From the oldest that is not acknowledged.
    std::size_t bytesAhead_ = 0;
};
}
