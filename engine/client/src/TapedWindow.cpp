#include "src/TapedWindow.h"

#include <lantern/client/GameViewportClient.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/detail/Replay.h>
#include <lantern/ui/GameUi.h>

namespace lantern
{
namespace
{
using WindowLane = detail::Tape::Lane;

bool IsTypingKey(Key key)
{
    return (key >= Key::A && key <= Key::Digit0) || (key >= Key::Space && key <= Key::Slash && key != Key::Grave) ||
           (key >= Key::NumpadDivide && key <= Key::NumpadPeriod && key != Key::NumpadEnter);
}
}

void TapedWindow::Start(const Engine& engine)
{
    engine_ = &engine;
    tape_ = engine.GetServices().Find<detail::Tape>();
    isReplaying_ = detail::IsReplaying(tape_);
    if (detail::GetReplayScreen(engine) == detail::ReplayScreen::Added)
        tape_ = nullptr;
}

void TapedWindow::Route(std::span<const InputEvent> events, const GameViewportClient& viewport)
{
    for (const InputEvent& event : isReplaying_ ? events.first(0) : events)
    {
        if (tape_)
            tape_->Write(WindowLane::Input, codec_.Encode(HidePassword(event)));
        viewport.RouteInput(event);
    }
    while (const std::optional<std::string_view> answer = tape_ ? tape_->Read(WindowLane::Input) : std::nullopt)
    {
        if (const std::optional<InputEvent> event = codec_.Decode(*answer))
            viewport.RouteInput(*event);
        else
            tape_->Diverge("a recorded input event is damaged");
    }
}

std::string TapedWindow::MaskTyping(std::string_view text) const
{
    const auto* ui = engine_->GetServices().Find<GameUi>();
    const GameUi::Typing typing = ui ? ui->GetTyping() : GameUi::Typing();
    if (!typing.isSecret)
        return detail::MaskPasswords(Format("{}{}", typing.beforeCaret, text), true).substr(typing.beforeCaret.size());
    std::string masked(text);
    std::ranges::replace_if(
        masked, [](char letter) { return letter != '\r' && letter != '\n'; }, detail::PasswordStandIn);
    return masked;
}

// The keys would spell it out as well as the text does.
InputEvent TapedWindow::HidePassword(InputEvent event)
{
    using enum InputEvent::Type;
    if (event.type == Text)
    {
        // With more behind it, or the start of "1234" would pass for a switch's value.
        const char letter = event.character < 0x80 ? static_cast<char>(event.character) : '*';
        if (MaskTyping(std::string{letter, '*'}).front() != letter)
            event.character = detail::PasswordStandIn;
        return event;
    }
    if (event.type == FocusLost)
        controlKeys_.clear();
    if (event.type != KeyDown && event.type != KeyRepeat && event.type != KeyUp)
        return event;
    if (event.key == Key::LeftControl || event.key == Key::RightControl)
        event.type == KeyUp ? static_cast<void>(controlKeys_.erase(event.key))
                            : static_cast<void>(controlKeys_.insert(event.key));
    if (event.type == KeyDown && IsTypingKey(event.key) && controlKeys_.empty() && MaskTyping("*") != "*")
        hiddenKeys_.insert(event.key);
    else if (event.type == KeyDown)
        hiddenKeys_.erase(event.key);
    // Not a key that a game could have bound, or that the replay would see released too early.
    if (hiddenKeys_.contains(event.key))
        return {.type = event.type, .key = Key::Unknown};
    return event;
}

const TapedWindow::State& TapedWindow::Follow(const State& now)
{
    constexpr unsigned MaxSide = 16384;
    if (!detail::IsReplaying(tape_))
    {
        if (tape_)
            tape_->Write(WindowLane::Window, now == state_ ? std::nullopt : std::optional(detail::ToAnswer(now)));
        state_ = now;
        state_.isMinimized = isReplaying_ ? 0 : now.isMinimized;
    }
    else if (const std::optional<State> recorded = detail::FromAnswer<State>(tape_->Read(WindowLane::Window)))
    {
        if (std::max(recorded->size.x, recorded->size.y) <= MaxSide && recorded->displayScale > 0 &&
            recorded->displayScale < 100)
            state_ = *recorded;
        else
            tape_->Diverge("the window's recorded size is damaged");
    }
    return state_;
}

bool TapedWindow::IsAskedToClose(bool now) const
{
    return detail::Observe(tape_, WindowLane::CloseRequest, now) || now;
}

std::string TapedWindow::ReadClipboard(std::string now) const
{
    if (detail::IsReplaying(tape_))
        return std::string(tape_->Read(WindowLane::Clipboard).value_or(""));
    if (tape_)
        tape_->Write(WindowLane::Clipboard, MaskTyping(now));
    return now;
}
}
