#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lantern
{
/// These fold ASCII letters only.
[[nodiscard]] CORE_API bool EqualsIgnoringCase(std::string_view first, std::string_view second);
[[nodiscard]] CORE_API std::string ToLower(std::string_view text);

[[nodiscard]] CORE_API std::string_view Trim(std::string_view text);
/// Keeps empty parts. The views point into `text`.
[[nodiscard]] CORE_API std::vector<std::string_view> Split(std::string_view text, char separator);
[[nodiscard]] CORE_API std::string Join(std::span<const std::string> parts, std::string_view separator);

/// Each takes the whole text or nothing, and ignores the locale. A number must be finite.
[[nodiscard]] CORE_API std::optional<std::int64_t> ParseInteger(std::string_view text);
[[nodiscard]] CORE_API std::optional<double> ParseNumber(std::string_view text);
/// true, false, 1, 0, yes, no, on or off.
[[nodiscard]] CORE_API std::optional<bool> ParseBool(std::string_view text);

/// "; did you mean 'X'?" for the known word nearest to a misspelt one, or nothing if none is near.
[[nodiscard]] CORE_API std::string Suggest(std::string_view unknown, std::span<const std::string_view> known);

/// For what another player wrote: one line of valid UTF-8, of at most `maxCharacters`, with nothing that could steer a
/// terminal or reorder the text around it.
[[nodiscard]] CORE_API std::string ToPlainLine(std::string_view text, std::size_t maxCharacters);

/// Turns a text file's bytes (UTF-8 or UTF-16, with or without a byte-order mark, any line ending) into UTF-8
/// with plain newlines. `file` is for the error.
[[nodiscard]] CORE_API Result<std::string> DecodeText(std::string_view bytes, std::string_view file);
}
