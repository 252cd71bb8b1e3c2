#pragma once

#include <lantern/core/Log.h>
#include <lantern/ui/Widget.h>

#include <deque>
#include <mutex>

namespace lantern
{
LN_STRUCT()
struct ConsoleLine
{
    LN_PROPERTY()
    std::string text;
    LN_PROPERTY()
    bool isWarning = false;
    LN_PROPERTY()
    bool isError = false;
};

/// The log and a command line, over the game. The key left of 1 shows and hides it.
LN_CLASS()
class ConsoleWidget final : public Widget
{
    LN_BODY(ConsoleWidget)
public:
    ConsoleWidget();
    void OnOpened() override;
    void Update(float dt) override;
    bool OnInput(const InputEvent& event) override;
    void OnBack() override { isVisible = false; }
    void OnClosed() override { listener_.reset(); }

    LN_FUNCTION()
    void Submit();

    LN_PROPERTY(Transient)
    std::string command;
    /// Only as many as can show.
    LN_PROPERTY(Transient)
    std::vector<ConsoleLine> lines;
    LN_PROPERTY(Transient)
    std::string completions;

private:
    /// Any thread.
    void Hear(LogLevel level, std::string_view message);
    void Complete();
    void Recall(int steps);
    void Scroll(int count);

    std::mutex mutex_; ///< For the next three.
    std::deque<ConsoleLine> log_;
    int scrolledBack_ = 0;
    bool hasChanged_ = false;
    int recalled_ = 0; ///< How far back in the history the command is from.
    std::optional<LogListener> listener_;
};
}
