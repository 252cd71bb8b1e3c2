#include "Progress.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <cstdio>

namespace lantern
{
Progress::Progress(std::size_t total) : total_(total)
{
    if (width_ && total_ > 0)
        fmt::print(stderr, "{}", DrawBar({}));
}

void Progress::Advance(std::string_view name, std::string_view messages)
{
    const std::scoped_lock lock(mutex_);
    ++finished_;
    const bool isLast = finished_ == total_;
    if (width_)
        fmt::print(stderr, "\r\x1B[K{}{}{}", messages, DrawBar(isLast ? "" : name), isLast ? "\n" : "");
    else
        fmt::print(stderr, "[{}/{}] Cooking {}\n{}", finished_, total_, name, messages);
}

std::string Progress::DrawBar(std::string_view name) const
{
    const std::size_t cells = std::min(*width_ / 3, 30);
    const std::size_t filled = cells * finished_ / total_;
    const std::string line =
        Format("Cooking [{}{}] {}/{} {}", std::string(filled, '#'), std::string(cells - filled, '-'), finished_, total_,
               ToPlainLine(GetFileName(name), *width_));
    // A line that wraps cannot be drawn over.
    return Format("{:.{}}", line, *width_ - 1);
}
}
