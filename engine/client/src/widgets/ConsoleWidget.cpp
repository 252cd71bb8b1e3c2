#include "src/widgets/ConsoleWidget.h"

#include <lantern/core/Console.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr std::size_t KeptConsoleLines = 2000;
constexpr int ShownConsoleLines = 60;
constexpr std::size_t LongestConsoleLine = 1000;
constexpr int ConsolePage = 10;
}

ConsoleWidget::ConsoleWidget()
{
    document = "/Engine/UI/Console.html";
    layer = 10'001;
    isMenu = true;
    isVisible = false;
    scalesWithWindow = false;
}

void ConsoleWidget::OnOpened()
{
    listener_.emplace([this](LogLevel level, std::string_view message) { Hear(level, message); });
}

void ConsoleWidget::Hear(LogLevel level, std::string_view message)
{
    if (level == LogLevel::Debug)
        return;
    const std::scoped_lock lock(mutex_);
    for (const std::string_view line : Split(message, '\n'))
    {
        log_.push_back(
            {std::string(line.substr(0, LongestConsoleLine)), level == LogLevel::Warning, level == LogLevel::Error});
        if (log_.size() > KeptConsoleLines)
            log_.pop_front();
        // What someone has scrolled back to stays in its place.
        if (scrolledBack_ > 0)
            scrolledBack_ = std::min(scrolledBack_ + 1, static_cast<int>(log_.size()) - 1);
    }
    hasChanged_ = true;
}

void ConsoleWidget::Update(float /*dt*/)
{
    const std::scoped_lock lock(mutex_);
    if (!isVisible || !std::exchange(hasChanged_, false))
        return;
    const auto end = log_.end() - scrolledBack_;
    lines.assign(end - std::min<std::ptrdiff_t>(end - log_.begin(), ShownConsoleLines), end);
}

bool ConsoleWidget::OnInput(const InputEvent& event)
{
    using enum InputEvent::Type;
    if (event.type == KeyDown && event.key == Key::Grave)
    {
        isVisible = !isVisible;
        return true;
    }
    if (isVisible && event.type == MouseWheel)
        Scroll(static_cast<int>(std::clamp(event.delta.y, -100.0F, 100.0F) * 3));
    if (!isVisible || (event.type != KeyDown && event.type != KeyRepeat))
        return false;
    switch (event.key)
    {
    case Key::Tab: Complete(); return true;
    case Key::UpArrow: Recall(1); return true;
    case Key::DownArrow: Recall(-1); return true;
    case Key::PageUp: Scroll(ConsolePage); return true;
    case Key::PageDown: Scroll(-ConsolePage); return true;
    default: completions.clear(); return false;
    }
}

void ConsoleWidget::Submit()
{
    const std::string line(Trim(std::exchange(command, {})));
    recalled_ = 0;
    Scroll(-static_cast<int>(KeptConsoleLines));
    if (line.empty())
        return;
    auto& console = GetServices().Get<Console>();
    console.Remember(line);
    // Not into the log's file, since a URL may hold a password.
    Hear(LogLevel::Info, "> " + line);
    if (const Result<std::string> output = console.Execute(line); !output)
        LogError("{}", output.error().message);
    else if (!output->empty())
        LogInfo("{}", Trim(*output));
}

void ConsoleWidget::Complete()
{
    constexpr std::size_t MostListed = 24;
    std::vector<std::string> names = GetServices().Get<Console>().Complete(command);
    completions.clear();
    if (names.size() == 1)
        command = names.front() + " ";
    if (names.size() <= 1)
        return;
    // They are sorted, so what the first shares with the last is what all share.
    const std::string first = ToLower(names.front());
    const std::string last = ToLower(names.back());
    command = names.front().substr(0, std::ranges::mismatch(first, last).in1 - first.begin());
    if (names.size() > MostListed)
    {
        names.resize(MostListed);
        names.emplace_back("…");
    }
    completions = Join(names, "  ");
}

void ConsoleWidget::Recall(int steps)
{
    const std::span history = GetServices().Get<Console>().GetHistory();
    recalled_ = std::clamp(recalled_ + steps, 0, static_cast<int>(history.size()));
    command = recalled_ == 0 ? "" : history[history.size() - recalled_];
}

void ConsoleWidget::Scroll(int count)
{
    const std::scoped_lock lock(mutex_);
    scrolledBack_ = std::clamp(scrolledBack_ + count, 0, std::max(static_cast<int>(log_.size()) - 1, 0));
    hasChanged_ = true;
}
}
