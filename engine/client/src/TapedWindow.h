#pragma once

#include "src/InputCodec.h"

#include <lantern/core/detail/Tape.h>

#include <set>
#include <span>

namespace lantern
{
class Engine;
class GameViewportClient;

/// All that the game hears from its window passes through here: a recording notes it, and a replay takes its place.
class TapedWindow
{
public:
    struct State
    {
        bool operator==(const State&) const = default;

        glm::uvec2 size{1};
        float displayScale = 1;
        std::uint32_t isMinimized = 0;
    };

    void Start(const Engine& engine);

    /// Each takes what is so now.
    void Route(std::span<const InputEvent> events, const GameViewportClient& viewport);
    const State& Follow(const State& now);
    [[nodiscard]] bool IsAskedToClose(bool now) const;
    [[nodiscard]] std::string ReadClipboard(std::string now) const;

    [[nodiscard]] const State& GetState() const { return state_; }
    [[nodiscard]] bool IsReplaying() const { return isReplaying_; }

private:
    [[nodiscard]] InputEvent HidePassword(InputEvent event);
    /// For text that goes into the field that has the focus.
    [[nodiscard]] std::string MaskTyping(std::string_view text) const;

    const Engine* engine_ = nullptr;
    detail::Tape* tape_ = nullptr; ///< Null also in the replay of a run that had no screen.
    bool isReplaying_ = false;
    State state_;
    InputCodec codec_;
    std::set<Key> hiddenKeys_; ///< Those that are down, and were pressed for a password.
    std::set<Key> controlKeys_;
};
}
