#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameModeBase.h>

namespace lantern
{
void GameInstance::OpenLevel(const std::string& url)
{
    detail::CheckNotInParallelTick("travel");
    pendingTravel_ = url;
    isPendingTravelSeamless_ = false;
}

void GameInstance::ServerTravel(const std::string& url)
{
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

void GameInstance::Disconnect(const std::string& reason)
{
    OpenLevel("");
    disconnectReason_ = reason;
}

void GameInstance::RequestExitGame()
{
    detail::CheckNotInParallelTick("end the game");
    wantsExit_ = true;
}
}
