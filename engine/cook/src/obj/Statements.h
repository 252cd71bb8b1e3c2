#pragma once

#include <lantern/core/FunctionRef.h>
#include <lantern/core/Result.h>

#include <span>
#include <string>
#include <string_view>

namespace lantern::obj
{
/// One line of an .obj or .mtl file, without its comment.
struct Statement
{
    /// The words from `first` on, with the spaces between them, since a name may hold some.
    [[nodiscard]] std::string_view GetTextFrom(std::size_t first) const;
    /// Appends `count` words to `text` as plain numbers. Bad input if there are fewer, or one is no number.
    [[nodiscard]] Result<> AppendNumbers(std::string& text, std::size_t first, std::size_t count) const;

    template <class... Args>
    [[nodiscard]] std::unexpected<Error> Refuse(fmt::format_string<Args...> format, const Args&... arguments) const
    {
        return BadInput("{}:{}: {}", file, line, Format<Args...>(format, arguments...));
    }

    std::string_view file;
    std::size_t line = 0;
    std::string keyword; ///< In lower case.
    std::span<const std::string_view> words;
};

/// Takes what DecodeText does, and also Latin-1, which older exporters write. Stops at the first error.
Result<> ForEachStatement(std::string_view bytes, std::string_view file, FunctionRef<Result<>(const Statement&)> visit);
}
