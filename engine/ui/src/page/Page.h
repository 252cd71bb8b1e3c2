#pragma once

#include "src/page/Controls.h"

namespace lantern::ui
{
/// One widget's document as it shows now, with its focus, its pointer and what is being typed.
class Page
{
public:
    Page(Resources& resources, Widget& widget) : resources_(resources), widget_(widget) {}

    /// A failure changes nothing.
    [[nodiscard]] Result<> Load();
    void Reload(std::string_view path);
    void Update(const WidgetPlace& place, float dt);
    void Draw(Overlay& overlay) const { painting_.canvas.AppendTo(overlay, place_.area.min); }

    /// Whether it comes from a device of this page's player.
    [[nodiscard]] bool Hears(const InputEvent& event) const;
    /// True if a control takes it.
    bool HandleInput(const InputEvent& event, Modifiers modifiers);
    /// Something in front has it.
    void LosePointer() { pointer_.reset(); }

    void RequestFocus(const std::string& id) { requestedFocus_ = id; }
    [[nodiscard]] std::string GetFocusedId() const;
    [[nodiscard]] std::optional<Rect> FindArea(std::string_view id) const;
    [[nodiscard]] std::optional<Rect> FindTextInput() const;
    [[nodiscard]] const TextEditor* GetEditor() const { return editing_ ? &editing_->editor : nullptr; }
    [[nodiscard]] std::string Describe() const;
    [[nodiscard]] const std::string& GetShownText() const { return painting_.text; }

private:
    /// Does only as much as has changed: new elements, a new layout, a new painting.
    void Refresh();
    void FollowBindings();
    void LayOutAndPaint();
    void Report(const Error& error);
    [[nodiscard]] int FindElement(const ElementKey& key) const;
    [[nodiscard]] const PlacedElement* FindPlaced(int element) const;
    [[nodiscard]] ElementStates GetStates() const;
    [[nodiscard]] float GetScroll(int element) const;

    // In PageFocus.cpp.
    [[nodiscard]] bool CanFocus(int element) const;
    [[nodiscard]] std::vector<int> ListFocusable() const;
    void SettleFocus();
    void SetFocus(int element, bool isByPlayer);
    void CycleFocus(bool isForwards);
    void MoveFocus(Vec2 direction);
    void ScrollIntoView(int element);
    /// The nearest that can, from `element` outwards. False if none moves.
    bool ScrollAround(int element, float pixels);
    void ScrollTo(const PlacedElement& placed, float scroll);

    // In PageInput.cpp.
    [[nodiscard]] int FindElementUnderPointer() const;
    [[nodiscard]] int FindControlAround(int element) const;
    bool MovePointer(bool hasMoved);
    bool PressPointer(Modifiers modifiers);
    void ReleasePointer();
    bool HandleKey(const InputEvent& event, Modifiers modifiers);
    bool Navigate(Key key, bool isRepeat, Modifiers modifiers);
    void Activate(int element);
    /// False unless it is a slider or a choice.
    bool StepValue(int element, int direction);
    void CommitText();
    [[nodiscard]] Value ReadValueOf(int element) const;
    void SetValue(int element, const Value& value);
    void Run(int element, const std::optional<Expression>& action);

    Resources& resources_;
    Handle<Widget> widget_;
    std::unique_ptr<const Document> document_;
    std::unique_ptr<HtmlLayout> layout_;
    WidgetPlace place_;
    float scale_ = 1;

    std::vector<Value> samples_;
    std::vector<Value> newSamples_;
    std::vector<Element> elements_;
    ElementStates states_; ///< As laid out.
    Painting painting_;
    bool needsElements_ = true;
    bool needsLayout_ = true;
    bool needsPaint_ = true;
    bool hasReloadFailed_ = false;
    bool usesHover_ = false;
    std::string reported_;

    int hovered_ = NoElement;
    int pressed_ = NoElement;
    int focused_ = NoElement;
    int draggedScroller_ = NoElement;
    float dragOffset_ = 0;
    std::optional<Vec2> pointer_;
    std::string requestedFocus_;
    std::optional<Editing> editing_;
    std::map<ElementKey, float> scrolls_;
};
}
