#pragma once

#include <lantern/core/Format.h>

namespace lantern::detail
{
[[noreturn]] CORE_API void FailCheck(const char* file, int line, fmt::string_view format, fmt::format_args arguments);

template <class... Args>
[[noreturn, gnu::cold, gnu::noinline]] void Fail(const char* file, int line, fmt::format_string<Args...> format,
                                                 const Args&... arguments)
{
    FailCheck(file, line, format, fmt::make_format_args(arguments...));
}
}

/// Ends the process with a crash report. For a programmer's mistakes only; the message says how to mend it.
#define LN_FATAL(...) ::lantern::detail::Fail(__FILE__, __LINE__, __VA_ARGS__)

/// LN_FATAL unless the condition holds, in every configuration.
#define LN_VERIFY(condition, ...) (__builtin_expect(static_cast<bool>(condition), 1) ? void() : LN_FATAL(__VA_ARGS__))

/// LN_VERIFY outside Shipping, where the condition is not evaluated.
#define LN_CHECK(condition, ...) LN_VERIFY(!LN_CHECKS || (condition), __VA_ARGS__)
