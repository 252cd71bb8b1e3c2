#pragma once

#include <lantern/core/Console.h>
#include <lantern/gameplay/OnlineSession.h>

namespace lantern
{
namespace net
{
class Socket;
}

/// Finds games on the local network by broadcast. It is a game's OnlineSession unless another is named.
LN_CLASS()
class GAMEPLAY_API LanSession : public OnlineSession
{
    LN_BODY(LanSession)
public:
    static constexpr ConsoleVariable<bool> Advertises{"Net.Lan.Advertise", true,
                                                      "A server answers searches from private addresses"};
    static constexpr ConsoleVariable<bool> Broadcasts{"Net.Lan.Broadcast", true,
                                                      "Off, a search asks only this machine"};
    /// A server takes the first of these UDP ports that is free.
    static constexpr std::uint16_t FirstPort = 7790;
    static constexpr std::uint16_t PortCount = 8;
    static constexpr float SearchSeconds = 1;

    void Advertise(const SessionListing& listing) override;
    void StopAdvertising() override { beacon_.reset(); }

protected:
    void StartSearch(std::function<void(std::vector<SessionListing>)> onFound) override;
    void Update(float dt) override;

private:
    struct Search;

    void AnswerQueries();
    void Ask(Search& search) const;
    void GatherAnswers(Search& search) const;

    std::shared_ptr<net::Socket> beacon_;
    std::string answer_;
    std::vector<std::shared_ptr<Search>> searches_;
};
}
