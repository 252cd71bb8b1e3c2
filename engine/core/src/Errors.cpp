#include <lantern/core/Check.h>
#include <lantern/core/Log.h>
#include <lantern/core/Result.h>
#include <lantern/core/detail/Diagnostics.h>

#include <cstdlib>

namespace lantern
{
std::string detail::FormatArguments(fmt::string_view format, fmt::format_args arguments)
{
    std::string text;
    fmt::vformat_to(std::back_inserter(text), format, arguments);
    return text;
}

std::unexpected<Error> InContext(std::string_view context, const Error& error)
{
    return std::unexpected(Error{error.kind, Format("{}: {}", context, error.message)});
}

void detail::FailCheck(const char* file, int line, fmt::string_view format, fmt::format_args arguments)
{
    if (innermostActivity && innermostActivity->isForgiving)
        throw ForgivingActivity::FailedCheck{FormatArguments(format, arguments)};
    LogError("{} ({}:{})", FormatArguments(format, arguments), file, line);
    std::abort();
}
}
