#include "src/TapedWindow.h"

#include <lantern/client/GameViewportClient.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/detail/Replay.h>
#include <lantern/ui/GameUi.h>

#include <bit>
#include <cmath>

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
            Record(HidePassword(event));
        viewport.RouteInput(event);
    }
    while (const std::optional<std::string_view> answer = tape_ ? tape_->Read(WindowLane::Input) : std::nullopt)
    {
        if (const std::optional<InputEvent> event = Decode(*answer))
            viewport.RouteInput(*event);
        else
            tape_->Diverge("a recorded input event is damaged");
    }
}

// A byte says which words differ from the last event's, and those follow.
void TapedWindow::Record(const InputEvent& event)
{
    const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
    const Words words{std::to_underlying(event.type) | std::uint32_t{std::to_underlying(event.key)} << 8U,
                      static_cast<std::uint32_t>(event.gamepad),
                      event.character,
                      bits(event.value),
                      bits(event.delta.x),
                      bits(event.delta.y),
                      bits(event.position.x),
                      bits(event.position.y)};
    std::string answer(1, '\0');
    for (std::size_t index = 0; index < words.size(); ++index)
    {
        if (std::exchange(lastEvent_[index], words[index]) == words[index])
            continue;
        answer[0] = static_cast<char>(answer[0] | 1 << index);
        answer += detail::ToAnswer(words[index]);
    }
    tape_->Write(WindowLane::Input, answer);
}

std::optional<InputEvent> TapedWindow::Decode(std::string_view answer)
{
    const auto changed = static_cast<std::uint8_t>(answer.empty() ? 0 : answer[0]);
    if (answer.size() != 1 + sizeof(std::uint32_t) * std::popcount(changed))
        return std::nullopt;
    Words& words = lastEvent_;
    for (std::size_t index = 0, at = 1; index < words.size(); ++index)
        if ((changed >> index & 1) != 0)
            at += answer.copy(reinterpret_cast<char*>(&words[index]), sizeof(std::uint32_t), at);

    const auto number = [&](std::size_t index) { return std::bit_cast<float>(words[index]); };
    const auto type = static_cast<InputEvent::Type>(words[0] & 0xFFU);
    if (type > InputEvent::Type::Text || words[0] >> 8U >= std::to_underlying(Key::Count) ||
        !std::isfinite(number(3) + number(4) + number(5) + number(6) + number(7)))
        return std::nullopt;
    return InputEvent{.type = type,
                      .key = static_cast<Key>(words[0] >> 8U),
                      .delta = {number(4), number(5)},
                      .value = number(3),
                      .gamepad = static_cast<int>(words[1]),
                      .position = {number(6), number(7)},
                      .character = words[2]};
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
        const std::string letter(1, event.character < 0x80 ? static_cast<char>(event.character) : '*');
        if (MaskTyping(letter) != letter)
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
