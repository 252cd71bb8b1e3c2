#pragma once

#include <lantern/core/Console.h>
#include <lantern/core/Input.h>
#include <lantern/core/Rect.h>
#include <lantern/render/detail/Overlay.h>

#include <deque>
#include <map>
#include <set>

struct ImGuiContext;
struct ImFont;
struct ImTextureData;

namespace lantern
{
class Window;
}

namespace lantern::editor
{
/// One Dear ImGui context, which hears the engine's input events and draws into its overlay.
class EDITOR_API Gui
{
public:
    static constexpr ConsoleVariable<bool> LogsControls{
        "Editor.LogControls", false, "Log where the editor's controls are, for a script that clicks them"};

    /// Null off screen.
    explicit Gui(Window* window);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    /// The one whose frame is being made.
    [[nodiscard]] static Gui& GetCurrent();

    /// A frame takes at most one press or release, so that a slow one loses none and keeps their order.
    void Queue(const InputEvent& event) { queue_.push_back(event); }
    /// Whether input waits or a button is held.
    [[nodiscard]] bool IsBusy() const;
    void BeginFrame(float dt, glm::uvec2 size, float userScale);
    void EndFrame(bool logsControls);
    void Draw(Overlay& overlay);

    /// By its place on the keyboard, whatever the layout.
    [[nodiscard]] bool IsHeld(Key key) const { return held_.contains(key); }
    /// In this frame, also while the mouse is captured.
    [[nodiscard]] Vec2 GetMouseTravel() const { return mouseTravel_; }
    /// The same from the press of a control until it is let go.
    [[nodiscard]] std::uint64_t GetGesture() const { return gesture_; }
    [[nodiscard]] bool IsPopupOpen() const { return isPopupOpen_; }
    [[nodiscard]] std::optional<Rect> FindTextInput() const { return textInput_; }
    [[nodiscard]] ImFont* GetMonospace() const { return monospace_; }
    [[nodiscard]] std::string GetClipboard() const;
    void SetClipboard(const std::string& text);

    /// A square one.
    OverlayTextureId AddTexture(std::uint32_t side, std::vector<std::uint32_t> pixels);
    void RemoveTexture(OverlayTextureId id) { textureChanges_.push_back({OverlayTextureChange::Kind::Remove, id}); }

    /// Names a control of this frame, for tests and scripts.
    void NoteControl(std::string name, const Rect& area) { controls_[std::move(name)] = area; }
    [[nodiscard]] const std::map<std::string, Rect>& GetControls() const { return controls_; }

private:
    void FeedInput();
    void Feed(const InputEvent& event);
    void FollowTexture(ImTextureData& texture);

    Window* window_;
    ImGuiContext* context_;
    ImFont* monospace_ = nullptr;
    float scale_ = 0;
    std::deque<InputEvent> queue_;
    std::set<Key> held_;
    Vec2 mouseTravel_{0};
    std::uint64_t gesture_ = 1;
    bool isPopupOpen_ = false;
    std::optional<Rect> textInput_;
    std::string clipboard_;
    OverlayTextureId lastTexture_ = 0;
    std::vector<OverlayTextureChange> textureChanges_;
    std::map<std::string, Rect> controls_;
    std::string loggedControls_;
};
}
