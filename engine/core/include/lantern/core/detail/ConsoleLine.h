#pragma once

#include <lantern/core/Console.h>

#include <optional>
#include <utility>

namespace lantern::detail
{
/// Turns the bytes of a pipe or a terminal into console lines, with Backspace, Ctrl+U, Tab, and Up and Down.
class CORE_API ConsoleLine
{
public:
    static constexpr std::size_t MaxLength = 4096;

    explicit ConsoleLine(const Console& console) : console_(console) {}

    /// Gives the line when `byte` ends one. A line that was too long is bad input.
    [[nodiscard]] std::optional<Result<std::string>> Type(char byte);

    [[nodiscard]] const std::string& GetText() const { return text_; }
    /// The names that the last Tab could not choose between.
    [[nodiscard]] std::vector<std::string> TakeChoices() { return std::exchange(choices_, {}); }

private:
    void ContinueEscape(char byte);
    void Recall(std::size_t stepsBack);
    void Complete();

    const Console& console_;
    std::string text_;
    std::string draft_; ///< What was being typed before history was recalled.
    std::string escape_;
    std::vector<std::string> choices_;
    std::size_t stepsBack_ = 0;
    bool isTooLong_ = false;
};
}
