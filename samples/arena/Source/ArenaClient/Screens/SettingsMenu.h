#pragma once

#include "ArenaSettings.h"

#include <lantern/ui/Widget.h>

/// Each change holds at once, and all are saved as it closes.
LN_CLASS()
class ARENACLIENT_API SettingsMenu : public lantern::Widget
{
    LN_BODY(SettingsMenu)
public:
    /// `menu` is hidden meanwhile.
    static void OpenOver(lantern::Widget& menu);

    SettingsMenu();
    void OnOpened() override;
    void Update(float /*dt*/) override { settings->Apply(); }
    void OnBack() override { Close(); }
    void OnClosed() override;

    LN_FUNCTION()
    void Reset();

    LN_PROPERTY(Transient)
    lantern::Handle<ArenaSettings> settings;
};
