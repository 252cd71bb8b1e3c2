#pragma once

#include <lantern/core/Format.h>

#include <expected>
#include <string>

namespace lantern
{
/// Its value is the exit status of a process that ends because of it.
enum class ErrorKind
{
    Failure = 1,
    BadInput = 2,
};

struct Error
{
    ErrorKind kind = ErrorKind::Failure;
    std::string message; ///< Starts with "file:line: " where a file is the cause.
};

/// A value or the reason that there is none. Whatever reads a file, a packet or a command line returns one.
template <class T = void>
using Result = std::expected<T, Error>;

// Errors are cold, so that the compiler keeps the code that leads to them small.

/// The user's input is wrong, and trying again will not help.
template <class... Args>
[[nodiscard, gnu::cold, gnu::noinline]] std::unexpected<Error> BadInput(fmt::format_string<Args...> format,
                                                                        const Args&... arguments)
{
    return std::unexpected(Error{ErrorKind::BadInput, Format<Args...>(format, arguments...)});
}

/// Something went wrong while running.
template <class... Args>
[[nodiscard, gnu::cold, gnu::noinline]] std::unexpected<Error> Failure(fmt::format_string<Args...> format,
                                                                       const Args&... arguments)
{
    return std::unexpected(Error{ErrorKind::Failure, Format<Args...>(format, arguments...)});
}

/// The same error, with "context: " before its message.
[[nodiscard, gnu::cold]] CORE_API std::unexpected<Error> InContext(std::string_view context, const Error& error);
}

/// Yields a Result's value, or returns its error from the calling function.
#define LN_TRY(...) LN_DETAIL_TRY(LN_DETAIL_TRY_NAME(__COUNTER__), __VA_ARGS__)
#define LN_DETAIL_TRY_NAME(counter) LN_DETAIL_TRY_JOIN(counter)
#define LN_DETAIL_TRY_JOIN(counter) lnTried##counter
// NOLINTBEGIN(bugprone-macro-parentheses): the name is being declared
#define LN_DETAIL_TRY(name, ...)                                                                                       \
    ({                                                                                                                 \
        auto name = (__VA_ARGS__);                                                                                     \
        if (!name) [[unlikely]]                                                                                        \
            return std::unexpected(std::move(name).error());                                                           \
        *std::move(name);                                                                                              \
    })
// NOLINTEND(bugprone-macro-parentheses)
