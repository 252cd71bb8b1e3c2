#include "src/document/Elements.h"

#include "src/text/Utf8.h"

#include <lantern/assets/detail/DocumentLinks.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::ui
{
namespace
{
constexpr std::size_t MaxElements = 10'000;
constexpr std::size_t MaxShownText = std::size_t{256} << 10U;
// Lists in lists multiply, also where ui-if hides every item.
constexpr std::size_t MaxVisits = 20 * MaxElements;

/// Once for each time that the node shows.
void ForEachShowing(const Node& node, Scope& scope, std::size_t& visits, FunctionRef<void()> visit)
{
    const auto visitIfShown = [&] {
        if (++visits <= MaxVisits && (!node.condition || IsTrue(scope.Evaluate(*node.condition))))
            visit();
    };
    node.loop ? scope.Repeat(*node.loop, visitIfShown) : visitIfShown();
}

void SampleNode(const Node& node, Scope& scope, std::size_t& visits, std::vector<Value>& samples)
{
    if (!node.hasBindings)
        return;
    const auto sampleText = [&](const TextTemplate& text) {
        for (const TextTemplate::Part& part : text.parts)
            if (part.value)
                samples.push_back(scope.Evaluate(*part.value));
    };
    ForEachShowing(node, scope, visits, [&] {
        samples.emplace_back(static_cast<double>(visits));
        sampleText(node.text);
        for (const auto& [name, text] : node.attributes)
            sampleText(text);
        for (const auto& [name, condition] : node.classes)
            samples.emplace_back(IsTrue(scope.Evaluate(condition)));
        for (const std::optional<Expression>* each : {&node.disabled, &node.value})
            if (*each)
                samples.push_back(scope.Evaluate(**each));
        for (const Node& child : node.children)
            SampleNode(child, scope, visits, samples);
    });
    samples.emplace_back();
}

/// In a style, bound text may be a value, and never the end of one.
std::string ToStyleValue(const Value& value)
{
    std::string text = ToText(value);
    if (!std::holds_alternative<Color>(value))
        std::erase_if(text, [](unsigned char each) {
            return each < ' ' || std::string_view(";:{}()[]!*\\\"'").contains(static_cast<char>(each));
        });
    return text;
}

class ElementMaker
{
public:
    ElementMaker(const Document& document, Object& self) : document_(document), scope_(self) {}

    Result<std::vector<Element>> Make()
    {
        Add(document_.body, NoElement);
        if (excess_ || visits_ > MaxVisits)
            return BadInput("{}:{}: a document shows at most {} elements and {} KiB of text", document_.file,
                            (excess_ ? excess_ : &document_.body)->line, MaxElements, MaxShownText >> 10U);
        return std::move(elements_);
    }

private:
    std::string Fill(const TextTemplate& text, std::string (*write)(const Value&) = ToText)
    {
        std::string filled;
        for (const TextTemplate::Part& part : text.parts)
        {
            filled += part.text;
            if (part.value && filled.size() <= MaxShownText)
                filled += write(scope_.Evaluate(*part.value));
        }
        textSize_ += filled.size();
        std::ranges::replace_if(
            filled, [](unsigned char each) { return each < ' ' && each != '\n' && each != '\t'; }, ' ');
        return EncodeUtf8(DecodeUtf8(filled));
    }

    void FillAttributes(const Node& node, Element& element)
    {
        std::string classes;
        for (const auto& [name, text] : node.attributes)
        {
            std::string value = Fill(text, name == "style" ? ToStyleValue : ToText);
            if (name == "style")
                value = ReadDeclarations(value, {document_.path}).value_or("");
            else if (name == "src" && !value.empty())
                value = detail::ResolveLink(document_.path, value);
            if (name == "class")
                classes = std::move(value);
            else
                element.content.attributes.emplace_back(name, std::move(value));
        }
        for (const auto& [name, condition] : node.classes)
            if (IsTrue(scope_.Evaluate(condition)))
                classes += " " + name;
        if (!classes.empty())
            element.content.attributes.emplace_back("class", Trim(classes));
    }

    void AddOption(const Node& node, Element& choice)
    {
        Element option;
        FillAttributes(node, option);
        std::string label;
        for (const Node& child : node.children)
            label += Fill(child.text);
        label = Trim(label);
        const std::string* value = option.FindAttribute("value");
        choice.options.push_back({value ? *value : label, label});
    }

    void Add(const Node& node, int parent)
    {
        ForEachShowing(node, scope_, visits_, [&] {
            if (!excess_)
                AddOne(node, parent);
            if (!excess_ && (elements_.size() > MaxElements || textSize_ > MaxShownText))
                excess_ = &node;
        });
    }

    void AddOne(const Node& node, int parent)
    {
        if (parent != NoElement && elements_[parent].GetNode().control == Control::Choice)
            return node.tag == "option" ? AddOption(node, elements_[parent]) : void();
        Element element{{&node, scope_.GetPlaces()}, {parent, Fill(node.text)}};
        FillAttributes(node, element);
        if (node.value)
            element.value = scope_.Evaluate(*node.value);
        element.content.isChecked = node.control == Control::CheckBox && IsTrue(element.value);
        element.content.isDisabled = element.FindAttribute("disabled") ||
                                     (node.disabled && IsTrue(scope_.Evaluate(*node.disabled))) ||
                                     (parent != NoElement && elements_[parent].content.isDisabled);
        const auto index = static_cast<int>(elements_.size());
        elements_.push_back(std::move(element));
        if (node.control != Control::Progress)
            for (const Node& child : node.children)
                Add(child, index);
    }

    const Document& document_;
    Scope scope_;
    std::vector<Element> elements_;
    std::size_t visits_ = 0;
    std::size_t textSize_ = 0;
    const Node* excess_ = nullptr;
};
}

const std::string* Element::FindAttribute(std::string_view name) const
{
    for (const auto& [each, text] : content.attributes)
        if (each == name)
            return &text;
    return nullptr;
}

double Element::GetNumber(std::string_view attribute, double fallback) const
{
    const std::string* text = FindAttribute(attribute);
    return text ? ParseNumber(Trim(*text)).value_or(fallback) : fallback;
}

void SampleBindings(const Document& document, Object& self, std::vector<Value>& samples)
{
    samples.clear();
    Scope scope(self);
    std::size_t visits = 0;
    SampleNode(document.body, scope, visits, samples);
}

Result<std::vector<Element>> MakeElements(const Document& document, Object& self)
{
    return ElementMaker(document, self).Make();
}
}
