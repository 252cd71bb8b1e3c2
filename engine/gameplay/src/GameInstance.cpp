#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/PlayerController.h>

namespace lantern
{
void GameInstance::OpenLevel(const std::string& url)
{
    detail::CheckNotInParallelTick("travel");
    pendingTravel_ = url;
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

PlayerController* Player::GetController() const
{
    return controller_.Get();
}
}
