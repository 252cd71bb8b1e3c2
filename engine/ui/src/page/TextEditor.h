#pragma once

#include "src/KeyState.h"

#include <string>

namespace lantern
{
class UiHost;
}

namespace lantern::ui
{
/// One line of text with a caret and a selection.
class TextEditor
{
public:
    TextEditor() = default;
    TextEditor(std::string_view text, std::size_t maxLength, bool isSecret);

    /// In place of the selection, less whatever does not belong in one line or does not fit.
    void Insert(std::u32string_view text);
    /// False for a key that is not for editing.
    bool HandleKey(const InputEvent& event, Modifiers modifiers, UiHost& host);
    void MoveCaret(std::size_t place, bool selects);

    [[nodiscard]] std::string GetText() const;
    [[nodiscard]] std::string GetTextBeforeCaret() const;
    [[nodiscard]] bool IsSecret() const { return isSecret_; }
    /// With dots for a secret.
    [[nodiscard]] std::string GetShownText() const;
    [[nodiscard]] std::size_t GetLength() const { return text_.size(); }
    [[nodiscard]] std::size_t GetCaret() const { return caret_; }
    [[nodiscard]] std::size_t GetAnchor() const { return anchor_; }

private:
    [[nodiscard]] std::size_t Step(bool isForwards, bool isByWord) const;
    bool HandleShortcut(char32_t letter, UiHost& host);

    std::u32string text_;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0; ///< The selection's other end.
    std::size_t maxLength_ = 0;
    bool isSecret_ = false;
};
}
