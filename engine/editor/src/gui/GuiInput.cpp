// The engine's input events, as ImGui wants them.
#include "src/gui/Gui.h"

#include <imgui.h>

namespace lantern::editor
{
namespace
{
// A shortcut goes by the letter that a key bears, and not by its place.
ImGuiKey ToGuiKey(const InputEvent& event)
{
    const auto within = [&](Key first, Key last, ImGuiKey start) {
        return event.key >= first && event.key <= last
                   ? start + std::to_underlying(event.key) - std::to_underlying(first)
                   : 0;
    };
    if (event.character >= 'a' && event.character <= 'z')
        return static_cast<ImGuiKey>(ImGuiKey_A + static_cast<int>(event.character - 'a'));
    const bool bearsPunctuation = event.character > ' ' && event.character < 127;
    if (const int key = (bearsPunctuation ? 0 : within(Key::A, Key::Z, ImGuiKey_A)) +
                        within(Key::F1, Key::F12, ImGuiKey_F1) + within(Key::Digit1, Key::Digit9, ImGuiKey_1))
        return static_cast<ImGuiKey>(key);
    constexpr std::pair<Key, ImGuiKey> Others[] = {{Key::Digit0, ImGuiKey_0},
                                                   {Key::Enter, ImGuiKey_Enter},
                                                   {Key::NumpadEnter, ImGuiKey_KeypadEnter},
                                                   {Key::Escape, ImGuiKey_Escape},
                                                   {Key::Backspace, ImGuiKey_Backspace},
                                                   {Key::Tab, ImGuiKey_Tab},
                                                   {Key::Space, ImGuiKey_Space},
                                                   {Key::Minus, ImGuiKey_Minus},
                                                   {Key::Equals, ImGuiKey_Equal},
                                                   {Key::Insert, ImGuiKey_Insert},
                                                   {Key::Delete, ImGuiKey_Delete},
                                                   {Key::Home, ImGuiKey_Home},
                                                   {Key::End, ImGuiKey_End},
                                                   {Key::PageUp, ImGuiKey_PageUp},
                                                   {Key::PageDown, ImGuiKey_PageDown},
                                                   {Key::LeftArrow, ImGuiKey_LeftArrow},
                                                   {Key::RightArrow, ImGuiKey_RightArrow},
                                                   {Key::UpArrow, ImGuiKey_UpArrow},
                                                   {Key::DownArrow, ImGuiKey_DownArrow}};
    const auto* other = std::ranges::find(Others, event.key, &std::pair<Key, ImGuiKey>::first);
    return other == std::end(Others) ? ImGuiKey_None : other->second;
}

bool IsMouseButton(Key key)
{
    return key >= Key::MouseLeft && key <= Key::MouseRight;
}
}

bool Gui::IsBusy() const
{
    return !queue_.empty() || !held_.empty();
}

void Gui::FeedInput()
{
    using enum InputEvent::Type;
    mouseTravel_ = Vec2(0);
    for (bool hasFed = false; !queue_.empty(); hasFed = true)
    {
        const InputEvent event = queue_.front();
        const bool isSwitch = event.type == KeyDown || event.type == KeyUp;
        // A control must have seen the pointer and the text that came before.
        if (isSwitch && hasFed)
            return;
        queue_.pop_front();
        Feed(event);
        if (isSwitch)
            return;
    }
}

void Gui::Feed(const InputEvent& event)
{
    using enum InputEvent::Type;
    ImGuiIO& io = ImGui::GetIO();
    if (event.IsFromGamepad())
        return;
    if (event.type == MouseMove || IsMouseButton(event.key))
        io.AddMousePosEvent(event.position.x, event.position.y);
    mouseTravel_ += event.type == MouseMove ? event.delta : Vec2(0);
    if (event.type == MouseWheel)
        io.AddMouseWheelEvent(-event.delta.x, event.delta.y);
    if (event.type == Text)
        io.AddInputCharacter(event.character);
    if (event.type == FocusLost)
    {
        held_.clear();
        io.ClearInputKeys();
        for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle})
            io.AddMouseButtonEvent(button, false);
    }
    if (event.type != KeyDown && event.type != KeyUp)
        return;

    const bool isDown = event.type == KeyDown;
    if (isDown)
        held_.insert(event.key);
    else
        held_.erase(event.key);
    io.AddKeyEvent(ImGuiMod_Ctrl, IsHeld(Key::LeftControl) || IsHeld(Key::RightControl));
    io.AddKeyEvent(ImGuiMod_Shift, IsHeld(Key::LeftShift) || IsHeld(Key::RightShift));
    io.AddKeyEvent(ImGuiMod_Alt, IsHeld(Key::LeftAlt));
    if (IsMouseButton(event.key))
        io.AddMouseButtonEvent(event.key == Key::MouseLeft    ? ImGuiMouseButton_Left
                               : event.key == Key::MouseRight ? ImGuiMouseButton_Right
                                                              : ImGuiMouseButton_Middle,
                               isDown);
    else if (const ImGuiKey key = ToGuiKey(event); key != ImGuiKey_None)
        io.AddKeyEvent(key, isDown);
}
}
