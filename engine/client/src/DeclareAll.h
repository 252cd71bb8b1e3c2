#pragma once

#include <lantern/core/Console.h>

namespace lantern
{
/// Stops at the first that fails.
template <class... Variables>
[[nodiscard]] Result<> DeclareAll(Console& console, const Variables&... each)
{
    Result<> result;
    static_cast<void>(((result = console.Declare(each)) && ...));
    return result;
}
}
