#include "src/page/TextEditor.h"

#include "src/text/Font.h"
#include "src/text/Utf8.h"

#include <lantern/ui/detail/UiHost.h>

namespace lantern::ui
{
TextEditor::TextEditor(std::string_view text, std::size_t maxLength, bool isSecret)
    : text_(DecodeUtf8(text)), caret_(text_.size()), anchor_(caret_), maxLength_(maxLength), isSecret_(isSecret)
{
}

std::string TextEditor::GetText() const
{
    return EncodeUtf8(text_);
}

std::string TextEditor::GetTextBeforeCaret() const
{
    return EncodeUtf8(text_.substr(0, std::min(caret_, anchor_)));
}

std::string TextEditor::GetShownText() const
{
    return EncodeUtf8(isSecret_ ? std::u32string(text_.size(), U'•') : text_);
}

void TextEditor::Insert(std::u32string_view text)
{
    const std::size_t start = std::min(caret_, anchor_);
    text_.erase(start, std::max(caret_, anchor_) - start);
    std::u32string added;
    for (const char32_t character : text)
    {
        if (text_.size() + added.size() >= maxLength_)
            break;
        if (character == '\n' || character == '\t')
            added += ' ';
        else if (character >= ' ' && (character < 0x7F || character >= 0xA0))
            added += character;
    }
    text_.insert(start, added);
    caret_ = anchor_ = start + added.size();
}

void TextEditor::MoveCaret(std::size_t place, bool selects)
{
    caret_ = std::min(place, text_.size());
    while (caret_ > 0 && caret_ < text_.size() && JoinsCharacterBefore(text_[caret_]))
        ++caret_;
    if (!selects)
        anchor_ = caret_;
}

std::size_t TextEditor::Step(bool isForwards, bool isByWord) const
{
    const auto isStop = [&](std::size_t at) {
        return isByWord ? !isSecret_ && text_[at - 1] == ' ' && text_[at] != ' ' : !JoinsCharacterBefore(text_[at]);
    };
    std::size_t at = caret_;
    if (at == (isForwards ? text_.size() : 0))
        return at;
    do
        at = isForwards ? at + 1 : at - 1;
    while (at > 0 && at < text_.size() && !isStop(at));
    return at;
}

bool TextEditor::HandleShortcut(char32_t letter, UiHost& host)
{
    const std::size_t start = std::min(caret_, anchor_);
    if (letter == 'a')
    {
        anchor_ = 0;
        caret_ = text_.size();
    }
    else if (letter == 'v')
    {
        const std::string pasted = host.GetClipboard().substr(0, 4 * maxLength_ + 4);
        Insert(DecodeUtf8(pasted.substr(0, pasted.find_last_not_of("\r\n") + 1)));
    }
    else if (letter != 'c' && letter != 'x')
        return false;
    else if (!isSecret_ && caret_ != anchor_)
    {
        host.SetClipboard(EncodeUtf8(text_.substr(start, std::max(caret_, anchor_) - start)));
        if (letter == 'x')
            Insert({});
    }
    return true;
}

bool TextEditor::HandleKey(const InputEvent& event, Modifiers modifiers, UiHost& host)
{
    const bool isForwards = event.key == Key::RightArrow || event.key == Key::Delete || event.key == Key::End;
    switch (event.key)
    {
    case Key::LeftArrow:
    case Key::RightArrow:
        if (caret_ != anchor_ && !modifiers.isShifted)
            MoveCaret(isForwards ? std::max(caret_, anchor_) : std::min(caret_, anchor_), false);
        else
            MoveCaret(Step(isForwards, modifiers.isControlled), modifiers.isShifted);
        return true;
    case Key::Home:
    case Key::End: MoveCaret(isForwards ? text_.size() : 0, modifiers.isShifted); return true;
    case Key::Backspace:
    case Key::Delete:
        if (caret_ == anchor_)
            caret_ = Step(isForwards, modifiers.isControlled);
        Insert({});
        return true;
    default: break;
    }
    // A shortcut follows the key's letter, and its place where the layout is not Latin.
    const bool isLatin = event.character >= 'a' && event.character <= 'z';
    const char32_t byPlace = event.key >= Key::A && event.key <= Key::Z
                                 ? 'a' + std::to_underlying(event.key) - std::to_underlying(Key::A)
                                 : 0;
    return modifiers.isControlled && HandleShortcut(isLatin ? event.character : byPlace, host);
}
}
