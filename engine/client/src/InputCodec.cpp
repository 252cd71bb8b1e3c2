#include "src/InputCodec.h"

#include <lantern/core/detail/Tape.h>

#include <bit>
#include <cmath>

namespace lantern
{
std::string InputCodec::Encode(const InputEvent& event)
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
    return answer;
}

std::optional<InputEvent> InputCodec::Decode(std::string_view answer)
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
}
