#include "Harness.h"
#include "Wanderers.h"

#include <lantern/core/Text.h>
#include <lantern/transport/detail/Host.h>

#include <algorithm>

namespace lantern::bench
{
namespace
{
constexpr std::size_t IdlerCount = 50'000;
constexpr float MapReach = 2000;
constexpr std::size_t IpAndUdpHeaders = 28;

/// UDP, with the size of each datagram that is sent written down.
struct MeteredNetwork final : net::Network
{
    struct MeteredSocket final : net::Socket
    {
        MeteredSocket(std::unique_ptr<net::Socket> real, std::vector<std::size_t>& log)
            : socket(std::move(real)), sizes(log)
        {
        }
        void Send(const net::Address& to, net::Bytes datagram) override
        {
            sizes.push_back(datagram.size());
            socket->Send(to, datagram);
        }
        std::optional<std::size_t> Receive(net::Address& from, std::span<std::uint8_t> buffer) override
        {
            return socket->Receive(from, buffer);
        }
        [[nodiscard]] net::Address GetAddress() const override { return socket->GetAddress(); }

        std::unique_ptr<net::Socket> socket;
        std::vector<std::size_t>& sizes;
    };

    Result<std::unique_ptr<net::Socket>> Open(const net::Address& bind) override
    {
        return std::make_unique<MeteredSocket>(LN_TRY(net::GetUdpNetwork().Open(bind)), sizes);
    }

    std::vector<std::size_t> sizes;
};

/// A dedicated server on loopback, and its clients in another engine. They take turns on one thread.
class Crowd
{
public:
    Crowd()
        : server_({.url = "?MaxPlayers=999",
                   .isServer = true,
                   .port = 0,
                   .bind = "127.0.0.1",
                   .network = &metered_,
                   .variables = {{"Net.Lan.Advertise", "0"}}}),
          clients_({.variables = {
                        {"Physics.MaxBodies", "16"}, {"Physics.MaxBodyPairs", "16"}, {"Physics.MaxContacts", "16"}}})
    {
    }

    Result<> Join(std::size_t count)
    {
        for (std::size_t index = 0; index < count; ++index)
            LN_TRY(
                GetEngine(clients_.GetWorld()).AddGame(Format("127.0.0.1:{}", GetGameInstance(GetWorld())->GetPort())));
        Play(240);
        if (GetGameState(GetWorld())->GetPlayers().size() != count)
            return Failure("not every client joined, so the figures mean nothing");
        return {};
    }

    template <class T>
    std::vector<T*> Scatter(std::size_t count, float reach)
    {
        std::vector<T*> made(count);
        for (T*& actor : made)
            actor = GetWorld().SpawnActor<T>({DrawPlace(reach)});
        return made;
    }
    Vec3 DrawPlace(float reach) { return {random_.Between(-reach, reach), 0, random_.Between(-reach, reach)}; }

    /// The server's whole frame, in milliseconds.
    double Step()
    {
        metered_.sizes.clear();
        const double seconds = TimeSeconds([this] { server_.RunFrame(); });
        clients_.RunFrame();
        return seconds * 1e3;
    }
    void Play(int frames)
    {
        for (; frames > 0; --frames)
            Step();
    }

    /// How many movement updates have been sent since the last call.
    Result<double> TakeUpdateCount()
    {
        const std::string report = LN_TRY(GetEngine(GetWorld()).GetConsole().Execute("net.stats reset"));
        constexpr std::string_view Row = "Wanderer.(movement)";
        const std::size_t at = report.find(Row);
        return at == std::string::npos
                   ? 0
                   : ParseNumber(Split(Trim(std::string_view(report).substr(at + Row.size())), ' ').front())
                         .value_or(0);
    }
    /// How many actors, over all the clients, have that value.
    template <class T>
    [[nodiscard]] std::size_t CountCopies(int value) const
    {
        std::size_t count = 0;
        for (const GameInstance* game : GetEngine(clients_.GetWorld()).GetGames())
            game->GetWorld()->ForEach<T>([&](const T& each) { count += each.value == value ? 1 : 0; });
        return count;
    }

    [[nodiscard]] World& GetWorld() const { return server_.GetWorld(); }
    [[nodiscard]] std::span<const std::size_t> GetSentSizes() const { return metered_.sizes; }

private:
    MeteredNetwork metered_;
    Game server_;
    Game clients_;
    Random random_{1};
};

/// Encrypts and sends datagrams of given sizes to as many sockets as there are clients, and does nothing else.
class Floor
{
public:
    Result<> Open(std::size_t receiverCount)
    {
        sender_ = LN_TRY(net::GetUdpNetwork().Open(net::Address::Loopback(0)));
        for (std::size_t index = 0; index < receiverCount; ++index)
            addresses_.push_back(
                receivers_.emplace_back(LN_TRY(net::GetUdpNetwork().Open(net::Address::Loopback(0))))->GetAddress());
        net::detail::SealAndSend(*sender_, addresses_.front(), {});
        net::Address from;
        sealSize_ = receivers_.front()->Receive(from, bytes_).value_or(0);
        return {};
    }

