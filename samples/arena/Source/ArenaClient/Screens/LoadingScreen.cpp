#include "Screens/LoadingScreen.h"

#include <lantern/engine/Engine.h>

using namespace lantern;

LoadingScreen::LoadingScreen()
{
    document = "/Game/UI/Loading.html";
    layer = 100;
    isMenu = true;
    isVisible = false;
}

void LoadingScreen::Show(std::string what, std::string where, std::function<void()> depart)
{
    constexpr const char* Hints[] = {"A dash carries you straight over a gap.",
                                     "Coins come back after a while, so keep moving.",
                                     "A cup is one match in each yard, and its scores add up.",
                                     "The bots are slower than you, but they know the way."};
    canCancel = what == "Joining";
    deed = std::move(what);
    destination = std::move(where);
    hint = Hints[hintCount_++ % std::size(Hints)];
    depart_ = std::move(depart);
    framesShown_ = 0;
    secondsShown_ = 0;
    hasArrived_ = false;
    isVisible = true;
}

void LoadingScreen::Hide()
{
    isVisible = false;
    depart_ = nullptr;
}

void LoadingScreen::Cancel()
{
    if (!canCancel)
        return;
    if (!depart_)
        GetGameInstance(*this)->Disconnect("the player gave up joining");
    Hide();
}

void LoadingScreen::Update(float dt)
{
    if (!isVisible)
        return;
    secondsShown_ += dt;
    beat = static_cast<int>(secondsShown_ * 4) % 3;
    if (depart_ && ++framesShown_ == 2)
        std::exchange(depart_, nullptr)();
    const World* world = GetGameInstance(*this)->GetWorld();
    if (hasArrived_ && world && world->HasBegunPlay())
        Hide();
}
