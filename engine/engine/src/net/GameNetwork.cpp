#include "src/WorldContext.h"
#include "src/net/NetClient.h"
#include "src/net/NetServer.h"

#include <lantern/core/Log.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/gameplay/detail/NetStage.h>

// How a game becomes a server or a client, and stops being one.
namespace lantern
{
void WorldContext::SetServer(std::shared_ptr<NetServer> server)
{
    services_.Set(server.get());
    server_ = std::move(server);
}

void WorldContext::SetClient(std::shared_ptr<NetClient> client)
{
    services_.Set(client.get());
    client_ = std::move(client);
}

void WorldContext::ReceiveFromNetwork(float dt)
{
    if (game_.onlineSession_)
        game_.onlineSession_->Update(dt);
    if (server_)
        server_->Receive(dt);
    if (!client_)
        return;
    client_->Receive(dt);
    if (client_->end)
        EndConnection(*client_->end);
    else if (std::optional<net::Welcome> welcome = std::exchange(client_->welcome, std::nullopt))
        FollowServer(*welcome);
}

bool WorldContext::IsIdle() const
{
    return hasEnded_ || (game_.isDedicatedServer_ && server_ && server_->IsIdle() && !client_ && !travel_ &&
                         !game_.pendingTravel_ && !game_.wantsExit_);
}

void WorldContext::EndConnection(Disconnection why)
{
    SetClient(nullptr);
    LogWarning("Not connected: {}", why.text);
    if (IsFollowingServer())
        travel_.reset();
    // A join that failed early leaves the map that the player was in.
    if (!game_.pendingTravel_ && (!driver_ || game_.netMode_ == NetMode::Client))
        game_.OpenLevel("");
    game_.disconnection_ = std::move(why);
}

void WorldContext::PlaceCopies()
{
    if (game_.netMode_ == NetMode::Client && driver_)
        if (auto* replication = driver_->GetWorld().GetWorldServices().Find<net::ReplicationClient>())
            replication->Interpolate();
}

void WorldContext::SendToNetwork(float dt)
{
    if (server_)
        server_->Send(dt);
    if (client_)
        client_->Send();
}

void WorldContext::AnnounceReadyPlayers()
{
    NetStage::FindReadyPlayers(game_, [this](LocalPlayer& player) {
        game_.OnLocalPlayerReady(player);
        engine_.onLocalPlayerReady.Broadcast(player);
    });
}

Result<> WorldContext::Connect(const Url& url)
{
    SetClient(LN_TRY(NetClient::Connect(engine_, game_, url)));
    travel_.reset();
    return {};
}

Result<> WorldContext::ListenIfAsked(const Url& url)
{
    if (server_ || (!game_.isDedicatedServer_ && !url.IsOptionOn("listen")))
        return {};
    // Only one game can have the usual port, and further matches take those after it.
    const int usual = isMain_ || HasSiblings() ? engine_.GetOptions().port.value_or(Url::DefaultPort) : 0;
    const int first = LN_TRY(url.GetIntegerOption("Port", usual, 0, UINT16_MAX));
    if (first + match_.count - 1 > UINT16_MAX)
        return BadInput("{} matches do not fit on the ports from {} to {}", match_.count, first, UINT16_MAX);
    const int port = first != 0 && HasSiblings() ? first + match_.number - 1 : first;
    SetServer(LN_TRY(NetServer::Listen(engine_, game_, static_cast<std::uint16_t>(port))));
    return {};
}

void WorldContext::ChooseNetMode(const Url& url)
{
    SetClient(nullptr);
    if (std::exchange(game_.wantsToBeDedicated_, false))
    {
        game_.isDedicatedServer_ = true;
        while (!game_.localPlayers_.empty())
            game_.RemoveLocalPlayer(*game_.localPlayers_.back());
    }
    if (!game_.isDedicatedServer_ && !url.IsOptionOn("listen"))
        SetServer(nullptr);
    if (server_)
        server_->BeginTravel(url.map);
}

void WorldContext::AddReplication(World& world)
{
    game_.netMode_ = server_   ? (game_.isDedicatedServer_ ? NetMode::DedicatedServer : NetMode::ListenServer)
                     : client_ ? NetMode::Client
                               : NetMode::Standalone;
    if (server_)
        world.AddService<net::ReplicationServer>(world);
    else if (client_)
        world.AddService<net::ReplicationClient>(world).onArrived = [this] { NetStage::Welcome(game_); };
}
}
