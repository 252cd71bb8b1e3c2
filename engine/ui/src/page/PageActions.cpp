#include "src/page/Page.h"

#include <algorithm>

// Whatever here runs the game's code may close the widget.
namespace lantern::ui
{
Value Page::ReadValueOf(int element) const
{
    const Element& control = elements_[element];
    return widget_ ? Scope(*widget_.Get(), control.key.places).Evaluate(*control.GetNode().value) : Value();
}

void Page::Run(int element, const std::optional<Expression>& action)
{
    if (action && widget_)
        Scope(*widget_.Get(), elements_[element].key.places).Evaluate(*action);
}

void Page::SetValue(int element, const Value& value)
{
    if (!widget_)
        return;
    const Node& node = elements_[element].GetNode();
    const Value before = ReadValueOf(element);
    Scope(*widget_.Get(), elements_[element].key.places).Assign(*node.value, value);
    if (ReadValueOf(element) == before)
        return;
    if (node.control != Control::TextField)
        resources_.onFeedback.Broadcast(WidgetFeedback::Changed);
    Run(element, node.onChange);
}

void Page::CommitText()
{
    editing_->secondsIdle = 0;
    needsPaint_ = true;
    SetValue(focused_, editing_->editor.GetText());
    // A setter may have had other ideas.
    if (const std::string text = ToText(ReadValueOf(focused_)); text != editing_->editor.GetText())
        editing_ = {MakeEditor(elements_[focused_], text)};
}

bool Page::StepValue(int element, int direction)
{
    constexpr double PressesAcross = 20;
    const Control control = element == NoElement ? Control::None : elements_[element].GetNode().control;
    if (control == Control::Slider)
    {
        const Range range(elements_[element]);
        const double stride = std::max(range.step, (range.max - range.min) / PressesAcross);
        SetValue(element, range.Snap(ToNumber(ReadValueOf(element)) + direction * stride));
    }
    else if (control == Control::Choice && !elements_[element].options.empty())
    {
        const std::vector<Element::Option>& options = elements_[element].options;
        const std::optional<std::size_t> present = FindOption(elements_[element], ReadValueOf(element));
        const std::string& next = options[present ? (*present + options.size() + direction) % options.size() : 0].value;
        const bool isBool = elements_[element].GetNode().value->type->kind == Type::Kind::Bool;
        SetValue(element, isBool ? Value(next == "true") : Value(next));
    }
    return control == Control::Slider || control == Control::Choice;
}

void Page::Activate(int element)
{
    const Node& node = elements_[element].GetNode();
    switch (node.control)
    {
    case Control::Button: resources_.onFeedback.Broadcast(WidgetFeedback::Clicked); return Run(element, node.onClick);
    case Control::CheckBox: return SetValue(element, !IsTrue(ReadValueOf(element)));
    case Control::Choice: StepValue(element, 1); return;
    case Control::TextField:
        if (!node.onSubmit)
            return widget_->isMenu ? CycleFocus(true) : SetFocus(NoElement, false);
        Run(element, node.onSubmit);
        if (editing_ && element == focused_)
            editing_ = {MakeEditor(elements_[element], ToText(ReadValueOf(element)))};
        return;
    default: return;
    }
}
}
