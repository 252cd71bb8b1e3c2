#include <lantern/core/Text.h>
#include <lantern/core/detail/ConsoleLine.h>

namespace lantern::detail
{
std::optional<Result<std::string>> ConsoleLine::Type(char byte)
{
    constexpr char ControlU = 0x15;
    constexpr char Delete = 0x7F;
    if (byte == '\n' || byte == '\r')
    {
        escape_.clear();
        stepsBack_ = 0;
        std::string line = std::exchange(text_, {});
        if (std::exchange(isTooLong_, false))
            return BadInput("the line is longer than the limit of {} bytes", MaxLength);
        return line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line;
    }
    if (byte == '\x1b' || !escape_.empty())
        ContinueEscape(byte);
    else if (byte == '\t' && text_.size() <= MaxLength)
        Complete();
    else if (byte == ControlU)
    {
        text_.clear();
        isTooLong_ = false;
    }
    else if (byte == Delete || byte == '\b')
    {
        while (!text_.empty() && (static_cast<unsigned char>(text_.back()) & 0xC0U) == 0x80)
            text_.pop_back();
        if (!text_.empty())
            text_.pop_back();
    }
    else if (text_.size() >= MaxLength)
        isTooLong_ = true;
    else if (static_cast<unsigned char>(byte) >= ' ')
        text_ += byte;
    return std::nullopt;
}

// A key such as Up arrives as Escape, '[' or 'O', perhaps some digits, and a letter.
void ConsoleLine::ContinueEscape(char byte)
{
    escape_ += byte;
    const bool isOpening = escape_.size() == 1 || (escape_.size() == 2 && (byte == '[' || byte == 'O'));
    if (isOpening || (escape_.size() > 2 && escape_.size() < 16 && byte < '@'))
        return;
    if (escape_.size() == 3 && byte == 'A' && stepsBack_ < console_.GetHistory().size())
        Recall(stepsBack_ + 1);
    if (escape_.size() == 3 && byte == 'B' && stepsBack_ > 0)
        Recall(stepsBack_ - 1);
    escape_.clear();
}

void ConsoleLine::Recall(std::size_t stepsBack)
{
    if (std::exchange(stepsBack_, stepsBack) == 0)
        draft_ = text_;
    const std::span<const std::string> history = console_.GetHistory();
    text_ = stepsBack == 0 ? draft_ : history[history.size() - stepsBack];
}

void ConsoleLine::Complete()
{
    const std::size_t start = std::min(text_.find_first_not_of(' ', text_.rfind(';') + 1), text_.size());
    const std::string typed = text_.substr(start);
    const std::vector<std::string> names = console_.Complete(typed);
    // After a name there is nothing to complete, and a script may well have a tab there.
    if (names.empty())
    {
        text_ += typed.contains(' ') ? " " : "";
        return;
    }
    std::string shared = names.front();
    for (const std::string& name : names)
        while (!EqualsIgnoringCase(shared, name.substr(0, shared.size())))
            shared.pop_back();
    text_.replace(start, typed.size(), names.size() == 1 ? shared + " " : shared);
    if (names.size() > 1)
        choices_ = names;
}
}
