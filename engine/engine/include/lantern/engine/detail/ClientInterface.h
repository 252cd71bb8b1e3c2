#pragma once

namespace lantern
{
class GameInstance;

/// All that the engine knows of the Client module, which offers it as a service. A headless engine has none.
class ENGINE_API ClientInterface
{
public:
    virtual ~ClientInterface() = default;

    /// In the GameInstance step, after Init and before the first LocalPlayer, and in its undo.
    virtual void AttachViewport(GameInstance& game) = 0;
    virtual void DetachViewport(GameInstance& game) = 0;

    /// First in every frame.
    virtual void PumpEvents() = 0;
    /// False off screen.
    [[nodiscard]] virtual bool HasWindow() const { return false; }
    /// While it is, the stages are skipped.
    [[nodiscard]] virtual bool IsMinimized() const = 0;
    /// In FrameEnd, after the cameras, with the frame's real length.
    virtual void UpdateUi(float dt) = 0;
    /// In FrameEnd, after the ticks; every move has been flushed. The engine traces this and the next.
    virtual void Extract() = 0;
    /// At shutdown, before any step is undone, and also after a boot that failed. Engine::ExitWithError still works.
    virtual void FlushRendering() = 0;
};
}
