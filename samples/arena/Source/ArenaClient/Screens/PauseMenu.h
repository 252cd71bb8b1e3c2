#pragma once

#include <lantern/ui/Widget.h>

/// Its owner is a player's controller. It stops the game only where nobody else is playing.
LN_CLASS()
class ARENACLIENT_API PauseMenu : public lantern::Widget
{
    LN_BODY(PauseMenu)
public:
    PauseMenu();
    void OnOpened() override;
    bool OnInput(const lantern::InputEvent& event) override;
    void OnBack() override { Close(); }
    void OnClosed() override;

    LN_FUNCTION()
    void Restart();
    LN_FUNCTION()
    void OpenSettings();
    LN_FUNCTION()
    void Leave();
    LN_FUNCTION()
    void Quit();

    LN_PROPERTY()
    bool isAlone = false;

private:
    void SetPaused(bool isPaused) const;
};
