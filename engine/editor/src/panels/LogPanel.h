#pragma once

#include "src/Session.h"
#include "src/panels/LogInbox.h"

struct ImGuiInputTextCallbackData;

namespace lantern::editor
{
/// The log since the editor started, and a line for console commands.
class LogPanel
{
public:
    LogPanel(Session& session, LogInbox& inbox) : session_(session), inbox_(inbox) {}
    /// Takes in what any thread has logged. True if there was any.
    bool Collect();
    void Draw();

    /// For the status bar: the last message, or a problem that came shortly before it.
    [[nodiscard]] const LogLine& GetStatus() const { return status_; }

private:
    void DrawCommandLine();
    void HelpTyping(ImGuiInputTextCallbackData& data);

    Session& session_;
    LogInbox& inbox_;
    std::deque<LogLine> lines_;
    std::optional<std::vector<const LogLine*>> shown_;
    LogLine status_;
    double statusTime_ = 0;
    std::string filter_;
    std::string command_;
    std::size_t stepsBack_ = 0;
    bool showsOnlyProblems_ = false;
};
}
