#pragma once

#include <lantern/core/Check.h>
#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Math.h>

#include <gmock/gmock.h>

namespace lantern::test
{
/// The value of a Result that the test cannot go on without.
template <class T>
T Must(Result<T> result)
{
    LN_VERIFY(result, "{}", result.error().message);
    return *std::move(result);
}

/// The message of a bad input, or else a text that no expected message is part of.
template <class T>
std::string Refusal(const Result<T>& result)
{
    if (result)
        return "(accepted)";
    return result.error().kind == ErrorKind::BadInput ? result.error().message : "(failed, but not as bad input)";
}

/// Collects the warnings and errors that are logged while it exists.
struct Complaints
{
    std::string text;
    LogListener listener{[this](LogLevel level, std::string_view line) {
        if (level >= LogLevel::Warning)
            text.append(line).append("\n");
    }};
};

/// A temporary folder to write files into.
struct Scratch : TemporaryFolder
{
    std::string Write(std::string_view relative, std::string_view bytes) const
    {
        Must(WriteFile(*this / relative, bytes));
        return *this / relative;
    }
    [[nodiscard]] std::string Read(std::string_view relative) const
    {
        return Must(ReadFile(*this / relative, SIZE_MAX));
    }
};

MATCHER_P(IsAt, expected, "")
{
    *result_listener << Format("({}, {}, {})", arg.x, arg.y, arg.z);
    return glm::distance(arg, expected) < 1e-3F;
}
}
