#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/gameplay/LanSession.h>
#include <lantern/gameplay/detail/LanMessages.h>
#include <lantern/transport/Network.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr int MaxLanDatagramsInFrame = 64;
constexpr std::size_t MaxListings = 256;

bool IsPrivateAddress(std::uint32_t ip)
{
    return ip >> 24U == 127 || ip >> 24U == 10 || ip >> 20U == 0xAC1 || ip >> 16U == 0xC0A8 || ip >> 16U == 0xA9FE;
}
}

struct LanSession::Search
{
    std::unique_ptr<net::Socket> socket;
    std::function<void(std::vector<SessionListing>)> onFound;
    std::vector<SessionListing> found;
    float seconds = 0;
    int timesAsked = 0;
};

void LanSession::Advertise(const SessionListing& listing)
{
    if (!GetServices().Get<Console>().Get(Advertises))
        return StopAdvertising();
    answer_ = net::WriteLanAnswer(GetGameName(), listing);
    // It listens where the server does, so that one which is bound to this machine stays unseen from others.
    const Result<net::Address> server = net::Address::Resolve(listing.address.substr(0, listing.address.find(':')), 0);
    for (std::uint16_t port = FirstPort; server && !beacon_ && port < FirstPort + PortCount; ++port)
        if (Result<std::unique_ptr<net::Socket>> opened = GetServices().Get<net::Network>().Open({server->ip, port}))
            beacon_ = *std::move(opened);
    if (!beacon_)
        LogDebug("This server cannot be searched for, since the {} ports from {} are taken", PortCount, FirstPort);
}

void LanSession::AnswerQueries()
{
    std::array<std::uint8_t, net::LanQuerySize + 1> buffer{};
    net::Address from;
    for (int left = MaxLanDatagramsInFrame; beacon_ && left > 0; --left)
    {
        const std::optional<std::size_t> size = beacon_->Receive(from, buffer);
        if (!size)
            return;
        if (IsPrivateAddress(from.ip) &&
            std::ranges::equal(std::span(buffer).first(*size), net::AsBytes(net::WriteLanQuery(GetGameName()))))
            beacon_->Send(from, net::AsBytes(answer_));
    }
}

void LanSession::StartSearch(std::function<void(std::vector<SessionListing>)> onFound)
{
    const bool broadcasts = GetServices().Get<Console>().Get(Broadcasts);
    Result<std::unique_ptr<net::Socket>> socket =
        GetServices().Get<net::Network>().Open(broadcasts ? net::Address() : net::Address::Loopback(0));
    if (socket)
        searches_.push_back(std::make_shared<Search>(*std::move(socket), std::move(onFound)));
    else
    {
        LogWarning("Cannot search for games: {}", socket.error().message);
        OnlineSession::StartSearch(std::move(onFound));
    }
}

void LanSession::Ask(Search& search) const
{
    const std::string query = net::WriteLanQuery(GetGameName());
    for (std::uint16_t port = FirstPort; port < FirstPort + PortCount; ++port)
    {
        search.socket->Send(net::Address::Loopback(port), net::AsBytes(query));
        if (search.socket->GetAddress().ip == 0)
            search.socket->Send(net::Address::Broadcast(port), net::AsBytes(query));
    }
}

void LanSession::GatherAnswers(Search& search) const
{
    std::array<std::uint8_t, net::LanQuerySize> buffer{};
    net::Address from;
    for (int left = MaxLanDatagramsInFrame; left > 0; --left)
    {
        const std::optional<std::size_t> size = search.socket->Receive(from, buffer);
        if (!size)
            return;
        std::optional<SessionListing> listing =
            net::ReadLanAnswer(GetGameName(), std::span(buffer).first(*size), from.ip);
        if (listing && search.found.size() < MaxListings &&
            !std::ranges::contains(search.found, listing->serverKey, &SessionListing::serverKey))
            search.found.push_back(*std::move(listing));
    }
}

void LanSession::Update(float dt)
{
    constexpr float TimesToAsk = 4;
    AnswerQueries();
    for (const std::shared_ptr<Search>& search : std::vector(searches_))
    {
        if (search->seconds >= static_cast<float>(search->timesAsked) * SearchSeconds / TimesToAsk)
        {
            ++search->timesAsked;
            Ask(*search);
        }
        GatherAnswers(*search);
        search->seconds += dt;
        if (search->seconds < SearchSeconds)
            continue;
        std::erase(searches_, search);
        search->onFound(std::move(search->found));
    }
}
}
