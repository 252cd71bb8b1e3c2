#pragma once

#include <lantern/gameplay/OnlineSession.h>

namespace lantern
{
/// Lists the games of this process that are on the same network, at once and with no packet: for tests and tools.
LN_CLASS()
class GAMEPLAY_API MemorySession : public OnlineSession
{
    LN_BODY(MemorySession)
public:
    void Advertise(const SessionListing& listing) override;
    void StopAdvertising() override;

protected:
    void StartSearch(std::function<void(std::vector<SessionListing>)> onFound) override;
};
}
