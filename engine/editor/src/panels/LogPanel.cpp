#include "src/panels/LogPanel.h"

#include "src/gui/Widgets.h"

#include <lantern/core/Text.h>

namespace lantern::editor
{
bool LogPanel::Collect()
{
    constexpr double SecondsToRead = 5;
    const std::deque<LogLine> arrived = inbox_.Take();
    for (const LogLine& message : arrived)
    {
        if (message.level >= status_.level || session_.GetSeconds() > statusTime_ + SecondsToRead)
        {
            status_ = {message.level, message.text.substr(0, message.text.find('\n'))};
            statusTime_ = session_.GetSeconds();
        }
        for (const std::string_view line : Split(message.text, '\n'))
            lines_.push_back({message.level, std::string(line)});
        while (lines_.size() > LogInbox::MaxLines)
            lines_.pop_front();
        shown_.reset();
    }
    return !arrived.empty();
}

void LogPanel::Draw()
{
    ImGui::SetNextItemWidth(Scaled(220));
    bool hasChanged = SearchBox("Log", filter_);
    ImGui::SameLine();
    hasChanged |= ImGui::Checkbox("Only warnings and errors", &showsOnlyProblems_);
    ImGui::SameLine();
    if (Button("Clear"))
    {
        lines_.clear();
        status_ = {};
        hasChanged = true;
    }
    if (hasChanged || !shown_)
    {
        shown_.emplace();
        for (const LogLine& line : lines_)
            if ((!showsOnlyProblems_ || line.level >= LogLevel::Warning) && MatchesSearch(line.text, filter_))
                shown_->push_back(&line);
    }
    ImGui::SameLine();
    if (Button("Copy"))
        session_.gui.SetClipboard(
            Join(std::vector<std::string>(std::from_range, *shown_ | std::views::transform(&LogLine::text)), "\n"));

    ImGui::BeginChild("Lines", {0, -ImGui::GetFrameHeightWithSpacing()}, 0, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PushFont(session_.gui.GetMonospace(), theme::FontSize * 0.8F);
    ForEachVisibleRow(shown_->size(), [this](std::size_t index) {
        const LogLine& line = *(*shown_)[index];
        ShowText(line.text, line.level == LogLevel::Error     ? theme::Error
                            : line.level == LogLevel::Warning ? theme::Warning
                                                              : theme::Text);
    });
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY())
        ImGui::SetScrollHereY(1);
    ImGui::PopFont();
    ImGui::EndChild();
    DrawCommandLine();
}

void LogPanel::DrawCommandLine()
{
    constexpr ImGuiInputTextFlags Flags = ImGuiInputTextFlags_EnterReturnsTrue |
                                          ImGuiInputTextFlags_CallbackCompletion | ImGuiInputTextFlags_CallbackHistory;
    const auto help = [](ImGuiInputTextCallbackData* data) {
        static_cast<LogPanel*>(data->UserData)->HelpTyping(*data);
        return 0;
    };
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool isEntered = ImGui::InputTextWithHint("##Command", "A console command; try help. Tab completes",
                                                    &command_, Flags, help, this);
    NameControl("Console");
    if (!isEntered)
        return;
    ImGui::SetKeyboardFocusHere(-1);
    stepsBack_ = 0;
    session_.Later([&console = session_.engine.GetConsole(), command = std::exchange(command_, {})]() -> Result<> {
        console.Remember(command);
        LogInfo("> {}", command);
        if (const std::string output = LN_TRY(console.Execute(command)); !output.empty())
            LogInfo("{}", output);
        return {};
    });
}

void LogPanel::HelpTyping(ImGuiInputTextCallbackData& data)
{
    const Console& console = session_.engine.GetConsole();
    std::string text(data.Buf, data.BufTextLen);
    if (data.EventFlag == ImGuiInputTextFlags_CallbackHistory)
    {
        const std::span<const std::string> history = console.GetHistory();
        stepsBack_ =
            std::min(data.EventKey == ImGuiKey_UpArrow ? stepsBack_ + 1 : std::max<std::size_t>(stepsBack_, 1) - 1,
                     history.size());
        text = stepsBack_ == 0 ? "" : history[history.size() - stepsBack_];
    }
    else if (const std::vector<std::string> names = console.Complete(text); !names.empty())
    {
        text.assign(names.front().begin(), std::ranges::mismatch(names.front(), names.back()).in1);
        if (names.size() > 1)
            LogInfo("{}", Join(names, "  "));
    }
    data.DeleteChars(0, data.BufTextLen);
    data.InsertChars(0, text.c_str());
}
}
