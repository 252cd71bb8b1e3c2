#pragma once

#include <lantern/client/GameViewportClient.h>

namespace lantern
{
/// Keeps Tab for itself, and paints the sky red.
LN_CLASS()
class TestViewport : public GameViewportClient
{
    LN_BODY(TestViewport)
public:
    void Init() override { playersAtInit = static_cast<int>(GetGameInstance().GetLocalPlayers().size()); }
    bool OnInput(const InputEvent& event) override { return event.key == Key::Tab; }
    void AdjustView(RenderView& view) override { view.sky = {{1, 0, 0}, {1, 0, 0}, {1, 0, 0}}; }

    int playersAtInit = -1;
};
}
