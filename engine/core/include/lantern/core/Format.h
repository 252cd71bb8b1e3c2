#pragma once

#include <string>

#include <fmt/base.h>

namespace lantern
{
namespace detail
{
CORE_API std::string FormatArguments(fmt::string_view format, fmt::format_args arguments);
}

/// Formats as std::format does, at a fraction of its compile time.
template <class... Args>
[[nodiscard]] std::string Format(fmt::format_string<Args...> format, const Args&... arguments)
{
    return detail::FormatArguments(format, fmt::make_format_args(arguments...));
}
}
