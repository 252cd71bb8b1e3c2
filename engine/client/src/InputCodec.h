#pragma once

#include <lantern/core/Input.h>

#include <array>
#include <optional>
#include <string>

namespace lantern
{
/// Input events as a recording holds them: a byte says which words differ from the last event's, and those follow.
class InputCodec
{
public:
    [[nodiscard]] std::string Encode(const InputEvent& event);
    /// Nothing if it is damaged.
    [[nodiscard]] std::optional<InputEvent> Decode(std::string_view answer);

private:
    using Words = std::array<std::uint32_t, 8>;

    Words lastEvent_{};
};
}
