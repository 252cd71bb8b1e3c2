#pragma once

#include "src/Session.h"

#include <mutex>

struct ImGuiInputTextCallbackData;

namespace lantern::editor
{
/// The log since the editor started, and a line for console commands.
class LogPanel
{
public:
    struct Line
    {
        LogLevel level = LogLevel::Info;
        std::string text;
    };

    explicit LogPanel(Session& session);
    /// Takes in what any thread has logged. True if there was any.
    bool Collect();
    void Draw();

    /// For the status bar: the last message, or a problem that came shortly before it.
    [[nodiscard]] const Line& GetStatus() const { return status_; }

private:
    static constexpr std::size_t MaxLines = 10'000;

    void DrawCommandLine();
    void HelpTyping(ImGuiInputTextCallbackData& data);

    Session& session_;
    std::mutex mutex_;
    std::deque<Line> arriving_;
    LogListener listener_;
    std::deque<Line> lines_;
    std::optional<std::vector<const Line*>> shown_;
    Line status_;
    double statusTime_ = 0;
    std::string filter_;
    std::string command_;
    std::size_t stepsBack_ = 0;
    bool showsOnlyProblems_ = false;
};
}
