#include <lantern/core/Log.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameModeBase.h>

namespace lantern
{
void GameInstance::OpenLevel(const std::string& url)
{
    detail::CheckNotInParallelTick("travel");
    pendingTravel_ = url;
    isPendingTravelSeamless_ = wantsToBeDedicated_ = false;
}

void GameInstance::ServerTravel(const std::string& url)
{
    if (netMode_ == NetMode::Client)
        return LogWarning("Only the server can take its game to another map");
    // Text that is no URL goes on as it is, to fail as any travel does.
    OpenLevel(url);
    const GameModeBase* mode = GetGameMode(*this);
    Result<Url> next = Url::Parse(url);
    if (!mode || !next)
        return;
    if (next->map.empty())
        next->map = mode->GetUrl().map;
    auto kept = mode->GetUrl().options;
    std::erase_if(kept, [&](const auto& option) { return next->FindOption(option.first).has_value(); });
    next->options.insert(next->options.begin(), kept.begin(), kept.end());
    pendingTravel_ = next->ToText();
    isPendingTravelSeamless_ = mode->useSeamlessTravel;
}

void GameInstance::HostLevel(const std::string& url)
{
    const std::size_t tag = std::min(url.find('#'), url.size());
    OpenLevel(url.substr(0, tag) + "?listen" + url.substr(tag));
}

void GameInstance::HostDedicatedLevel(const std::string& url)
{
    HostLevel(url);
    wantsToBeDedicated_ = true;
}

void GameInstance::ConnectToServer(const std::string& url)
{
    const std::string host = url.substr(0, url.find_first_of("/?#"));
    OpenLevel(host.contains(':') ? url : Format("{}:{}{}", host, Url::DefaultPort, url.substr(host.size())));
}

void GameInstance::Disconnect(const std::string& reason)
{
    OpenLevel("");
    disconnection_ = {DisconnectCode::Left, reason};
}

void GameInstance::RequestExitGame()
{
    detail::CheckNotInParallelTick("end the game");
    wantsExit_ = true;
}
}