    double TimeMilliseconds(std::span<const std::size_t> sizes)
    {
        const double seconds = TimeSeconds([&] {
            for (std::size_t index = 0; index < sizes.size(); ++index)
                net::detail::SealAndSend(*sender_, addresses_[index * addresses_.size() / sizes.size()],
                                         std::span(bytes_).first(sizes[index] - std::min(sizes[index], sealSize_)));
        });
        net::Address from;
        for (const auto& receiver : receivers_)
            while (receiver->Receive(from, bytes_))
            {
            }
        return seconds * 1e3;
    }

private:
    std::unique_ptr<net::Socket> sender_;
    std::vector<std::unique_ptr<net::Socket>> receivers_;
    std::vector<net::Address> addresses_;
    std::array<std::uint8_t, 1500> bytes_{};
    std::size_t sealSize_ = 0;
};

// Two servers, one with the idle actors, take turns frame by frame, so that a change in the machine's speed meets both.
Result<> MeasureCrowd(Json& figures)
{
    constexpr std::size_t ClientCount = 100;
    constexpr std::size_t WandererCount = 500;
    constexpr int FrameCount = 300;
    std::array<Crowd, 2> crowds;
    Floor floor;
    LN_TRY(floor.Open(ClientCount));
    for (Crowd& crowd : crowds)
        crowd.Scatter<Wanderer>(WandererCount, 50);
    Idler& changed = *std::ranges::min(crowds[1].Scatter<Idler>(IdlerCount, MapReach), {},
                                       [](const Idler* each) { return glm::length(each->GetLocation()); });
    for (Crowd& crowd : crowds)
    {
        LN_TRY(crowd.Join(ClientCount));
        LN_TRY(crowd.TakeUpdateCount());
    }

    std::array<std::vector<double>, 2> frames;
    std::vector<double> floors;
    double bytes = 0;
    for (int frame = 0; frame < FrameCount * 2; ++frame)
    {
        Crowd& crowd = crowds[frame % 2];
        if (frame == FrameCount)
            changed.value = 1;
        frames[frame % 2].push_back(crowd.Step());
        floors.push_back(floor.TimeMilliseconds(crowd.GetSentSizes()));
        for (const std::size_t size : crowd.GetSentSizes())
            bytes += static_cast<double>(size + IpAndUdpHeaders);
    }
    const double updates = LN_TRY(crowds[0].TakeUpdateCount()) + LN_TRY(crowds[1].TakeUpdateCount());
    if (updates != ClientCount * WandererCount * FrameCount * 2 || crowds[1].CountCopies<Idler>(1) != ClientCount ||
        std::ranges::any_of(
            crowds, [](const Crowd& crowd) { return crowd.CountCopies<Wanderer>(0) != ClientCount * WandererCount; }))
        return Failure("not every update was delivered ({} were sent), so the figures mean nothing", updates);
    figures.Add("ms", Figure(Median(frames[0])));
    figures.Add("with_idle_ms", Figure(Median(frames[1])));
    figures.Add("floor_ms", Figure(Median(floors)));
    figures.Add("wire_bytes_per_update", Figure(bytes / updates));
    return {};
}

Result<> MeasureSpreadOut(Json& figures)
{
    constexpr std::size_t ClientCount = 256;
    constexpr std::size_t WandererCount = 5000;
    Crowd crowd;
    crowd.Scatter<Idler>(IdlerCount - WandererCount, MapReach);
    crowd.Scatter<Wanderer>(WandererCount, MapReach);
    LN_TRY(crowd.Join(ClientCount));
    std::vector<std::pair<Pawn*, Vec3>> runners;
    for (Pawn* pawn : crowd.GetWorld().FindActors<Pawn>())
    {
        pawn->SetLocation(crowd.DrawPlace(MapReach));
        runners.emplace_back(pawn, NormalizeOrZero(crowd.DrawPlace(1)) * 6.0F * FrameSeconds);
    }
    crowd.Play(60);
    std::vector<double> frames(240);
    for (double& frame : frames)
    {
        for (const auto& [pawn, step] : runners)
            pawn->SetLocation(pawn->GetLocation() + step);
        frame = crowd.Step();
    }
    figures.Add("spread_256_ms", Figure(Median(frames)));
    return {};
}
}

Result<Json> MeasureReplication()
{
    Json figures = Json::Object();
    LN_TRY(MeasureCrowd(figures));
    LN_TRY(MeasureSpreadOut(figures));
    return figures;
}
}
