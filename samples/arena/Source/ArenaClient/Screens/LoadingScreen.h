#pragma once

#include <lantern/ui/Widget.h>

#include <functional>

/// Covers the game from when a travel is asked for until the new world plays. It is always open, and mostly hidden.
LN_CLASS()
class ARENACLIENT_API LoadingScreen : public lantern::Widget
{
    LN_BODY(LoadingScreen)
public:
    LoadingScreen();
    void Update(float dt) override;
    void OnBack() override { Cancel(); }

    /// `depart` runs once the screen has been drawn, since no frame is drawn while a map loads.
    void Show(std::string what, std::string where, std::function<void()> depart = {});
    /// The new world is there, but a client's still waits for its server.
    void Arrive() { hasArrived_ = true; }
    void Hide();
    LN_FUNCTION()
    void Cancel();

    LN_PROPERTY()
    std::string deed;
    LN_PROPERTY()
    std::string destination;
    LN_PROPERTY()
    std::string hint;
    LN_PROPERTY()
    bool canCancel = false;
    /// Which of the lamps is lit.
    LN_PROPERTY()
    int beat = 0;

private:
    std::function<void()> depart_;
    int framesShown_ = 0;
    float secondsShown_ = 0;
    std::size_t hintCount_ = 0;
    bool hasArrived_ = false;
};
